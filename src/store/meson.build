store_deps = [course_dep, sqlite_dep]

store_dep = declare_dependency(
  link_with: static_library(
    'sg-store',
    'sg-backup.c',
    'sg-bin.c',
    'sg-copies.c',
    'sg-damage.c',
    'sg-db.c',
    'sg-disk.c',
    'sg-game-record.c',
    'sg-origins.c',
    'sg-restore.c',
    'sg-schema.c',
    'sg-set-record.c',
    'sg-store.c',
    'sg-troubles.c',
    'sg-version.c',
    dependencies: store_deps,
  ),
  dependencies: store_deps,
)
