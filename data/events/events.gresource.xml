<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/events">
    <file>standard.oceano-deck</file>
  </gresource>
</gresources>
