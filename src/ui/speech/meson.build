speech_deps = [widgets_dep, dependency('gmodule-no-export-2.0')]

speech_dep = declare_dependency(
  link_with: static_library(
    'sg-speech',
    'sg-dispatcher.c',
    'sg-narrator.c',
    'sg-voice.c',
    dependencies: speech_deps,
  ),
  dependencies: speech_deps,
)
