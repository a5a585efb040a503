shell_deps = [editor_dep, exercises_dep, pen_bar_dep, printing_dep, school_dep]

shell_dep = declare_dependency(
  link_with: static_library(
    'sg-shell',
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
    dependencies: shell_deps,
  ),
  dependencies: shell_deps,
)
