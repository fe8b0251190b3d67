/* Keeps a draft of the map in an editor, so that unsaved changes survive a crash. Each OcRecovery
 * has a file of its own in the user's state folder, and never touches the map's own file. Dropping
 * the last reference finishes the writing, and leaves the draft for drafts.h to list.
 *
 * Signal:
 *   failed  (const char *message)  A write failed. It is emitted in the main context, and not again
 *                                  until a write has succeeded. */
#pragma once

#include "engine/storage/drafts.h"

#define OC_TYPE_RECOVERY (oc_recovery_get_type())
G_DECLARE_FINAL_TYPE(OcRecovery, oc_recovery, OC, RECOVERY, GObject)

OcRecovery *oc_recovery_new(void);

/* Replaces the draft, without waiting for the disk. Call it after each change that leaves the map
 * unsaved. `origin` is the file that is being edited, or NULL. */
void oc_recovery_update(OcRecovery *self, const OcMap *map, const char *origin);

/* Removes the draft. Call it when the map is saved or its changes are discarded. */
void oc_recovery_clear(OcRecovery *self);

/* Takes over a draft that was left behind, which is then no longer listed. */
void oc_recovery_adopt(OcRecovery *self, const OcDraft *draft);
