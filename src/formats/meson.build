sources = files(
  'sg-change-text.c',
  'sg-game-file-read.c',
  'sg-game-file.c',
  'sg-game-lines.c',
  'sg-mailed-text.c',
  'sg-names.c',
  'sg-opening.c',
  'sg-settings.c',
  'sg-tree-reader.c',
  'sg-typed-notation.c',
)
