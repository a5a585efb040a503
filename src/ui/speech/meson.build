sources = files(
  'sg-dispatcher.c',
  'sg-narrator.c',
  'sg-voice.c',
)
