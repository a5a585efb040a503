analysis_deps = [gestures_dep]

analysis_dep = declare_dependency(
  link_with: static_library(
    'sg-analysis',
    'sg-editor-gestures.c',
    'sg-move-checker.c',
    'sg-position-editor.c',
    'sg-position-edits.c',
    'sg-rating-store.c',
    'sg-report.c',
    'sg-review-board.c',
    'sg-review-state.c',
    'sg-review.c',
    'sg-sketch.c',
    dependencies: analysis_deps,
  ),
  dependencies: analysis_deps,
)
