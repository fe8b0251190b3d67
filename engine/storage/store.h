/* What the stores of matches, maps and drafts share: a folder of files that we name ourselves. */
#pragma once

#include <gio/gio.h>

#define OC_JOURNAL_SUFFIX ".journal"

/* A path in the folder that nothing else has: the time, and a random part. */
char *oc_store_new_path(const char *folder, const char *suffix);

/* Makes the folder that a path lies in. */
gboolean oc_store_prepare(const char *path, GError **error);

/* Makes an entry of a listing, taking both arguments; NULL leaves the file out. */
typedef gpointer (*OcStoreEntryFunc)(char *path, GDateTime *modified);

/* The entries for the ordinary files with this suffix, the latest first. */
GPtrArray *oc_store_list(const char *folder, const char *suffix, OcStoreEntryFunc new_entry,
                         GDestroyNotify free_entry);

/* A deleted file waits for a month in a hidden folder beside it, and can be restored meanwhile. */
gboolean oc_store_delete(const char *path, GError **error);
gboolean oc_store_restore(const char *path, GError **error);

/* A file in use has a journal beside it, which holds its latest changes and is also its lock. */
char *oc_store_journal_path(const char *path);

/* Opens a file's journal for appending, creating it, and holds it until it is closed or the program
 * dies. Returns -1 with errno on failure: EWOULDBLOCK if somebody else holds it. */
int oc_store_lock(const char *path);

/* These two do nothing with a journal of -1. */
void oc_store_empty_journal(const char *path, int journal);

/* Closes a journal, and removes it unless it holds something that its file lacks. */
void oc_store_unlock(const char *path, int journal, gboolean up_to_date);
