<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/dialogs">
    <file>generator-dialog.ui</file>
    <file>rebalance-dialog.ui</file>
  </gresource>
</gresources>
