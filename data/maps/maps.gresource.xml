<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/maps">
    <file>order.txt</file>
    <file>retired.txt</file>
    <file>crossing.oceano-map</file>
    <file>skerry.oceano-map</file>
    <file>frontier.oceano-map</file>
    <file>horseshoe.oceano-map</file>
    <file>trident.oceano-map</file>
    <file>atoll.oceano-map</file>
    <file>strait.oceano-map</file>
    <file>two-lakes.oceano-map</file>
    <file>maelstrom.oceano-map</file>
    <file>archipelago.oceano-map</file>
    <file>mainland.oceano-map</file>
    <file>world.oceano-map</file>
    <file>italy.oceano-map</file>
    <file>europe.oceano-map</file>
    <file>world-antarctica.oceano-map</file>
  </gresource>
</gresources>
