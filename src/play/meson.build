play_deps = [player_dep, paint_dep]

play_dep = declare_dependency(
  link_with: static_library(
    'sg-play',
    'sg-controller.c',
    'sg-event.c',
    'sg-hint.c',
    'sg-opponent.c',
    'sg-search-task.c',
    'sg-setup-scene.c',
    'sg-turn-scene.c',
    'sg-turn-words.c',
    'sg-turn.c',
    'sg-ways.c',
    dependencies: play_deps,
  ),
  dependencies: play_deps,
)
