sound_deps = [board_dep, dependency('gmodule-no-export-2.0')]

sound_dep = declare_dependency(
  link_with: static_library(
    'sg-sound',
    'sg-board-sound.c',
    'sg-sound-system.c',
    'sg-speaker.c',
    dependencies: sound_deps,
  ),
  dependencies: sound_deps,
)
