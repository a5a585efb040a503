datadir = get_option('datadir')

# Debian 12's AppStream knows only the older tag for the developer, which newer ones deprecate.
appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  has_old_appstream = appstreamcli.version().version_compare('< 0.16.4')
else
  has_old_appstream = adwaita_dep.version().version_compare('< 1.4')
endif
if has_old_appstream
  developer = '<developer_name>The Sekizgen developers</developer_name>'
else
  developer = '<developer id="@0@"><name>The Sekizgen developers</name></developer>'.format(
    fs.stem(app_id),
  )
endif

names = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/') + '/',
  'MIME_TYPE': mime_type,
  'SET_MIME_TYPE': set_mime_type,
  'BACKUP_MIME_TYPE': 'application/x-sekizgen-backup',
  'VERSION': meson.project_version(),
  'DEVELOPER': developer,
  'HOMEPAGE': get_option('homepage'),
  # Without a homepage, the metainfo's web addresses are commented out.
  'UNLESS_PUBLISHED': get_option('homepage') == '' ? '<!--' : '',
  'END_UNLESS': get_option('homepage') == '' ? '-->' : '',
}

merged = {}
foreach name, entry : {
  'app.desktop': ['desktop', app_id + '.desktop', 'applications'],
  'app.metainfo.xml': ['xml', app_id + '.metainfo.xml', 'metainfo'],
  'mime.xml': ['xml', app_id + '.xml', 'mime' / 'packages'],
}
  merged += {
    name: i18n.merge_file(
      input: configure_file(input: name + '.in.in', output: name + '.in', configuration: names),
      output: entry[1],
      type: entry[0],
      po_dir: meson.project_source_root() / 'po',
      data_dirs: gettext_data_dir,
      install: true,
      install_dir: datadir / entry[2],
    ),
  }
endforeach

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running from the build folder.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

install_data(
  'icons/app.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
install_data(
  'icons/app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps',
)

install_man('man/sekizgen.6', 'man/sekizgen-cli.6')

icon_resources = gnome.compile_resources(
  'sg-icon-resources',
  configure_file(
    input: 'icons/icons.gresource.xml.in',
    output: 'icons.gresource.xml',
    configuration: names,
  ),
  source_dir: 'icons',
  c_name: 'sg_icon',
)

sound_resources = gnome.compile_resources(
  'sg-sound-resources',
  'sounds/sounds.gresource.xml',
  source_dir: 'sounds',
  c_name: 'sg_sound',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
