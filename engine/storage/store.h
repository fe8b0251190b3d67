/* A store is a folder of files that Oceano names itself: the autosaved matches, the user's maps and
 * the editor's drafts. These are the operations that all three share. */
#pragma once

#include <gio/gio.h>

#define OC_JOURNAL_SUFFIX ".journal"
#define OC_DAMAGED_SUFFIX ".damaged"

/* Returns an unused path in the folder. Its name is the time and a random part. */
char *oc_store_new_path(const char *folder, const char *suffix);

/* Creates the folder that a path lies in. */
gboolean oc_store_prepare(const char *path, GError **error);

/* Makes an entry of a listing, and takes ownership of both arguments. It returns NULL to leave the
 * file out. */
typedef gpointer (*OcStoreEntryFunc)(char *path, GDateTime *modified);

/* Returns an entry for each ordinary file with this suffix, the most recently changed first. */
GPtrArray *oc_store_list(const char *folder, const char *suffix, OcStoreEntryFunc new_entry,
                         GDestroyNotify free_entry);

/* Deleting moves a file, with its journal, to a hidden folder beside it. It can be restored from
 * there for at least 30 days. */
gboolean oc_store_delete(const char *path, GError **error);
gboolean oc_store_restore(const char *path, GError **error);

/* A file in use has a journal beside it, which holds its latest changes and is also its lock. In
 * the functions below, `path` is the file's own path, and a `journal` of -1 stands for none. */
char *oc_store_journal_path(const char *path);

/* Returns the contents of a file's journal, or NULL if it has none. */
GBytes *oc_store_read_journal(const char *path);

/* Saves contents that could not be read in full, under a new name that ends in ".damaged". `suffix`
 * is OC_JOURNAL_SUFFIX if they are the journal's, and "" if they are the file's own. */
gboolean oc_store_keep_damaged(const char *path, const char *suffix, GBytes *contents);

/* Opens a file's journal for appending, creating it if need be, and locks it until it is closed or
 * the program ends. On failure it returns -1 and sets errno, to EWOULDBLOCK if the lock is taken.
 */
int oc_store_lock(const char *path);

void oc_store_empty_journal(const char *path, int journal);

/* Closes a journal, and removes it if the file is `up_to_date` with it. */
void oc_store_unlock(const char *path, int journal, gboolean up_to_date);
