sources = files(
  'sg-words-animal.c',
  'sg-words-setup.c',
  'sg-words-spot.c',
  'sg-words-table.c',
  'sg-words-why.c',
  'sg-words.c',
)
