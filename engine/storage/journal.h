/* The changes to a match since its autosave was opened, one a line:
 *
 *   act INDEX ACTION          the log's action at this index, and its last
 *   keep COUNT                an undo left this many actions
 *   seat PLAYER LEVEL NAME    the name is escaped as in a URI, and empty for none
 *   lend PLAYER LEVEL NAME    the same, for a seat that a person has lent to the computer
 *
 * Appending a line takes microseconds where a durable write takes milliseconds, so the main thread
 * does it and a crash loses nothing. Lines say where they go: applying them to the match as it
 * stood at any moment since the first of them gives the same result. The file is also the lock. */
#pragma once

#include "engine/game/game.h"

/* New lines about the latest action, the length of the log, or a seat. */
char *oc_journal_action(OcGame *game);
char *oc_journal_rewind(OcGame *game);
char *oc_journal_seat(OcGame *game, OcPlayer player);

/* Applies lines to a game, which it may replace with a fork. A last line that is cut off is
 * ignored. If they do not fit the game it returns FALSE, having applied some. */
gboolean oc_journal_apply(const char *lines, OcGame **game);
