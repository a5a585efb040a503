# A page is listed here, and names one of the groups of index.page, from which the printed help
# makes its contents. build-aux/draw-figures redraws the figures.
help_pages = [
  'access.page',
  'additions.page',
  'backups.page',
  'computer.page',
  'controls.page',
  'editor.page',
  'exercises.page',
  'explaining.page',
  'improving.page',
  'index.page',
  'learning.page',
  'lock.page',
  'paper.page',
  'players.page',
  'rules.page',
  'saving.page',
  'setup.page',
  'teaching.page',
  'timed.page',
  'together.page',
  'tournament.page',
  'variations.page',
]

help_figures = []
foreach line : fs.read('figures.tsv').strip().split('\n')
  if not line.startswith('#')
    help_figures += 'figures' / line.split('\t')[0] + '.png'
  endif
endforeach

gnome.yelp(meson.project_name(), sources: help_pages, media: help_figures)

# For running from the build folder: the English pages, and the figures beside each translation.
help_links = [
  custom_target(
    output: 'C',
    command: ['ln', '-sfn', meson.current_source_dir() / 'C', '@OUTPUT@'],
    build_by_default: true,
  ),
]
foreach language : fs.read('LINGUAS').split()
  help_links += custom_target(
    output: language + '-figures.stamp',
    command: [make_link, '../C/figures', '@OUTDIR@' / language / 'figures', '@OUTPUT@'],
    build_by_default: true,
  )
endforeach
