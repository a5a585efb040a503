models += files(
  'sg-attendance.c',
  'sg-certificates.c',
  'sg-open-tournament.c',
  'sg-standings.c',
  'sg-tournament-paper.c',
  'sg-wall.c',
)
pages += files(
  'sg-attendance-page.c',
  'sg-fitted-grid.c',
  'sg-standings-page.c',
  'sg-tournament-dialogs.c',
  'sg-tournaments-page.c',
  'sg-wall-page.c',
  'sg-wall-table.c',
)
templates += [
  'activities/tournament/sg-attendance-page.ui',
  'activities/tournament/sg-standings-page.ui',
  'activities/tournament/sg-wall-page.ui',
]
