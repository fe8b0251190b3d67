<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/networks">
    <file>classic-expert.oceano-graph</file>
    <file>classic-hard.oceano-network</file>
    <file>classic-normal.oceano-network</file>
    <file>duel-expert.oceano-network</file>
    <file>duel-hard.oceano-network</file>
    <file>duel-normal.oceano-network</file>
  </gresource>
</gresources>
