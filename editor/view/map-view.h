/* The editor's board: a canvas that shows the map with its faults, the tool bars that float over
 * it, and a line that says what to do. It passes the canvas's input to the tools. Its commands are
 * the actions "tools.*".
 *
 * Signals:
 *   "territory-activated" ()  The user double-clicked the current territory.
 *
 * Properties:
 *   "show-borders" (boolean)  Whether a classic map's borders and near misses are drawn over it. */
#pragma once

#include "editor/model/checker.h"
#include "editor/model/tools.h"
#include "ui/board/canvas.h"

#include <adwaita.h>

#define OC_TYPE_MAP_VIEW (oc_map_view_get_type())
G_DECLARE_FINAL_TYPE(OcMapView, oc_map_view, OC, MAP_VIEW, AdwBin)

/* Connects the view to what it shows. Call this once, before the view is shown. */
void oc_map_view_bind(OcMapView *self, OcTools *tools, OcChecker *checker);

OcTools *oc_map_view_get_tools(OcMapView *self);
OcCanvas *oc_map_view_get_canvas(OcMapView *self);

/* Returns whether the canvas has yet to catch up with the last edit of a large map. */
gboolean oc_map_view_is_loading(OcMapView *self);

/* Fits the map in view once it is loaded, and puts the keyboard's position in the middle of it. */
void oc_map_view_frame_map(OcMapView *self);

/* Brings cells, an array of OcCell, into view and highlights them until the map changes. */
void oc_map_view_point_out(OcMapView *self, const GArray *cells);
