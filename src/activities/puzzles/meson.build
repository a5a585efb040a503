models += files('sg-puzzle-picker.c', 'sg-puzzles.c')
pages += files('sg-puzzle-grid.c', 'sg-puzzles-page.c')
templates += ['activities/puzzles/sg-puzzles-page.ui']
