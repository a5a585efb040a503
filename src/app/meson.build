# These need no GTK, so the activities' tests have them too.
table_dep = declare_dependency(
  link_with: static_library('sg-table', 'sg-activities.c', 'sg-opener.c', dependencies: activities_dep),
  dependencies: activities_dep,
)

app_deps = [table_dep, activity_pages_dep, ui_pen_dep]
templates += ['app/sg-header.ui', 'app/sg-notice-view.ui']

template_list = configure_file(
  input: 'templates.gresource.xml.in',
  output: 'templates.gresource.xml',
  configuration: {'FILES': '</file><file>'.join(templates)},
)

app_dep = declare_dependency(
  link_with: static_library(
    'sg-app',
    'sg-application.c',
    'sg-full-screen.c',
    'sg-header.c',
    'sg-notice-view.c',
    'sg-save-warning.c',
    'sg-tap-guard.c',
    'sg-toolkit.c',
    'sg-window-actions.c',
    'sg-window-state.c',
    'sg-window.c',
    c_pch: adwaita_pch,
    dependencies: app_deps,
  ),
  # Whole, because nothing refers to the resources by name.
  link_whole: static_library(
    'sg-app-resources',
    gnome.compile_resources('sg-templates', template_list, source_dir: '..', c_name: 'sg_ui'),
    icon_resources,
    sound_resources,
    dependencies: gio_dep,
  ),
  dependencies: app_deps,
)

game = executable('sekizgen', 'main.c', dependencies: app_dep, install: true)
