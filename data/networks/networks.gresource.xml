<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/networks">
    <file>crowd.network</file>
    <file>pair.network</file>
  </gresource>
</gresources>
