/* Edits of a classic map's territories and continents. They change the map that they are given,
 * which nobody else may hold yet, and keep every reference in it true. */
#pragma once

#include "engine/map/map.h"

/* A territory with no hexes yet and a name of its own, in a continent; with -1, in a new one.
 * Returns its index. */
guint oc_classic_add_territory(OcMap *map, int continent);

/* It goes with its lanes, its walls and its port. */
void oc_classic_remove_territory(OcMap *map, guint territory);

/* Gives cells to a territory, taking them from any other. Indices may change. */
void oc_classic_paint(OcMap *map, guint territory, const GArray *cells);

/* `wanted` if no territory has that id, and otherwise the same with a number after it. */
char *oc_classic_free_territory_id(const OcMap *map, const char *wanted);

/* An id that was made from the old name follows the new one. */
void oc_classic_name_territory(OcMap *map, guint territory, const OcText *name);
gboolean oc_classic_set_territory_id(OcMap *map, guint territory, const char *id, GError **error);

/* With -1, the territory is left without a continent. */
void oc_classic_set_continent(OcMap *map, guint territory, int continent);

/* The index of a territory's continent, or -1. */
int oc_classic_continent_of(const OcMap *map, guint territory);
guint oc_classic_count_members(const OcMap *map, guint continent);

guint oc_classic_add_continent(OcMap *map);

/* Its territories are left without one, and the objectives that name it go. */
void oc_classic_remove_continent(OcMap *map, guint continent);
void oc_classic_name_continent(OcMap *map, guint continent, const OcText *name);
gboolean oc_classic_set_continent_id(OcMap *map, guint continent, const char *id, GError **error);

/* Adds a continent to an objective, or takes it away; never its last one. */
gboolean oc_classic_toggle_objective(OcMap *map, guint objective, guint continent, GError **error);
gboolean oc_classic_objective_has(const OcMap *map, guint objective, guint continent);
