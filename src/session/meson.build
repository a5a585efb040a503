session_deps = [pen_dep, migration_dep, learn_dep]

session_dep = declare_dependency(
  link_with: static_library(
    'sg-session',
    'sg-backups.c',
    'sg-notice.c',
    'sg-page-id.c',
    'sg-session-classes.c',
    'sg-session-editor.c',
    'sg-session-exercises.c',
    'sg-session-explaining.c',
    'sg-session-files.c',
    'sg-session-games.c',
    'sg-session-learning.c',
    'sg-session-library.c',
    'sg-session-players.c',
    'sg-session.c',
    dependencies: session_deps,
  ),
  dependencies: session_deps,
)
