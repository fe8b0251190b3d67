/* The log of a saved game: one action a line, in its text form. A log too long for the limit on
 * files is written packed, as zlib data in Base64. */
#pragma once

#include "engine/game/game.h"
#include "engine/json/json-writer.h"
#include "engine/json/json.h"

#define OC_MAX_LOG_ACTIONS 1000000

/* An action of the history as a line of the log, which marks an automatic pass as one. */
char *oc_log_line(OcGame *game, guint index);

/* Plays a line without a signal. */
gboolean oc_log_play_line(OcGame *game, const char *line, GError **error);

/* Writes the member "log", or "packed_log". It fails for a log beyond the limits. */
gboolean oc_log_write_json(OcGame *game, gboolean packed, OcJsonWriter *writer, GError **error);

/* Plays whichever of the two a saved game has. */
gboolean oc_log_play_json(OcGame *game, OcJson save, GError **error);
