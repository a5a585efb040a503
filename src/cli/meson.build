cli = executable(
  'sekizgen-cli',
  'main.c',
  'sg-cli.c',
  'sg-command-course.c',
  'sg-command-game.c',
  'sg-command-position.c',
  'sg-command-render.c',
  dependencies: [course_dep, play_dep],
  install: true,
)
