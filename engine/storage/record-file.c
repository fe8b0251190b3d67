#include "engine/storage/record-file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/file.h"
#include "engine/storage/matches.h"
#include "engine/storage/record-format.h"
#include "engine/storage/store.h"

char *oc_record_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "oceano", "record.oceano-record", NULL);
}

/* Waits for the record's lock and returns its descriptor; closing that releases the lock. Returns
 * -1 if the lock file cannot be made, in which case the folder cannot be written either. */
static int lock_record(const char *path)
{
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    const int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);

    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return lock;
}

static gboolean save(const OcRecord *record, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = oc_record_to_bytes(record);

    return oc_file_write(path, bytes, error);
}

static OcRecord *load(const char *path, char **set_aside, GError **error)
{
    g_autoptr(GError) failure = NULL;
    char *text;
    gsize size;

    /* The record may outgrow the size limit of oc_file_read(). */
    if (!g_file_get_contents(path, &text, &size, &failure)) {
        if (g_error_matches(failure, G_FILE_ERROR, G_FILE_ERROR_NOENT))
            return oc_record_new();
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }

    g_autoptr(GBytes) bytes = g_bytes_new_take(text, size);
    gboolean damaged;
    g_autoptr(OcRecord) record = oc_record_from_bytes(bytes, &damaged, error);
    if (!record) {
        oc_file_prefix_error(error, path);
    } else if (damaged) {
        g_autofree char *folder = g_path_get_dirname(path);
        g_autofree char *aside = oc_store_new_path(folder, "-damaged.oceano-record");
        if (!oc_file_write(aside, bytes, error) || !save(record, path, error))
            return NULL;
        if (set_aside && !*set_aside)
            *set_aside = g_steal_pointer(&aside);
    }
    return g_steal_pointer(&record);
}

OcRecord *oc_record_update(OcRecordChangeFunc change, gpointer user_data, char **set_aside,
                           GError **error)
{
    g_autofree char *path = oc_record_path();

    if (!change && !g_file_test(path, G_FILE_TEST_EXISTS))
        return oc_record_new();
    if (!oc_store_prepare(path, error))
        return NULL;

    const int lock = lock_record(path);
    OcRecord *record = load(path, set_aside, error);
    if (record && change && change(record, user_data) && !save(record, path, error))
        g_clear_pointer(&record, oc_record_unref);
    if (lock >= 0)
        close(lock);
    return record;
}

/* What a scan has found, to be added once the record is locked. */
typedef struct {
    GPtrArray *matches;    /* OcRecordMatch */
    GPtrArray *file_names; /* These name every finished match that has been read, now or earlier. */
} Scan;

static gboolean add_scan(OcRecord *record, gpointer data)
{
    const Scan *scan = data;

    for (guint i = 0; i < scan->matches->len; i++)
        oc_record_add_match(record, scan->matches->pdata[i]);
    g_hash_table_remove_all(record->scanned);
    for (guint i = 0; i < scan->file_names->len; i++)
        g_hash_table_add(record->scanned, g_strdup(scan->file_names->pdata[i]));
    return TRUE;
}

/* Returns FALSE if the match is unfinished or cannot be read, so that it is tried again later. */
static gboolean scan_file(OcStoredMatch *stored, Scan *scan)
{
    oc_stored_match_read(stored);

    g_autoptr(OcGame) game = stored->finished ? oc_matches_load(stored->path, NULL) : NULL;
    OcRecordMatch *match =
        game ? oc_record_match_new(game, g_date_time_to_unix(stored->modified)) : NULL;

    if (match)
        g_ptr_array_add(scan->matches, match);
    return game != NULL;
}

OcRecord *oc_record_scan_saved_matches(GCancellable *cancellable, char **set_aside, GError **error)
{
    g_autoptr(OcRecord) record = oc_record_update(NULL, NULL, set_aside, error);
    if (!record)
        return NULL;

    g_autoptr(GPtrArray) saved = oc_matches_list_unread();
    g_autoptr(GPtrArray) matches =
        g_ptr_array_new_with_free_func((GDestroyNotify)oc_record_match_free);
    g_autoptr(GPtrArray) file_names = g_ptr_array_new_with_free_func(g_free);
    Scan scan = {matches, file_names};
    guint n_new = 0;

    /* The list has the latest match first, and the record is quickest to fill from the oldest. */
    for (guint i = saved->len; i-- > 0;) {
        OcStoredMatch *stored = saved->pdata[i];
        g_autofree char *name = g_filename_display_basename(stored->path);
        const gboolean known = g_hash_table_contains(record->scanned, name);

        if (known || (!g_cancellable_is_cancelled(cancellable) && scan_file(stored, &scan))) {
            g_ptr_array_add(file_names, g_steal_pointer(&name));
            n_new += !known;
        }
    }
    return n_new > 0 ? oc_record_update(add_scan, &scan, set_aside, error)
                     : g_steal_pointer(&record);
}
