<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/decks">
    <file>deck-editor.ui</file>
    <file>event-form.ui</file>
  </gresource>
</gresources>
