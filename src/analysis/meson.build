analysis_deps = [play_dep]

analysis_dep = declare_dependency(
  link_with: static_library(
    'sg-analysis',
    'sg-judgement.c',
    'sg-mistake-item.c',
    'sg-position-editor-state.c',
    'sg-position-editor.c',
    'sg-review.c',
    dependencies: analysis_deps,
  ),
  dependencies: analysis_deps,
)
