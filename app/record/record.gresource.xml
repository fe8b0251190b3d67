<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/record">
    <file>record-window.ui</file>
  </gresource>
</gresources>
