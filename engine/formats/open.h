/* Opens a map or a saved game by the name that a person gave: a path, or the id of a built-in map.
 * Its contents decide which of the two a file is. If a file has the same name as a built-in map,
 * the file is opened. */
#pragma once

#include "engine/game/game.h"

OcMap *oc_open_map(const char *name, GError **error);

/* On success sets one of `map` and `game`, which the caller owns, and the other to NULL. */
gboolean oc_open_map_or_game(const char *name, OcMap **map, OcGame **game, GError **error);
