sources = files(
  'sg-migration.c',
  'sg-old-games.c',
  'sg-old-home.c',
)
