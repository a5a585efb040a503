<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/ui">
    <file>dialogs/sg-preferences.ui</file>
    <file>exercises/sg-exercises-page.ui</file>
    <file>exercises/sg-maker-page.ui</file>
    <file>pages/sg-editor-page.ui</file>
    <file>pages/sg-games-page.ui</file>
    <file>pages/sg-learn-page.ui</file>
    <file>pages/sg-lesson-page.ui</file>
    <file>pages/sg-play-page.ui</file>
    <file>pages/sg-puzzles-page.ui</file>
    <file>pages/sg-review-page.ui</file>
    <file>pages/sg-setup-page.ui</file>
    <file>pages/sg-welcome-page.ui</file>
    <file>panels/sg-opponent-picker.ui</file>
    <file>panels/sg-score-row.ui</file>
    <file>panels/sg-seat-row.ui</file>
    <file>panels/sg-setup-editor.ui</file>
    <file>panels/sg-stepper.ui</file>
    <file>panels/sg-turn-controls.ui</file>
    <file>pen/sg-scratch-panel.ui</file>
    <file>shell/sg-header.ui</file>
    <file>shell/sg-notice-view.ui</file>
    <file>dim-text.css</file>
    <file>style.css</file>
  </gresource>
</gresources>
