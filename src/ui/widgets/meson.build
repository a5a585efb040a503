sources = files(
  'sg-actions.c',
  'sg-language-choices.c',
  'sg-language-switch.c',
  'sg-model-box.c',
  'sg-side-window.c',
  'sg-template.c',
  'sg-widgets.c',
  'sg-wrap-box.c',
  'sg-zoom.c',
)
