/* The name of the map being edited, and whether it has one of its own yet. */
#pragma once

#include "engine/map/map.h"

/* Returns an empty map with the placeholder name "Untitled Map". */
OcMap *oc_untitled_map_new(OcMode mode);

/* Returns the map's name, or the placeholder if the name is empty. */
const char *oc_map_name_to_show(const OcMap *map);

/* Returns whether the map still has the placeholder name, in any of the interface's languages. */
gboolean oc_map_name_is_placeholder(const OcMap *map);

/* Returns whether the map has exactly the name of a built-in map, as a fresh copy of one does. */
gboolean oc_map_name_is_built_in(const OcMap *map);

/* Returns the name with "(copy)" after it. */
char *oc_map_name_for_copy(const OcMap *map);

/* Gives the map one name for every language, in place of all that it had. */
void oc_map_name_replace(OcMap *map, const char *name);
