sources = files(
  'sg-clubs.c',
  'sg-kept-game.c',
  'sg-library.c',
  'sg-player-info.c',
  'sg-player.c',
  'sg-roster.c',
  'sg-standing.c',
)
