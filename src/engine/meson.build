sources = files(
  'sg-board.c',
  'sg-deal.c',
  'sg-judge.c',
  'sg-moves.c',
  'sg-notation.c',
  'sg-position-text.c',
  'sg-position.c',
  'sg-route.c',
  'sg-tile.c',
  'sg-wiring.c',
)
