models += files('sg-print-order.c', 'sg-printing.c', 'sg-puzzle-picker.c')
pages += files('sg-paper-page.c', 'sg-paper-picture.c', 'sg-puzzle-grid.c')
templates += ['activities/print/sg-paper-page.ui']
