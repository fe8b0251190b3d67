<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/puzzles">
    <file>puzzles.css</file>
  </gresource>
</gresources>
