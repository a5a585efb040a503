pen_bar_deps = [pages_dep]

pen_bar_dep = declare_dependency(
  link_with: static_library(
    'sg-pen-bar',
    'sg-pen-actions.c',
    'sg-pen-bar.c',
    'sg-pen-link.c',
    dependencies: pen_bar_deps,
  ),
  dependencies: pen_bar_deps,
)
