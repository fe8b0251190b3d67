<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/games/oceano/Oceano/shell">
    <file>about.ui</file>
    <file>preferences.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
