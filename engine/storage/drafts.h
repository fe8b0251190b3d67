/* The drafts of maps that editors left behind with unsaved changes, to be offered again. recovery.h
 * writes them. */
#pragma once

#include <gio/gio.h>

#include "engine/map/map.h"

typedef struct {
    char *path;
    GDateTime *modified; /* In local time. */
    OcMap *map;
    char *origin; /* The file that was being edited, or NULL. */
    guint serial; /* A later draft of one editor has a higher number. The first release wrote 0. */
} OcDraft;

/* Returns an array of OcDraft pointers, the latest first. It leaves out drafts that a running
 * editor is keeping, and those that cannot be read, which stay on the disk. */
GPtrArray *oc_drafts_list(void);

/* Deletes a draft that the user does not want. */
void oc_draft_discard(const OcDraft *draft);
