explain_deps = [hands_dep]

explain_dep = declare_dependency(
  link_with: static_library(
    'sg-explain',
    'sg-drawing-text.c',
    'sg-drawing.c',
    'sg-explainer-input.c',
    'sg-explainer.c',
    'sg-figure.c',
    'sg-scratch.c',
    dependencies: explain_deps,
  ),
  dependencies: explain_deps,
)
