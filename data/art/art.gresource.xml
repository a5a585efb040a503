<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sekizgen/art">
    <file>animal-bear.svg</file>
    <file>animal-cat.svg</file>
    <file>animal-chick.svg</file>
    <file>animal-eagle.svg</file>
    <file>animal-elephant.svg</file>
    <file>animal-fox.svg</file>
    <file>animal-frog.svg</file>
    <file>animal-hedgehog.svg</file>
    <file>animal-lion.svg</file>
    <file>animal-owl.svg</file>
    <file>animal-rabbit.svg</file>
    <file>animal-snail.svg</file>
    <file>emblem-blue.svg</file>
    <file>emblem-green.svg</file>
    <file>emblem-red.svg</file>
    <file>emblem-yellow.svg</file>
    <file>hand.svg</file>
    <file>stone.svg</file>
    <file>tile-back.svg</file>
  </gresource>
</gresources>
