formats_deps = [words_dep]

formats_dep = declare_dependency(
  link_with: static_library(
    'sg-formats',
    'sg-game-file-read.c',
    'sg-game-file.c',
    'sg-game-lines.c',
    'sg-mailed-text.c',
    'sg-opening.c',
    'sg-settings.c',
    'sg-tree-reader.c',
    'sg-typed-notation.c',
    dependencies: formats_deps,
  ),
  dependencies: formats_deps,
)
