widgets_deps = [compat_dep]

widgets_dep = declare_dependency(
  link_with: static_library(
    'sg-widgets',
    'sg-actions.c',
    'sg-language-switch.c',
    'sg-model-box.c',
    'sg-side-window.c',
    'sg-template.c',
    'sg-widgets.c',
    'sg-wrap-box.c',
    'sg-zoom.c',
    dependencies: widgets_deps,
  ),
  dependencies: widgets_deps,
)
