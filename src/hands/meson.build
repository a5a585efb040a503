hands_deps = [play_dep]

hands_dep = declare_dependency(
  link_with: static_library(
    'sg-hands',
    'sg-carry.c',
    'sg-grip.c',
    'sg-hands.c',
    'sg-runner.c',
    'sg-tracer.c',
    'sg-wheel.c',
    dependencies: hands_deps,
  ),
  dependencies: hands_deps,
)
