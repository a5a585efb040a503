translations = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators', '--add-location=file'],
  data_dirs: gettext_data_dir,
)[0]

# A sentence in a second language comes from that language's own domain, which gettext must find
# whichever language the program is in. English needs no catalogue.
linguas = fs.read('LINGUAS').split()
foreach own : linguas + 'en'
  foreach second : linguas
    folder = own / 'LC_MESSAGES'
    name = '@0@-@1@.mo'.format(meson.project_name(), second)
    catalogue = '../..' / second / 'LC_MESSAGES' / meson.project_name() + '.mo'
    install_symlink(name, install_dir: get_option('localedir') / folder, pointing_to: catalogue)
    translations += custom_target(
      output: '@0@-@1@.stamp'.format(own, second),
      command: [make_link, catalogue, '@OUTDIR@' / folder / name, '@OUTPUT@'],
      build_by_default: true,
    )
  endforeach
endforeach
