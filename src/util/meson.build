sources = files(
  'sg-decode.c',
  'sg-dirs.c',
  'sg-error.c',
  'sg-file.c',
  'sg-i18n.c',
  'sg-id.c',
  'sg-language.c',
  'sg-output.c',
  'sg-properties.c',
  'sg-regex.c',
  'sg-text.c',
  'sg-writer.c',
)
