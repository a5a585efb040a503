gestures_deps = [play_dep]

gestures_dep = declare_dependency(
  link_with: static_library(
    'sg-gestures',
    'sg-carry.c',
    'sg-gesture-reader.c',
    'sg-runner.c',
    'sg-touches.c',
    'sg-tracer.c',
    'sg-wheel.c',
    dependencies: gestures_deps,
  ),
  dependencies: gestures_deps,
)
