/* Keeps one match saved, after every action, in the store that matches.h lists. Files are written
 * on a thread of their own. Dropping the last reference finishes the writing, so drop it before
 * the program exits; a new match in which nothing happened is then forgotten.
 *
 *   failed  (const char *message)  a write failed; emitted in the main context, and not again
 *                                  until one has succeeded. Every later action tries again. */
#pragma once

#include "engine/game/game.h"

#define OC_TYPE_AUTOSAVE (oc_autosave_get_type())
G_DECLARE_FINAL_TYPE(OcAutosave, oc_autosave, OC, AUTOSAVE, GObject)

/* `origin` is the file that the game was loaded from, or NULL. A match of the store carries on in
 * its own file, unless another running copy has it or has changed it; every other match gets a
 * new file. A file outside the store is never written. */
OcAutosave *oc_autosave_new(OcGame *game, const char *origin);

const char *oc_autosave_get_path(OcAutosave *self);

/* Waits until everything so far is on the disk, or says why it is not. */
gboolean oc_autosave_flush(OcAutosave *self, GError **error);
