learn_deps = [paper_dep, play_dep]

learn_dep = declare_dependency(
  link_with: static_library(
    'sg-learn',
    'sg-attempt-log.c',
    'sg-course-map.c',
    'sg-drills.c',
    'sg-exercise-draft.c',
    'sg-exercise-editor.c',
    'sg-lesson-item.c',
    'sg-narration.c',
    'sg-print-order.c',
    'sg-progress.c',
    'sg-puzzle-picker.c',
    'sg-sets.c',
    'sg-step-highlights.c',
    'sg-step-item.c',
    'sg-step-judge.c',
    'sg-step-source.c',
    'sg-stepping.c',
    'sg-tutor.c',
    dependencies: learn_deps,
  ),
  dependencies: learn_deps,
)
