<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/help">
    <file>figures.tsv</file>
  </gresource>
</gresources>
