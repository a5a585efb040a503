<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/sounds">
    <file>home.ogg</file>
    <file>lay.ogg</file>
    <file>refusal.ogg</file>
    <file>run.ogg</file>
    <file>turn.ogg</file>
    <file>win.ogg</file>
  </gresource>
</gresources>
