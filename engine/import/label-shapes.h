/* Makes up shapes for territories that have none, from their label points and their borders. */
#pragma once

#include "engine/import/source-map.h"

/* Gives the map a raster in which every territory has a shape. If it has no raster, or one that
 * shows too few of the territories, all the shapes are grown from the labels, with a note, and the
 * function returns TRUE. */
gboolean oc_source_map_complete_shapes(OcSourceMap *source);

/* Draws a dot at the label of each territory that has no pixel in the map's raster. */
void oc_source_map_mark_missing_shapes(OcSourceMap *source);
