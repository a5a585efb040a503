sources = files(
  'sg-crosstable-file.c',
  'sg-crosstable.c',
  'sg-matching.c',
  'sg-pairing.c',
  'sg-ranking.c',
  'sg-tournament-text.c',
  'sg-tournament.c',
)
