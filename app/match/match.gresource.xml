<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/match">
    <file>controls.ui</file>
    <file>guide.oceano-map</file>
    <file>page.css</file>
    <file>page.ui</file>
    <file>result.ui</file>
    <file>timeline.ui</file>
  </gresource>
</gresources>
