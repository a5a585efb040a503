models += files('sg-stepping.c', 'sg-tutoring.c')
pages += files('sg-learn-page.c', 'sg-lesson-page.c')
templates += ['activities/lessons/sg-learn-page.ui', 'activities/lessons/sg-lesson-page.ui']
