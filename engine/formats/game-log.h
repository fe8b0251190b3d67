/* Reads and writes the log of a saved game, which has each action in its text form. A log that
 * would make the file too large is written packed, as zlib data in Base64. */
#pragma once

#include "engine/game/game.h"
#include "engine/json/json-writer.h"
#include "engine/json/json.h"

#define OC_MAX_LOG_ACTIONS 1000000

/* Returns an action of the history as a line of the log. An automatic pass is marked as such. */
char *oc_log_line(OcGame *game, guint index);

/* Carries out the action of a line, without emitting any signal. */
gboolean oc_log_play_line(OcGame *game, const char *line, GError **error);

/* Writes the member "log", or "packed_log" if `packed`. It fails for a log that exceeds the limits.
 */
gboolean oc_log_write_json(OcGame *game, gboolean packed, OcJsonWriter *writer, GError **error);

/* Carries out the actions of a saved game's "log" or "packed_log". */
gboolean oc_log_play_json(OcGame *game, OcJson save, GError **error);
