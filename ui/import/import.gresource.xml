<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/import">
    <file>import-dialog.ui</file>
    <file>place-options.ui</file>
  </gresource>
</gresources>
