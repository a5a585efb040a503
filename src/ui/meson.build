ui_deps = [model_dep, paint_dep, gtk_dep, adwaita_dep]

ui_lib = static_library(
  'sg-ui',
  'sg-application.c',
  'sg-board-spot.c',
  'sg-board-view.c',
  'sg-canvas.c',
  'sg-chance-graph.c',
  'sg-compat.c',
  'sg-dialogs.c',
  'sg-editor-page.c',
  'sg-full-screen.c',
  'sg-help-window.c',
  'sg-language-switch.c',
  'sg-learn-page.c',
  'sg-legal-moves-window.c',
  'sg-lesson-page.c',
  'sg-mallard.c',
  'sg-move-list-view.c',
  'sg-notice.c',
  'sg-paper.c',
  'sg-play-page.c',
  'sg-puzzles-page.c',
  'sg-review-page.c',
  'sg-scoreboard.c',
  'sg-seat-row.c',
  'sg-session.c',
  'sg-setup-editor.c',
  'sg-setup-page.c',
  'sg-shortcuts-window.c',
  'sg-stage.c',
  'sg-stepper.c',
  'sg-stone-icon.c',
  'sg-turn-controls.c',
  'sg-turn-scene.c',
  'sg-welcome-page.c',
  'sg-widgets.c',
  'sg-window-games.c',
  'sg-window.c',
  gnome.compile_resources('sg-ui-resources', 'ui.gresource.xml', c_name: 'sg_ui'),
  icon_resources,
  dependencies: ui_deps,
)

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)

game = executable('sekizgen', 'main.c', dependencies: ui_dep, install: true)
