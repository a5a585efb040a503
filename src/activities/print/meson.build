models += files('sg-print-order.c', 'sg-printing.c')
pages += files('sg-paper-page.c', 'sg-paper-picture.c')
templates += ['activities/print/sg-paper-page.ui']
