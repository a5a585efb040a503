<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/lessons">
    <file>01-first-game.lesson</file>
    <file>02-paths.lesson</file>
    <file>03-laid-tile.lesson</file>
    <file>04-closed.lesson</file>
    <file>05-setting-up.lesson</file>
    <file>06-stones.lesson</file>
    <file>07-additions.lesson</file>
    <file>08-more-players.lesson</file>
    <file>09-playing-well.lesson</file>
    <file>journey.tsv</file>
    <file>puzzles.tsv</file>
  </gresource>
</gresources>
