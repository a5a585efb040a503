panels_deps = [board_dep, session_dep]

panels_dep = declare_dependency(
  link_with: static_library(
    'sg-panels',
    'sg-class-chooser.c',
    'sg-name-grid.c',
    'sg-opponent-picker.c',
    'sg-panel.c',
    'sg-seat-picker.c',
    'sg-seat-row.c',
    'sg-setup-editor.c',
    'sg-stepper.c',
    'sg-turn-controls.c',
    dependencies: panels_deps,
  ),
  dependencies: panels_deps,
)
