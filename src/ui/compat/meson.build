sources = files(
  'sg-compat.c',
)
