board_deps = [widgets_dep, gestures_dep]

board_dep = declare_dependency(
  link_with: static_library(
    'sg-board',
    'sg-animator.c',
    'sg-bitmap.c',
    'sg-board-input.c',
    'sg-board-layout.c',
    'sg-board-link.c',
    'sg-board-motion.c',
    'sg-board-picture.c',
    'sg-board-spot.c',
    'sg-board-view.c',
    'sg-canvas.c',
    'sg-portrait.c',
    'sg-stone-icon.c',
    dependencies: board_deps,
  ),
  dependencies: board_deps,
)
