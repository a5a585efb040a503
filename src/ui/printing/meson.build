printing_dep = declare_dependency(
  link_with: static_library(
    'sg-printing',
    'sg-paper-page.c',
    'sg-paper-picture.c',
    dependencies: pages_dep,
  ),
  dependencies: pages_dep,
)
