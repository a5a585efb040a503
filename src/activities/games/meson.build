models += files('sg-game-list.c', 'sg-games.c')
pages += files('sg-game-row.c', 'sg-games-page.c')
templates += ['activities/games/sg-games-page.ui']
