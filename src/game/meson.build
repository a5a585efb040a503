sources = files(
  'sg-enum-types.c',
  'sg-game.c',
  'sg-players.c',
  'sg-result.c',
  'sg-setup-text.c',
  'sg-setup.c',
  'sg-showing.c',
  'sg-shown-line.c',
  'sg-timed-game.c',
  'sg-tree.c',
)
