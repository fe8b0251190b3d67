/* The journal of an autosaved match lists the changes to it, one a line. Appending a line takes
 * microseconds where a durable save takes milliseconds, so the main thread appends each change at
 * once and another thread rewrites the save. After a crash, the journal supplies what the save
 * lacks.
 *
 *   from COUNT                The log had this many actions when the journal was opened.
 *   act INDEX ACTION          An action was added to the log at this index.
 *   keep COUNT                An undo left this many actions.
 *   seat PLAYER LEVEL NAME    A seat changed. The name is escaped as in a URI, and may be empty.
 *   lend PLAYER LEVEL NAME    The same, for a seat that a person has lent to the computer.
 *   info MARKS ELAPSED BEGAN ENDED ID    The match's OcMatchInfo changed.
 *
 * The first release wrote no "from" or "info" lines. */
#pragma once

#include "engine/game/game.h"

/* These return a new line, with its newline, that describes the game as it is now. */
char *oc_journal_start(OcGame *game);
char *oc_journal_action(OcGame *game);
char *oc_journal_rewind(OcGame *game);
char *oc_journal_seat(OcGame *game, OcPlayer player);
char *oc_journal_info(OcGame *game);

/* Brings a game up to date with a journal of `size` bytes. The game may be the match as it stood at
 * any moment since the journal was opened, and the pointer may be replaced. If the journal never
 * passes through the game's position, it was cut short, and the game stays as it is. A damaged line
 * ends the journal, and then no action is taken away from the game.
 *
 * Returns TRUE if the whole journal was read and the game now stands at its end. */
gboolean oc_journal_apply(const char *journal, gsize size, OcGame **game);
