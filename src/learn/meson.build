learn_deps = [paper_dep, play_dep]

learn_dep = declare_dependency(
  link_with: static_library(
    'sg-learn',
    'sg-attempt-log.c',
    'sg-course-map.c',
    'sg-drills.c',
    'sg-learner.c',
    'sg-lesson-item.c',
    'sg-narration.c',
    'sg-progress.c',
    'sg-sets.c',
    'sg-step-highlights.c',
    'sg-step-item.c',
    'sg-step-judge.c',
    'sg-step-source.c',
    'sg-tutor.c',
    dependencies: learn_deps,
  ),
  dependencies: learn_deps,
)
