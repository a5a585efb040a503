models += files(
  'sg-editing.c',
  'sg-editor-gestures.c',
  'sg-move-checker.c',
  'sg-position-editor.c',
  'sg-position-edits.c',
  'sg-sketch.c',
)
pages += files('sg-editor-page.c', 'sg-move-checker-page.c', 'sg-seats-page.c', 'sg-tile-pad.c')
templates += [
  'activities/editor/sg-editor-page.ui',
  'activities/editor/sg-move-checker-page.ui',
  'activities/editor/sg-seats-page.ui',
]
