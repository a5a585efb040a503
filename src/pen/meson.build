pen_deps = [gestures_dep]

pen_dep = declare_dependency(
  link_with: static_library(
    'sg-pen',
    'sg-draft.c',
    'sg-drawing.c',
    'sg-figure.c',
    'sg-pen.c',
    'sg-scratch.c',
    dependencies: pen_deps,
  ),
  dependencies: pen_deps,
)
