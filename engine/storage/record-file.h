/* The record on disk, in the user's data folder. Every change locks the record, reads it afresh and
 * replaces the file atomically, so running copies never undo one another's changes and a kill
 * leaves either the old record or the new one. These functions wait for the disk and for the lock:
 * the window calls them through record-keeper.h. */
#pragma once

#include "engine/storage/record.h"

char *oc_record_path(void);

/* Changes a record, and returns whether there is anything to save. */
typedef gboolean (*OcRecordChangeFunc)(OcRecord *record, gpointer user_data);

/* Applies `change`, which may be NULL, to the stored record and returns the result.
 *
 * A damaged file is first set aside under a new name, and what can be read of it is kept.
 * `set_aside`, if not NULL, then receives the new path. A file from a later release is an error,
 * and is left alone. */
OcRecord *oc_record_update(OcRecordChangeFunc change, gpointer user_data, char **set_aside,
                           GError **error);

/* Adds the finished matches among the saved ones that the record lacks, and returns the result.
 * Each saved match is read only once. `cancellable` stops the reading early and keeps what has been
 * read. `set_aside` is as for oc_record_update(). */
OcRecord *oc_record_scan_saved_matches(GCancellable *cancellable, char **set_aside, GError **error);
