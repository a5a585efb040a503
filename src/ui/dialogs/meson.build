sources = files(
  'sg-about.c',
  'sg-file-chooser.c',
  'sg-file-dialogs.c',
  'sg-help.c',
  'sg-legal-moves-window.c',
  'sg-modal.c',
  'sg-pin-dialog.c',
  'sg-portal.c',
  'sg-preferences.c',
  'sg-print.c',
  'sg-restore-dialog.c',
  'sg-shortcuts-window.c',
  'sg-shortcuts.c',
  'sg-text-dialog.c',
)
templates += ['ui/dialogs/sg-preferences.ui']
