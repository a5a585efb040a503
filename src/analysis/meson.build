analysis_deps = [gestures_dep]

analysis_dep = declare_dependency(
  link_with: static_library(
    'sg-analysis',
    'sg-editor-gestures.c',
    'sg-move-checker.c',
    'sg-position-editor-pieces.c',
    'sg-position-editor-state.c',
    'sg-position-editor.c',
    'sg-sketch.c',
    dependencies: analysis_deps,
  ),
  dependencies: analysis_deps,
)
