words_deps = [game_dep]

words_dep = declare_dependency(
  link_with: static_library(
    'sg-words',
    'sg-words-setup.c',
    'sg-words-spot.c',
    'sg-words-why.c',
    'sg-words.c',
    dependencies: words_deps,
  ),
  dependencies: words_deps,
)
