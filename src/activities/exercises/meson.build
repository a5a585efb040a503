models += files('sg-authoring.c', 'sg-exercise-draft.c', 'sg-exercise-editor.c', 'sg-exercises.c', 'sg-lesson-item.c', 'sg-step-item.c')
pages += files(
  'sg-exercise-editor-page.c',
  'sg-exercises-page.c',
  'sg-set-dialogs.c',
  'sg-set-view.c',
)
templates += [
  'activities/exercises/sg-exercise-editor-page.ui',
  'activities/exercises/sg-exercises-page.ui',
]
