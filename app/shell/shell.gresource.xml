<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano">
    <file>style.css</file>
    <file alias="icons/scalable/apps/games.oceano.Oceano.svg">../../data/icons/games.oceano.Oceano.svg</file>
  </gresource>
  <gresource prefix="/games/oceano/Oceano/shell">
    <file>about.ui</file>
    <file>gallery.ui</file>
    <file>map-card.ui</file>
    <file>match-list.ui</file>
    <file>match-row.ui</file>
    <file>preferences.ui</file>
    <file>rules-group.ui</file>
    <file>seat-row.ui</file>
    <file>setup-panel.ui</file>
    <file>start-page.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
