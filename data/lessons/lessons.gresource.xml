<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/lessons">
    <file>01-board.lesson</file>
    <file>02-first-move.lesson</file>
    <file>03-hand-on.lesson</file>
    <file>04-paths.lesson</file>
    <file>05-laid-tile.lesson</file>
    <file>06-closed.lesson</file>
    <file>07-no-way-back.lesson</file>
    <file>08-finishing.lesson</file>
    <file>09-setting-up.lesson</file>
    <file>10-additions.lesson</file>
    <file>11-more-players.lesson</file>
    <file>12-playing-well.lesson</file>
    <file>puzzles.tsv</file>
  </gresource>
</gresources>
