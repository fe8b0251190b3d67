<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/match">
    <file>control-bar.ui</file>
    <file>guide.oceano-map</file>
    <file>match.css</file>
    <file>page.ui</file>
    <file>result-card.ui</file>
    <file>side-bar.ui</file>
    <file>timeline.ui</file>
  </gresource>
</gresources>
