session_deps = [pen_dep, migration_dep, learn_dep]

session_dep = declare_dependency(
  link_with: static_library(
    'sg-session',
    'sg-activity.c',
    'sg-backups.c',
    'sg-navigator.c',
    'sg-notice.c',
    'sg-open-games.c',
    'sg-saving.c',
    'sg-session.c',
    'sg-shared-pen.c',
    'sg-station.c',
    dependencies: session_deps,
  ),
  dependencies: session_deps,
)
