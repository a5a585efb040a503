<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/art">
    <file>emblem-blue.svg</file>
    <file>emblem-green.svg</file>
    <file>emblem-red.svg</file>
    <file>emblem-yellow.svg</file>
    <file>hand.svg</file>
    <file>stone.svg</file>
    <file>tile-back.svg</file>
  </gresource>
</gresources>
