models += files(
  'sg-class-table-paper.c',
  'sg-class-table.c',
  'sg-classes.c',
  'sg-enrolment-words.c',
  'sg-enrolment.c',
  'sg-recognition.c',
)
pages += files(
  'sg-class-dialogs.c',
  'sg-class-list-page.c',
  'sg-class-table-view.c',
  'sg-classes-page.c',
  'sg-list-view.c',
  'sg-upright.c',
)
templates += ['activities/classes/sg-class-list-page.ui', 'activities/classes/sg-classes-page.ui']
