models += files('sg-bin-item.c')
pages += files('sg-bin-page.c')
templates += ['activities/bin/sg-bin-page.ui']
