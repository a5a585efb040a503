subdir('compat')
subdir('widgets')
subdir('board')
subdir('sound')
subdir('speech')
subdir('panels')
subdir('dialogs')
subdir('pages')
subdir('pen')

ui_deps = [pages_dep]

# Files for the program's resources, by their paths below src.
templates = [
  'ui/dialogs/sg-preferences.ui',
  'ui/dim-text.css',
  'ui/panels/sg-opponent-picker.ui',
  'ui/panels/sg-seat-row.ui',
  'ui/panels/sg-setup-editor.ui',
  'ui/panels/sg-stepper.ui',
  'ui/panels/sg-turn-controls.ui',
  'ui/pen/sg-scratch-panel.ui',
  'ui/style.css',
]
