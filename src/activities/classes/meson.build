models += files('sg-class-table-paper.c', 'sg-class-table.c', 'sg-classes.c', 'sg-enrolment.c')
pages += files('sg-class-list-page.c', 'sg-class-table-view.c', 'sg-classes-page.c', 'sg-upright.c')
templates += ['activities/classes/sg-class-list-page.ui', 'activities/classes/sg-classes-page.ui']
