/* The steps of oc_scene_new() that concern the connections of a classic map, and the geometry of a
 * world that wraps around from its left edge to its right. */
#pragma once

#include "ui/render/scene.h"

/* Fills in the scene's routes, signs, walls and ports. Its regions must be complete. */
void oc_routes_build(OcScene *scene);

/* Returns whether the way between two points goes by the left and right edges of the map. */
gboolean oc_routes_wrap(const OcScene *scene, OcPoint a, OcPoint b);

/* Joins two points with one curve that arches by `bend` times its length, or with two curves by the
 * edges of the map, without regard to the land. Returns the number of curves. */
guint oc_routes_join(const OcScene *scene, OcPoint from, OcPoint to, double bend,
                     OcCurve curves[2]);
