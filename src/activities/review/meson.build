models += files('sg-moment.c', 'sg-review.c', 'sg-reviewing.c')
pages += files('sg-chance-graph.c', 'sg-moment-page.c', 'sg-review-page.c')
templates += ['activities/review/sg-moment-page.ui', 'activities/review/sg-review-page.ui']
