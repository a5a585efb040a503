models += files('sg-player-changes.c')
pages += files('sg-player-dialogs.c', 'sg-players-page.c')
templates += ['activities/players/sg-players-page.ui']
