/* Keeps one match saved, after every action, in the store that matches.h lists. Its file is written
 * on a thread of its own, so playing never waits for the disk. It also gives the match its id and
 * its dates.
 *
 * Dropping the last reference waits for the writing to finish, so drop it before the program exits.
 * A new match in which nothing was played is then deleted.
 *
 * Signal:
 *   failed  (const char *message)  A write failed. It is emitted in the main context, and not again
 *                                  until a write has succeeded. Every later action tries again. */
#pragma once

#include "engine/game/game.h"

#define OC_TYPE_AUTOSAVE (oc_autosave_get_type())
G_DECLARE_FINAL_TYPE(OcAutosave, oc_autosave, OC, AUTOSAVE, GObject)

/* `origin` is the file that the game was loaded from, or NULL. A match of the store goes on in its
 * own file, unless another running copy has it open or has changed it. Every other match gets a new
 * file, so a file outside the store is never written. */
OcAutosave *oc_autosave_new(OcGame *game, const char *origin);

const char *oc_autosave_get_path(OcAutosave *self);

/* Waits until everything so far is on the disk, or fails with the reason why it is not. */
gboolean oc_autosave_flush(OcAutosave *self, GError **error);
