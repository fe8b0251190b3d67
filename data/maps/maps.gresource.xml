<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/maps">
    <file>order.txt</file>
    <file>crossing.oceano-map</file>
    <file>skerry.oceano-map</file>
    <file>world.oceano-map</file>
    <file>italy.oceano-map</file>
  </gresource>
</gresources>
