/* A position as JSON: for the protocol, and for checking a saved game against its log. */
#pragma once

#include "engine/game/game.h"
#include "engine/json/json-writer.h"

/* What the player on turn may see. */
void oc_game_write_view(OcGame *game, OcJsonWriter *writer, const char *key);

/* The whole position, secrets included. Loading compares every field of it with the saved one, so
 * a field added here needs a new version of the format. */
void oc_game_write_position(OcGame *game, OcJsonWriter *writer, const char *key);
