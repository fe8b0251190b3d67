/* Finds which polygons border each other, which they do where they share an edge. A shared corner
 * is not a border. */
#pragma once

#include "engine/map/hex.h"

/* A border between two polygons or regions, by their indices. A pair may be listed many times. */
typedef struct {
    guint a, b;
    double length; /* The unit is that of the coordinates. */
} OcSharedEdge;

/* Returns a new array of OcSharedEdge. Each of `polygons` is a GPtrArray of rings. Edges need not
 * have the same vertices. If the polygons were drawn one by one and hardly any of them meet
 * exactly, edges that run close together count too, and `approximate` is set. */
GArray *oc_find_shared_edges(const GPtrArray *polygons, gboolean *approximate);

/* Returns the area inside a ring, which is a GArray of OcPoint. */
double oc_ring_area(const GArray *ring);
