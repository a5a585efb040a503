sources = files(
  'sg-compat.c',
  'sg-theme-sheet.c',
)
