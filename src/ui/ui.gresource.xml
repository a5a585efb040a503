<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/ui">
    <file>sg-editor-page.ui</file>
    <file>sg-header.ui</file>
    <file>sg-learn-page.ui</file>
    <file>sg-lesson-page.ui</file>
    <file>sg-notice.ui</file>
    <file>sg-play-page.ui</file>
    <file>sg-preferences.ui</file>
    <file>sg-puzzles-page.ui</file>
    <file>sg-review-page.ui</file>
    <file>sg-seat-row.ui</file>
    <file>sg-setup-editor.ui</file>
    <file>sg-setup-page.ui</file>
    <file>sg-stepper.ui</file>
    <file>sg-turn-controls.ui</file>
    <file>sg-welcome-page.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
