migration_deps = [store_dep]

migration_dep = declare_dependency(
  link_with: static_library(
    'sg-migration',
    'sg-migration.c',
    'sg-old-games.c',
    'sg-old-home.c',
    dependencies: migration_deps,
  ),
  dependencies: migration_deps,
)
