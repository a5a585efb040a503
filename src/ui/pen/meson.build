pen_deps = [pages_dep]

pen_dep = declare_dependency(
  link_with: static_library(
    'sg-pen',
    'sg-pen-actions.c',
    'sg-pen-bar.c',
    'sg-pen.c',
    dependencies: pen_deps,
  ),
  dependencies: pen_deps,
)
