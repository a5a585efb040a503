analysis_deps = [play_dep]

analysis_dep = declare_dependency(
  link_with: static_library(
    'sg-analysis',
    'sg-position-editor-state.c',
    'sg-position-editor.c',
    'sg-rating-store.c',
    'sg-report.c',
    'sg-review-board.c',
    'sg-review-state.c',
    'sg-review.c',
    dependencies: analysis_deps,
  ),
  dependencies: analysis_deps,
)
