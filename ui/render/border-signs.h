/* Places what a classic map shows on its borders: walls, the arrows of one-way borders, and the
 * numbered signs that stand for lanes without a course over the sea. */
#pragma once

#include "ui/render/scene.h"

/* A lane, a wall or a one-way border, by the indices of its territories. */
typedef struct {
    guint from, to;
    gboolean one_way; /* The lane can be crossed only from `from` to `to`. */
} OcLink;

/* Fills in the scene's wall points, and adds a sign for each one-way border by land. `walls` and
 * `one_way` hold a set for each territory: those behind its walls, and those that it can attack
 * one way. */
void oc_border_signs_add_land(OcScene *scene, const OcSet *walls, const OcSet *one_way);

/* Adds a pair of numbered signs for each OcLink of `lanes`, as far as there is room. */
void oc_border_signs_add_lanes(OcScene *scene, const GArray *lanes);

/* Returns a new array of OcPoint: the middles of the hex edges that two territories share. */
GArray *oc_shared_edges(const OcScene *scene, guint a, guint b);
