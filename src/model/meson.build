model_lib = static_library(
  'sg-model',
  'sg-game.c',
  'sg-language.c',
  'sg-paths.c',
  'sg-players.c',
  'sg-record-read.c',
  'sg-record.c',
  'sg-setup-text.c',
  'sg-setup.c',
  'sg-shelf.c',
  'sg-table.c',
  'sg-turn.c',
  'sg-words-spot.c',
  'sg-words.c',
  dependencies: [engine_dep, gio_dep],
)

model_dep = declare_dependency(link_with: model_lib, dependencies: [engine_dep, gio_dep])
