sources = files(
  'sg-activity.c',
  'sg-backups.c',
  'sg-lock.c',
  'sg-navigator.c',
  'sg-notice.c',
  'sg-open-games.c',
  'sg-saving.c',
  'sg-session.c',
  'sg-shared-pen.c',
)
