/* Projects regions from longitude and latitude on to a raster, with north at the top. */
#pragma once

#include "engine/import/raster.h"

/* One polygon of a region. */
typedef struct {
    const GPtrArray *outline; /* These are its rings, as in features.h. */
    guint region;
    gboolean has_border; /* It shares an edge with another region. */

    /* The projection sets these. They are in pixels of the raster. */
    GPtrArray *rings; /* This is NULL for an outlying island that was left out. */
    double area;
    OcPoint centre;
} OcRegionPart;

typedef struct {
    int width, height;   /* The parts fit a raster of this size, in pixels. */
    gboolean was_planar; /* The coordinates were not degrees, and were used as they were. */
    guint n_left_out;    /* This many outlying parts were left out. */
    int cut_region;      /* This vast region reaches beyond the raster. It is -1 if none does. */
} OcProjection;

/* Returns an empty array of OcRegionPart that frees the projected rings. */
GArray *oc_region_parts_new(void);

/* Projects the parts, which are in the order of their regions. A small part far from all the
 * others is left out, so that an overseas possession does not shrink the rest of the map. */
OcProjection oc_project_parts(GArray *parts, guint n_regions);
