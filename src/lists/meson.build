sources = files(
  'sg-class-list.c',
  'sg-csv.c',
  'sg-list-columns.c',
  'sg-list-file.c',
  'sg-list-rows.c',
  'sg-list-table.c',
  'sg-list-titles.c',
  'sg-list-words.c',
  'sg-ods.c',
  'sg-sheet.c',
  'sg-xls.c',
  'sg-xlsx.c',
  'sg-zip.c',
)

xls_reader = executable(
  'sekizgen-xls',
  'sg-xls-dump.c',
  dependencies: freexl_dep,
  install: true,
  install_dir: get_option('libexecdir'),
)
