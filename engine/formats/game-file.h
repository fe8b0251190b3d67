/* The .oceano-game format. A save holds its map, set-up, deck, seats, log and position; loading
 * replays the log and checks that it leads to that position. */
#pragma once

#include "engine/game/game.h"
#include "engine/json/json.h"

#define OC_GAME_FORMAT "oceano-game"
#define OC_GAME_SUFFIX ".oceano-game"
#define OC_GAME_VERSION 1

/* A new game, checked in full. Any thread may load. */
OcGame *oc_game_load(const char *path, GError **error);

/* Atomic. It refuses a match so long that it could not be loaded again. */
gboolean oc_game_save(OcGame *game, const char *path, GError **error);

OcGame *oc_game_from_bytes(GBytes *bytes, GError **error);
GBytes *oc_game_to_bytes(OcGame *game, GError **error);
OcGame *oc_game_read_json(OcJson object, GError **error);
