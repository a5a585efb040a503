models += files(
  'sg-assessment.c',
  'sg-rating-store.c',
  'sg-report.c',
  'sg-review.c',
  'sg-reviewing.c',
)
pages += files('sg-chance-graph.c', 'sg-review-page.c')
templates += ['activities/review/sg-review-page.ui']
