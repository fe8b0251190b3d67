/* Reads and writes saved games, the .oceano-game format. A save holds its map, set-up, deck, seats,
 * log and position. Loading replays the log and checks that it leads to that position. Keys that
 * Oceano does not know stay with the loaded game, and are written again when it is saved. */
#pragma once

#include "engine/game/game.h"
#include "engine/json/json.h"

#define OC_GAME_FORMAT "oceano-game"
#define OC_GAME_SUFFIX ".oceano-game"

/* The newest version. A match that needs nothing of it is written as version 1. */
#define OC_GAME_VERSION 2

/* The latest date that a save may hold, in seconds since 1970: the end of the year 9998. */
#define OC_MAX_SAVED_TIME G_GINT64_CONSTANT(253370764799)

/* Returns a new game, checked in full. Any thread may load. */
OcGame *oc_game_load(const char *path, GError **error);

/* Writes with oc_file_write(). It refuses a match so long that it could not be loaded again. */
gboolean oc_game_save(OcGame *game, const char *path, GError **error);

OcGame *oc_game_from_bytes(GBytes *bytes, GError **error);
GBytes *oc_game_to_bytes(OcGame *game, GError **error);
OcGame *oc_game_read_json(OcJson object, GError **error);

/* Returns the oldest version of the format that can hold the match. */
int oc_game_file_version(OcGame *game);

/* Does what oc_game_fork() does, but the result is the same match and not a new one: it keeps the
 * OcMatchInfo and the unknown keys. */
OcGame *oc_game_duplicate(OcGame *game, guint n_actions);
