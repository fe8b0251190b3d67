<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/oceano/Oceano/editor">
    <file>editor.css</file>
    <file>editor-page.ui</file>
    <file>map-view.ui</file>
    <file>details-form.ui</file>
    <file>territory-form.ui</file>
    <file>continents-form.ui</file>
    <file>objectives-form.ui</file>
    <file>open-popover.ui</file>
  </gresource>
  <gresource prefix="/games/oceano/Oceano/editor/icons/scalable/actions">
    <file alias="oc-borders-symbolic.svg">icons/oc-borders-symbolic.svg</file>
    <file alias="oc-brush-symbolic.svg">icons/oc-brush-symbolic.svg</file>
    <file alias="oc-continent-symbolic.svg">icons/oc-continent-symbolic.svg</file>
    <file alias="oc-eraser-symbolic.svg">icons/oc-eraser-symbolic.svg</file>
    <file alias="oc-fill-symbolic.svg">icons/oc-fill-symbolic.svg</file>
    <file alias="oc-join-symbolic.svg">icons/oc-join-symbolic.svg</file>
    <file alias="oc-label-symbolic.svg">icons/oc-label-symbolic.svg</file>
    <file alias="oc-lane-symbolic.svg">icons/oc-lane-symbolic.svg</file>
    <file alias="oc-one-way-symbolic.svg">icons/oc-one-way-symbolic.svg</file>
    <file alias="oc-pan-symbolic.svg">icons/oc-pan-symbolic.svg</file>
    <file alias="oc-port-symbolic.svg">icons/oc-port-symbolic.svg</file>
    <file alias="oc-recolour-symbolic.svg">icons/oc-recolour-symbolic.svg</file>
    <file alias="oc-select-symbolic.svg">icons/oc-select-symbolic.svg</file>
    <file alias="oc-ship-symbolic.svg">icons/oc-ship-symbolic.svg</file>
    <file alias="oc-symmetry-symbolic.svg">icons/oc-symmetry-symbolic.svg</file>
    <file alias="oc-territory-symbolic.svg">icons/oc-territory-symbolic.svg</file>
    <file alias="oc-tile-symbolic.svg">icons/oc-tile-symbolic.svg</file>
    <file alias="oc-token-symbolic.svg">icons/oc-token-symbolic.svg</file>
    <file alias="oc-wall-symbolic.svg">icons/oc-wall-symbolic.svg</file>
  </gresource>
</gresources>
