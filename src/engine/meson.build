engine_lib = static_library(
  'sg-engine',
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
  dependencies: util_dep,
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  dependencies: util_dep,
)
