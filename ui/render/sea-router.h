/* Finds courses over the sea for the lanes and port routes of a classic map. A course is a gentle
 * curve where that is clear of land, and otherwise the result of an A* search over the sea's cells.
 *
 * A router does a limited amount of searching in its life, so that no map takes long to show. */
#pragma once

#include "engine/map/cell-table.h"
#include "ui/render/polyline.h"

typedef struct OcSeaRouter OcSeaRouter;

/* Makes a router for the sea round the cells in `land`, which must outlive it. Every course that it
 * finds stays inside the rectangle `limits`. */
OcSeaRouter *oc_sea_router_new(const OcCellTable *land, OcBox limits);
void oc_sea_router_free(OcSeaRouter *router);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcSeaRouter, oc_sea_router_free)

/* The number of the body of water that surrounds all the land. */
#define OC_OCEAN 0

/* Returns the number of the body of water that a cell belongs to, or -1 for land. */
int oc_sea_router_get_water(const OcSeaRouter *router, OcCell cell);

/* Makes later courses keep `radius` away from a point if they can. `count` is 1 to add such an
 * obstacle, and -1 to take the same one away again. */
void oc_sea_router_avoid(OcSeaRouter *router, OcPoint at, double radius, int count);

/* One end of a course: the point where it is drawn to end, which may be just ashore, and the cell
 * of sea by which that point is reached. */
typedef struct {
    OcPoint at;
    OcCell water;
} OcCourseEnd;

/* Returns a new polyline, or NULL if no course was found that is at most `max_length` long. */
GArray *oc_sea_router_find(OcSeaRouter *router, OcCourseEnd from, OcCourseEnd to,
                           double max_length);
