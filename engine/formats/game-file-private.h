/* What reading and writing a saved game share. */
#pragma once

#include "engine/formats/game-file.h"

/* The keywords for OcSetup's `move_any`, ending with NULL. */
extern const char *const oc_save_moves[];

/* Checks the "state" of a save, and the "map" of one that began by laying, against the game that
 * its log has led to. */
gboolean oc_game_verify(OcGame *game, OcJson save, GError **error);
