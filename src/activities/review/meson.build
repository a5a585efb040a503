models += files(
  'sg-rating-store.c',
  'sg-report.c',
  'sg-review-board.c',
  'sg-review-state.c',
  'sg-review.c',
)
pages += files('sg-chance-graph.c', 'sg-review-page.c')
templates += ['activities/review/sg-review-page.ui']
