subdir('compat')
subdir('widgets')
subdir('board')
subdir('sound')
subdir('speech')
subdir('panels')
subdir('dialogs')
subdir('pages')
subdir('editor')
subdir('printing')
subdir('exercises')
subdir('pen')
subdir('school')
subdir('shell')

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: static_library(
    'sg-ui-resources',
    gnome.compile_resources('sg-ui-resources', 'ui.gresource.xml', c_name: 'sg_ui'),
    icon_resources,
    sound_resources,
    dependencies: gio_dep,
  ),
  dependencies: shell_dep,
)

game = executable('sekizgen', 'main.c', dependencies: ui_dep, install: true)
