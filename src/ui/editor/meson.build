editor_dep = declare_dependency(
  link_with: static_library(
    'sg-editor',
    'sg-editor-page.c',
    'sg-move-checker-page.c',
    'sg-seats-page.c',
    'sg-tile-pad.c',
    dependencies: pages_dep,
  ),
  dependencies: pages_dep,
)
