sources = files(
  'sg-carry.c',
  'sg-gesture-reader.c',
  'sg-runner.c',
  'sg-touches.c',
  'sg-tracer.c',
  'sg-wheel.c',
)
