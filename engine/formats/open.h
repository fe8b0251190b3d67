/* Opens what a person names: a path or the id of a built-in map. A file is told to be a map or a
 * saved game by its contents, whatever it is called. A file wins over an id of the same name. */
#pragma once

#include "engine/game/game.h"

OcMap *oc_open_map(const char *name, GError **error);

/* On success sets one of `map` and `game`, which the caller owns, and the other to NULL. */
gboolean oc_open_map_or_game(const char *name, OcMap **map, OcGame **game, GError **error);
