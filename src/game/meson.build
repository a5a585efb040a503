game_deps = [ai_dep]

game_dep = declare_dependency(
  link_with: static_library(
    'sg-game',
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
    dependencies: game_deps,
  ),
  dependencies: game_deps,
)
