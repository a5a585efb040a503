models += files('sg-print-order.c')
pages += files('sg-paper-page.c', 'sg-paper-picture.c')
templates += ['activities/print/sg-paper-page.ui']
