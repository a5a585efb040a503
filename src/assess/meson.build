sources = files(
  'sg-assessment.c',
  'sg-film.c',
  'sg-rating-store.c',
  'sg-report.c',
)
