sources = files(
  'sg-controller.c',
  'sg-event.c',
  'sg-hint.c',
  'sg-opponent.c',
  'sg-scene-words.c',
  'sg-search-task.c',
  'sg-setup-scene.c',
  'sg-turn-scene.c',
  'sg-turn-words.c',
  'sg-turn.c',
  'sg-ways.c',
)
