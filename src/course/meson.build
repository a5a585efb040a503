sources = files(
  'sg-course.c',
  'sg-drill-step.c',
  'sg-drill.c',
  'sg-exercise.c',
  'sg-goal.c',
  'sg-journey.c',
  'sg-lesson-read.c',
  'sg-lesson-validate.c',
  'sg-lesson.c',
  'sg-puzzle-read.c',
  'sg-puzzle.c',
  'sg-set.c',
)
sources += gnome.compile_resources(
  'sg-lesson-resources',
  data_dir / 'lessons' / 'lessons.gresource.xml',
  source_dir: data_dir / 'lessons',
  c_name: 'sg_lesson',
)
