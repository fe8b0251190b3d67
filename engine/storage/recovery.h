/* The editor's recovery drafts. Each OcRecovery has a file of its own in the user's state folder,
 * so any number of editors and running copies can keep one. The user's own file is never touched.
 * Dropping the last reference finishes the writing and leaves the draft to be offered again.
 *
 *   failed  (const char *message)  a write failed; emitted in the main context, and not again
 *                                  until one has succeeded. */
#pragma once

#include <gio/gio.h>

#include "engine/map/map.h"

#define OC_TYPE_RECOVERY (oc_recovery_get_type())
G_DECLARE_FINAL_TYPE(OcRecovery, oc_recovery, OC, RECOVERY, GObject)

OcRecovery *oc_recovery_new(void);

/* Call it after each change that leaves the map unsaved; it does not wait for the disk. `origin` is
 * the file that is being edited, or NULL. */
void oc_recovery_update(OcRecovery *self, const OcMap *map, const char *origin);

/* Removes the draft, once the map is saved or its changes are discarded. */
void oc_recovery_clear(OcRecovery *self);

/* A draft that no running editor is keeping. */
typedef struct {
    char *path;
    GDateTime *modified; /* in local time */
    OcMap *map;
    char *origin; /* or NULL */
} OcDraft;

/* An array of OcDraft pointers, the latest first. */
GPtrArray *oc_drafts_list(void);

/* Makes a draft this editor's own: it is kept from now on, and no longer listed. */
void oc_recovery_adopt(OcRecovery *self, const OcDraft *draft);

/* Deletes a draft that the user does not want. */
void oc_draft_discard(const OcDraft *draft);
