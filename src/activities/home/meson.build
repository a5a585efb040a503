pages += files('sg-home-page.c')
templates += ['activities/home/sg-home-page.ui']
