/* A skeleton is a drawing of a map's borders as paths between its label points, in which no two
 * paths cross. Land that is grown round the paths touches along exactly those borders. The importer
 * uses one to make up shapes for a map that has no picture. */
#pragma once

#include "engine/import/source-map.h"

/* The path of one border. It runs straight from each territory's label to the point `meeting`. */
typedef struct {
    guint a, b;
    OcPoint meeting;
} OcSkeletonPath;

/* Returns a new array of OcSkeletonPath. Borders that are too long, or that cannot be drawn without
 * a crossing, are left out. The map's raster gives its size, and `spacing` is the usual distance
 * between neighbouring labels, in pixels. */
GArray *oc_skeleton_find_paths(const OcSourceMap *source, double spacing);
