<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/help">
    <file>rules-window.ui</file>
    <file>rules.css</file>
  </gresource>
</gresources>
