cli = executable(
  'sekizgen-cli',
  'main.c',
  'sg-cli.c',
  'sg-command-game.c',
  'sg-command-position.c',
  'sg-command-render.c',
  dependencies: learn_dep,
  install: true,
)
