/* Writes a match's position as the protocol's "state". Saved games have a description of their own,
 * in game-state.c, so a field may be added here without affecting them. */
#pragma once

#include "engine/game/game.h"
#include "engine/json/json-writer.h"

/* Writes what the player on turn may see. */
void oc_game_write_view(OcGame *game, OcJsonWriter *writer, const char *key);
