storage_deps = [words_dep]

storage_dep = declare_dependency(
  link_with: static_library(
    'sg-storage',
    'sg-game-file-read.c',
    'sg-game-file.c',
    'sg-game-folder.c',
    'sg-game-lines.c',
    'sg-game-list.c',
    'sg-kept-game.c',
    'sg-library-contents.c',
    'sg-library.c',
    'sg-mailed-text.c',
    'sg-migration.c',
    'sg-opening.c',
    'sg-settings.c',
    'sg-tree-reader.c',
    'sg-typed-notation.c',
    dependencies: storage_deps,
  ),
  dependencies: storage_deps,
)
