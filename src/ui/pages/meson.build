sources = files(
  'sg-board-actions.c',
  'sg-entry.c',
  'sg-page.c',
)
