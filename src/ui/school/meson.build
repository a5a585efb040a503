school_dep = declare_dependency(
  link_with: static_library(
    'sg-school',
    'sg-backups-page.c',
    'sg-class-list-page.c',
    'sg-class-table-view.c',
    'sg-classes-page.c',
    'sg-teaching-page.c',
    'sg-upright.c',
    dependencies: pages_dep,
  ),
  dependencies: pages_dep,
)
