models += files('sg-challenge.c', 'sg-home.c')
pages += files(
  'sg-challenge-page.c',
  'sg-faces.c',
  'sg-home-page.c',
  'sg-road-pieces.c',
  'sg-road-view.c',
  'sg-station-button.c',
)
templates += [
  'activities/home/sg-challenge-page.ui',
  'activities/home/sg-first-screen.ui',
  'activities/home/sg-path-screen.ui',
]
