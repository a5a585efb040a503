storage_deps = [words_dep]

storage_dep = declare_dependency(
  link_with: static_library(
    'sg-storage',
    'sg-game-file-read.c',
    'sg-game-file.c',
    'sg-kept-game.c',
    'sg-library.c',
    'sg-settings.c',
    dependencies: storage_deps,
  ),
  dependencies: storage_deps,
)
