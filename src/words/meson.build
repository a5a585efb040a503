sources = files(
  'sg-words-setup.c',
  'sg-words-spot.c',
  'sg-words-why.c',
  'sg-words.c',
)
