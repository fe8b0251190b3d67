<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/panels">
    <file>balance-panel.ui</file>
    <file>dice-panel.ui</file>
    <file>hand.ui</file>
    <file>phase-panel.ui</file>
    <file>reinforcements-panel.ui</file>
    <file>review-panel.ui</file>
    <file>cards-panel.ui</file>
    <file>panels.css</file>
  </gresource>
</gresources>
