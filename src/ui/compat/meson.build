compat_deps = [util_dep, gtk_dep, adwaita_dep]

compat_dep = declare_dependency(
  link_with: static_library(
    'sg-compat',
    'sg-compat.c',
    'sg-theme-sheet.c',
    dependencies: compat_deps,
  ),
  dependencies: compat_deps,
)
