# From the bottom up: each folder, and the folders and libraries that it may use.
layers = [
  ['util', 'gio', 'gmime', 'icu'],
  ['engine', 'util'],
  ['ai', 'engine', 'math'],
  ['paint', 'engine', 'cairo', 'pango', 'rsvg', 'math'],
  ['game', 'ai'],
  ['words', 'game'],
  ['formats', 'words'],
  ['lists', 'formats', 'sheets'],
  ['course', 'formats'],
  ['tournament', 'lists'],
  ['store', 'course', 'tournament', 'sqlite'],
  ['migration', 'store'],
  ['player', 'store'],
  ['paper', 'course', 'paint'],
  ['play', 'player', 'paint'],
  ['assess', 'play'],
  ['gestures', 'play'],
  ['pen', 'gestures'],
  ['learn', 'paper', 'play'],
  ['session', 'pen', 'migration', 'learn', 'assess', 'lists'],
  ['ui/compat', 'util', 'gtk', 'adwaita'],
  ['ui/widgets', 'ui/compat'],
  ['ui/board', 'ui/widgets', 'gestures'],
  ['ui/sound', 'ui/board', 'gmodule'],
  ['ui/speech', 'ui/widgets', 'speechd'],
  ['ui/panels', 'ui/board', 'session'],
  ['ui/dialogs', 'ui/speech', 'session'],
  ['ui/pages', 'ui/panels', 'ui/dialogs', 'ui/sound'],
  ['ui/pen', 'ui/pages'],
]

# Files for the program's resources, by their paths below src.
templates = ['ui/dim-text.css', 'ui/style.css', 'ui/zoom.css']

# A folder lists its `sources`.
sources_of = {}
plain_sources = []
ui_sources = []
foreach layer : layers
  subdir(layer[0])
  sources_of += {layer[0]: sources}
  if layer[0].startswith('ui/')
    ui_sources += sources
  else
    plain_sources += sources
  endif
endforeach

# Parsing GIO's or GTK's headers takes longer than compiling most files, so they are precompiled.
# Meson does that once for each target, so two targets compile all the folders. Nothing links them.
plain_deps = [gio_dep, cairo_dep, pango_dep, rsvg_dep, sqlite_dep, gmime_dep, icu_dep, sheets_dep]
plain_objects = static_library(
  'plain-objects',
  plain_sources,
  c_pch: gio_pch,
  include_directories: includes,
  dependencies: plain_deps,
  build_by_default: false,
)
ui_objects = static_library(
  'ui-objects',
  ui_sources,
  c_pch: adwaita_pch,
  include_directories: includes,
  dependencies: [plain_deps, adwaita_dep, gmodule_dep, speechd_dep],
  build_by_default: false,
)

# Each folder's objects become a static library, such as `ui_board_dep`.
foreach layer : layers
  uses = []
  foreach i : range(1, layer.length())
    uses += get_variable(layer[i].underscorify() + '_dep')
  endforeach
  name = layer[0].underscorify()
  objects = layer[0].startswith('ui/') ? ui_objects : plain_objects
  library = static_library('sg-' + name, objects: objects.extract_objects(sources_of[layer[0]]))
  set_variable(
    name + '_dep',
    declare_dependency(link_with: library, include_directories: includes, dependencies: uses),
  )
endforeach

subdir('activities')
subdir('app')
subdir('cli')
