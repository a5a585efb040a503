util_dep = declare_dependency(
  link_with: static_library(
    'sg-util',
    'sg-catalog.c',
    'sg-dirs.c',
    'sg-error.c',
    'sg-file.c',
    'sg-i18n.c',
    'sg-language.c',
    'sg-output.c',
    'sg-properties.c',
    'sg-text.c',
    include_directories: includes,
    dependencies: gio_dep,
  ),
  include_directories: includes,
  dependencies: gio_dep,
)
