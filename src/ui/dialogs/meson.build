dialogs_deps = [widgets_dep, speech_dep, session_dep]

dialogs_dep = declare_dependency(
  link_with: static_library(
    'sg-dialogs',
    'sg-about.c',
    'sg-file-chooser.c',
    'sg-file-dialogs.c',
    'sg-help-view.c',
    'sg-help-window.c',
    'sg-legal-moves-window.c',
    'sg-modal.c',
    'sg-preferences.c',
    'sg-print.c',
    'sg-restore-dialog.c',
    'sg-shortcuts-window.c',
    'sg-shortcuts.c',
    'sg-text-dialog.c',
    dependencies: dialogs_deps,
  ),
  dependencies: dialogs_deps,
)
