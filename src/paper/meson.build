paper_deps = [course_dep, paint_dep]

paper_dep = declare_dependency(
  link_with: static_library(
    'sg-paper',
    'sg-answer-key.c',
    'sg-galley.c',
    'sg-ink.c',
    'sg-paper.c',
    'sg-problem.c',
    'sg-solution.c',
    'sg-type.c',
    'sg-worksheet.c',
    dependencies: paper_deps,
  ),
  dependencies: paper_deps,
)
