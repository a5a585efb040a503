models += files('sg-home.c')
pages += files('sg-home-page.c')
templates += ['activities/home/sg-home-page.ui']
