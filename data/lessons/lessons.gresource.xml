<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/lessons">
    <file>01-first-game.lesson</file>
    <file>02-turns.lesson</file>
    <file>03-paths.lesson</file>
    <file>04-laid-tile.lesson</file>
    <file>05-closed.lesson</file>
    <file>06-finishing.lesson</file>
    <file>07-setting-up.lesson</file>
    <file>08-stones.lesson</file>
    <file>09-additions.lesson</file>
    <file>10-more-players.lesson</file>
    <file>11-playing-well.lesson</file>
    <file>puzzles.tsv</file>
  </gresource>
</gresources>
