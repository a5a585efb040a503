# From the bottom up. A folder adds to these two lists, and to `templates`.
models = []
pages = []
subdir('play')
subdir('review')
subdir('games')
subdir('setup')
subdir('editor')
subdir('lessons')
subdir('exercises')
subdir('puzzles')
subdir('print')
subdir('players')
subdir('needs')
subdir('tournament')
subdir('classes')
subdir('backups')
subdir('bin')
subdir('teaching')
subdir('home')

# The models are built without GTK.
activities_dep = declare_dependency(
  link_with: static_library('sg-activities', models, c_pch: gio_pch, dependencies: session_dep),
  dependencies: session_dep,
)
activity_pages_dep = declare_dependency(
  link_with: static_library('sg-activity-pages', pages, c_pch: adwaita_pch, dependencies: ui_pages_dep),
  dependencies: [activities_dep, ui_pages_dep],
)
