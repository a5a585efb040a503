sources = files(
  'sg-board-sound.c',
  'sg-sound-system.c',
  'sg-speaker.c',
)
