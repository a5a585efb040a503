exercises_dep = declare_dependency(
  link_with: static_library(
    'sg-exercises',
    'sg-exercise-editor-page.c',
    'sg-exercises-page.c',
    'sg-set-view.c',
    dependencies: pages_dep,
  ),
  dependencies: pages_dep,
)
