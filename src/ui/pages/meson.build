pages_deps = [panels_dep, dialogs_dep, sound_dep, speech_dep]

pages_dep = declare_dependency(
  link_with: static_library(
    'sg-pages',
    'sg-board-actions.c',
    'sg-entry.c',
    'sg-page.c',
    dependencies: pages_deps,
  ),
  dependencies: pages_deps,
)
