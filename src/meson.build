# From the bottom up: each folder, and the folders and libraries that it may use.
layers = [
  ['util', 'gio'],
  ['engine', 'util'],
  ['ai', 'engine', 'math'],
  ['paint', 'engine', 'cairo', 'pango', 'rsvg', 'math'],
  ['game', 'ai'],
  ['words', 'game'],
  ['formats', 'words'],
  ['course', 'formats'],
  ['store', 'course', 'sqlite'],
  ['migration', 'store'],
  ['player', 'store'],
  ['paper', 'course', 'paint'],
  ['play', 'player', 'paint'],
  ['gestures', 'play'],
  ['pen', 'gestures'],
  ['learn', 'paper', 'play'],
  ['session', 'pen', 'migration', 'learn'],
  ['ui/compat', 'util', 'gtk', 'adwaita'],
  ['ui/widgets', 'ui/compat'],
  ['ui/board', 'ui/widgets', 'gestures'],
  ['ui/sound', 'ui/board', 'gmodule'],
  ['ui/speech', 'ui/widgets', 'gmodule'],
  ['ui/panels', 'ui/board', 'session'],
  ['ui/dialogs', 'ui/speech', 'session'],
  ['ui/pages', 'ui/panels', 'ui/dialogs', 'ui/sound'],
  ['ui/pen', 'ui/pages'],
]

# Files for the program's resources, by their paths below src.
templates = ['ui/dim-text.css', 'ui/style.css']

# Parsing these headers takes longer than compiling most files, so they are precompiled. Meson does
# that once for each library, which pays from five files on.
gio_pch = meson.project_source_root() / 'build-aux/pch/sg-gio.h'
adwaita_pch = meson.project_source_root() / 'build-aux/pch/sg-adwaita.h'

# A folder lists its `sources`. They become a static library, such as `ui_board_dep`.
foreach layer : layers
  subdir(layer[0])
  uses = []
  foreach i : range(1, layer.length())
    uses += get_variable(layer[i].underscorify() + '_dep')
  endforeach
  name = layer[0].underscorify()
  pch = name.startswith('ui_') ? adwaita_pch : gio_pch
  library = static_library(
    'sg-' + name,
    sources,
    c_pch: sources.length() >= 5 ? pch : [],
    include_directories: includes,
    dependencies: uses,
  )
  set_variable(
    name + '_dep',
    declare_dependency(link_with: library, include_directories: includes, dependencies: uses),
  )
endforeach

subdir('activities')
subdir('app')
subdir('cli')
