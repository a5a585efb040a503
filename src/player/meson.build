player_deps = [store_dep]

player_dep = declare_dependency(
  link_with: static_library(
    'sg-player',
    'sg-kept-game.c',
    'sg-library.c',
    'sg-names.c',
    'sg-player-info.c',
    'sg-player.c',
    'sg-roster.c',
    'sg-standing.c',
    dependencies: player_deps,
  ),
  dependencies: player_deps,
)
