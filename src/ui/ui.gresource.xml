<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/ui">
    <file alias="sg-editor-page.ui">pages/sg-editor-page.ui</file>
    <file alias="sg-header.ui">shell/sg-header.ui</file>
    <file alias="sg-learn-page.ui">pages/sg-learn-page.ui</file>
    <file alias="sg-lesson-page.ui">pages/sg-lesson-page.ui</file>
    <file alias="sg-notice.ui">shell/sg-notice.ui</file>
    <file alias="sg-play-page.ui">pages/sg-play-page.ui</file>
    <file alias="sg-preferences.ui">dialogs/sg-preferences.ui</file>
    <file alias="sg-puzzles-page.ui">pages/sg-puzzles-page.ui</file>
    <file alias="sg-review-page.ui">pages/sg-review-page.ui</file>
    <file alias="sg-seat-row.ui">panels/sg-seat-row.ui</file>
    <file alias="sg-setup-editor.ui">panels/sg-setup-editor.ui</file>
    <file alias="sg-setup-page.ui">pages/sg-setup-page.ui</file>
    <file alias="sg-stepper.ui">board/sg-stepper.ui</file>
    <file alias="sg-turn-controls.ui">board/sg-turn-controls.ui</file>
    <file alias="sg-welcome-page.ui">pages/sg-welcome-page.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
