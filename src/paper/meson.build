sources = files(
  'sg-answer-key.c',
  'sg-cut-out.c',
  'sg-galley.c',
  'sg-handbook.c',
  'sg-ink.c',
  'sg-mallard.c',
  'sg-paper.c',
  'sg-problem.c',
  'sg-rule-sheet.c',
  'sg-solution.c',
  'sg-type.c',
  'sg-worksheet.c',
)
sources += gnome.compile_resources(
  'sg-figure-resources',
  meson.project_source_root() / 'help' / 'figures.gresource.xml',
  source_dir: meson.project_source_root() / 'help',
  c_name: 'sg_figure',
)
