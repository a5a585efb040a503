project(
  'sekizgen',
  'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# Every other file gets the application's ID from here.
app_id = 'io.github.sekizgen.Sekizgen'
mime_type = 'application/x-sekizgen'
set_mime_type = 'application/x-sekizgen-set+xml'

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# The floor is Debian 12, on which the schools' Pardus 23 is based.
glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
cairo_dep = dependency('cairo', version: '>= 1.16')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52')
pango_dep = dependency('pangocairo')
sqlite_dep = dependency('sqlite3', version: '>= 3.40')
gmime_dep = dependency('gmime-3.0')
icu_dep = declare_dependency(dependencies: [dependency('icu-uc'), dependency('icu-i18n')])
freexl_dep = dependency('freexl')
# The other class lists: .xlsx and .ods, which are XML in a ZIP, and CSV.
sheets_dep = declare_dependency(
  dependencies: [
    dependency('libarchive'),
    dependency('libxml-2.0'),
    cc.find_library('csv', has_headers: 'csv.h'),
  ],
)
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
speechd_dep = dependency('speech-dispatcher')
gmodule_dep = dependency('gmodule-no-export-2.0')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DG_LOG_DOMAIN="@0@"'.format(meson.project_name()),
  # For memfd_create(). A source file cannot define it, because the precompiled header comes first.
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks get their signatures from GLib, and its tables are filled in part.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

config = configuration_data()
config.set_quoted('SG_APP_ID', app_id)
config.set_quoted('SG_VERSION', meson.project_version())
config.set_quoted('SG_MIME_TYPE', mime_type)
config.set_quoted('SG_SET_MIME_TYPE', set_mime_type)
config.set_quoted('SG_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('SG_DATADIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('SG_LIBEXECDIR', get_option('prefix') / get_option('libexecdir'))
config.set_quoted('SG_LINGUAS', ' '.join(fs.read('po/LINGUAS').split()))
configure_file(output: 'sg-config.h', configuration: config)

# The programs find their translations, help and settings in the build folder by this marker.
# A program that is not installed finds its files by this marker.
configure_file(output: 'sekizgen-uninstalled', configuration: configuration_data())

includes = include_directories('.', 'src')
gio_pch = meson.project_source_root() / 'build-aux/pch/sg-gio.h'
adwaita_pch = meson.project_source_root() / 'build-aux/pch/sg-adwaita.h'
data_dir = meson.project_source_root() / 'data'
# Holds its/, the rules by which gettext reads lessons and the MIME type.
gettext_data_dir = meson.project_source_root() / 'po'
make_link = find_program('build-aux/make-link')

subdir('data')
subdir('help')
subdir('po')
subdir('src')

# What the game needs to run uninstalled, except the translated help: gnome.yelp() returns no
# targets, so build-aux/run asks for those by name.
alias_target('game', game, xls_reader, compiled_schemas, translations, help_links)

if get_option('tests')
  subdir('bench')
  subdir('tests')
endif
