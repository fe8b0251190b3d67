/* Edits of a classic map's territories and continents. Each function changes the map in place, so
 * the map must not be shared yet. References to ids elsewhere in the map are kept up to date. */
#pragma once

#include "engine/map/map.h"

/* Adds a territory with a numbered name and no hexes, and returns its index. If `continent` is -1,
 * a new continent is added for it. */
guint oc_classic_add_territory(OcMap *map, int continent);

/* Gives cells to a territory and takes them from any other. A territory that loses all its hexes is
 * removed, so indices may change. */
void oc_classic_paint(OcMap *map, guint territory, const GArray *cells);

/* Renames a territory. An id that was derived from the old name follows the new one. */
void oc_classic_name_territory(OcMap *map, guint territory, const OcText *name);
gboolean oc_classic_set_territory_id(OcMap *map, guint territory, const char *id, GError **error);

/* Moves a territory into a continent. With -1, the territory is left without one. */
void oc_classic_set_continent(OcMap *map, guint territory, int continent);

/* Returns the index of a territory's continent, or -1. */
int oc_classic_continent_of(const OcMap *map, guint territory);

/* Returns how many territories a continent has. */
guint oc_classic_count_members(const OcMap *map, guint continent);

/* Adds an empty continent with a numbered name, and returns its index. */
guint oc_classic_add_continent(OcMap *map);

/* Removes a continent and the objectives that name it. Its territories are left without one. */
void oc_classic_remove_continent(OcMap *map, guint continent);

/* Renames a continent. An id that was derived from the old name follows the new one. */
void oc_classic_name_continent(OcMap *map, guint continent, const OcText *name);
gboolean oc_classic_set_continent_id(OcMap *map, guint continent, const char *id, GError **error);

/* Adds a continent to an objective, or removes it. Removing the last one is refused. */
gboolean oc_classic_toggle_objective(OcMap *map, guint objective, guint continent, GError **error);
gboolean oc_classic_objective_has(const OcMap *map, guint objective, guint continent);
