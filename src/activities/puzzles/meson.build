models += files('sg-puzzles.c')
pages += files('sg-puzzle-groups.c', 'sg-puzzles-page.c')
templates += ['activities/puzzles/sg-puzzles-page.ui']
