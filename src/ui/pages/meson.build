pages_deps = [panels_dep, dialogs_dep, sound_dep, speech_dep]

pages_dep = declare_dependency(
  link_with: static_library(
    'sg-pages',
    'sg-board-actions.c',
    'sg-entry.c',
    'sg-learn-page.c',
    'sg-lesson-page.c',
    'sg-page.c',
    'sg-puzzles-page.c',
    'sg-station.c',
    dependencies: pages_deps,
  ),
  dependencies: pages_deps,
)
