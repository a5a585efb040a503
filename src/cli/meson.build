cli = executable(
  'sekizgen-cli',
  'main.c',
  'sg-cli.c',
  'sg-command-course.c',
  'sg-command-game.c',
  'sg-command-position.c',
  'sg-command-print.c',
  'sg-command-pupils.c',
  'sg-command-render.c',
  'sg-command-review.c',
  dependencies: [analysis_dep, people_dep],
  install: true,
)
