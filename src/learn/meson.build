learn_deps = [play_dep]

learn_dep = declare_dependency(
  link_with: static_library(
    'sg-learn',
    'sg-course-map.c',
    'sg-course.c',
    'sg-goal.c',
    'sg-lesson-item.c',
    'sg-lesson-read.c',
    'sg-lesson-validate.c',
    'sg-lesson.c',
    'sg-progress.c',
    'sg-puzzle-picker.c',
    'sg-puzzle-read.c',
    'sg-puzzle.c',
    'sg-step-item.c',
    'sg-step-judge.c',
    'sg-step-marks.c',
    'sg-step-words.c',
    'sg-tutor.c',
    gnome.compile_resources(
      'sg-lesson-resources',
      data_dir / 'lessons' / 'lessons.gresource.xml',
      source_dir: data_dir / 'lessons',
      c_name: 'sg_lesson',
    ),
    dependencies: learn_deps,
  ),
  dependencies: learn_deps,
)
