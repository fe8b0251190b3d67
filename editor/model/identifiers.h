/* The ids by which files and commands refer to territories and continents. The editor derives an id
 * from the English name until the designer chooses one. */
#pragma once

#include "engine/map/map.h"

/* Returns the index of the item with an id, or -1. oc_map_find_territory() is one such function. */
typedef int (*OcFindIdFunc)(const OcMap *map, const char *id);

/* Returns whether a text can be the id of a territory or a continent, or a port's letter. */
gboolean oc_is_identifier(const char *text);

/* Returns the id derived from a name. "Valle d’Aosta" gives "valle_d_aosta". */
char *oc_id_for_name(const OcText *name);

/* Returns `wanted` if it is free, and otherwise the same with a number after it. The id of the item
 * at index `own` counts as free; pass -1 for a new item. */
char *oc_id_make_unique(const OcMap *map, OcFindIdFunc find, const char *wanted, int own);

/* Returns the id that an item should have once it is renamed. An id that was derived from the old
 * name follows the new one, and any other id stays. */
char *oc_id_after_renaming(const OcMap *map, OcFindIdFunc find, const char *id,
                           const OcText *old_name, const OcText *new_name);

/* Fails unless the item at index `own` may take an id. */
gboolean oc_id_check(const OcMap *map, OcFindIdFunc find, guint own, const char *id,
                     GError **error);
