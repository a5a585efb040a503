translations = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators', '--add-location=file'],
  data_dirs: gettext_data_dir,
)[0]
