sources = files(
  'sg-animal-stars.c',
  'sg-animal-view.c',
  'sg-class-chooser.c',
  'sg-name-grid.c',
  'sg-opponent-picker.c',
  'sg-panel.c',
  'sg-price.c',
  'sg-seat-picker.c',
  'sg-seat-row.c',
  'sg-setup-editor.c',
  'sg-stars.c',
  'sg-stepper.c',
  'sg-turn-controls.c',
)
templates += [
  'ui/panels/sg-animal-view.ui',
  'ui/panels/sg-opponent-picker.ui',
  'ui/panels/sg-seat-row.ui',
  'ui/panels/sg-setup-editor.ui',
  'ui/panels/sg-stepper.ui',
  'ui/panels/sg-turn-controls.ui',
]
