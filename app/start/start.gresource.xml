<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/start">
    <file>map-card.ui</file>
    <file>match-list.ui</file>
    <file>match-row.ui</file>
    <file>preset-bar.ui</file>
    <file>rules-group.ui</file>
    <file>seat-row.ui</file>
    <file>setup-panel.ui</file>
    <file>start-page.ui</file>
  </gresource>
</gresources>
