models += files(
  'sg-coach.c',
  'sg-commentary.c',
  'sg-companion.c',
  'sg-countdown.c',
  'sg-ending.c',
  'sg-game-history.c',
  'sg-gathering.c',
  'sg-live-game.c',
  'sg-move-item.c',
  'sg-play.c',
  'sg-score.c',
  'sg-stakes.c',
)
pages += files(
  'sg-clock-view.c',
  'sg-game-dialogs.c',
  'sg-move-list-view.c',
  'sg-play-page.c',
  'sg-score-row.c',
  'sg-seat-dialog.c',
)
templates += [
  'activities/play/sg-edge-card.ui',
  'activities/play/sg-play-page.ui',
  'activities/play/sg-score-row.ui',
]
