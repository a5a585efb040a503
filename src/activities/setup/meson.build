models += files('sg-new-game.c')
pages += files('sg-setup-page.c')
templates += ['activities/setup/sg-setup-page.ui']
