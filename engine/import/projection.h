/* Projects regions from longitude and latitude on to a raster, with north at the top. */
#pragma once

#include "engine/import/raster.h"

/* One polygon of a region. */
typedef struct {
    const GPtrArray *outline; /* its rings as in features.h */
    guint region;
    gboolean has_border; /* it shares an edge with another region */

    /* The projection sets these. They are in pixels of the raster. */
    GPtrArray *rings; /* NULL for an outlying island that was left out */
    double area;
    OcPoint centre;
} OcRegionPart;

typedef struct {
    int width, height;   /* of the raster that the parts fit */
    gboolean was_planar; /* the coordinates were not degrees, and were used as they were */
    guint n_left_out;    /* the outlying parts */
    int cut_region;      /* a vast region that reaches beyond the raster, or -1 */
} OcProjection;

/* Returns an empty array of OcRegionPart that frees the projected rings. */
GArray *oc_region_parts_new(void);

/* Projects the parts, which are in the order of their regions. A small part far from all the
 * others is left out, so that an overseas possession does not shrink the rest of the map. */
OcProjection oc_project_parts(GArray *parts, guint n_regions);
