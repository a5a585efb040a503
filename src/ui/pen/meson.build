sources = files(
  'sg-pen-actions.c',
  'sg-pen-bar.c',
  'sg-pen-link.c',
)
templates += ['ui/pen/sg-scratch-panel.ui']
