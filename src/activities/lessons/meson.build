models += files('sg-stepping.c', 'sg-tutoring.c')
pages += files(
  'sg-learn-page.c',
  'sg-lesson-page.c',
  'sg-stars.c',
  'sg-station-button.c',
  'sg-trail-view.c',
)
templates += ['activities/lessons/sg-learn-page.ui', 'activities/lessons/sg-lesson-page.ui']
