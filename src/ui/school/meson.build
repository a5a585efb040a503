school_dep = declare_dependency(
  link_with: static_library(
    'sg-school',
    'sg-teaching-page.c',
    dependencies: pages_dep,
  ),
  dependencies: pages_dep,
)
