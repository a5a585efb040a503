sources = files(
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
)
