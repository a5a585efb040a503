sources = files(
  'sg-draft.c',
  'sg-drawing.c',
  'sg-figure.c',
  'sg-pen.c',
  'sg-scratch.c',
)
