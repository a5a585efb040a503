<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/lessons">
    <file>01-board.lesson</file>
  </gresource>
</gresources>
