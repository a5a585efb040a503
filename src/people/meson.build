people_deps = [learn_dep]

people_dep = declare_dependency(
  link_with: static_library(
    'sg-people',
    'sg-cells.c',
    'sg-class-list.c',
    'sg-class-table-paper.c',
    'sg-class-table.c',
    'sg-enrolment.c',
    'sg-list-words.c',
    dependencies: people_deps,
  ),
  dependencies: people_deps,
)
