#include "engine/storage/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/file.h"
#include "engine/base/i18n.h"

#define DELETED_FOLDER ".deleted"
#define DAYS_TO_KEEP_DELETED 30

typedef struct {
    char *path;
    gint64 modified; /* The unit is microseconds since 1970. */
} Found;

char *oc_store_new_path(const char *folder, const char *suffix)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%Y%m%d-%H%M%S");
    g_autofree char *unique = g_uuid_string_random();

    return g_strdup_printf("%s/%s-%.8s%s", folder, time, unique, suffix);
}

gboolean oc_store_prepare(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);

    return g_mkdir_with_parents(folder, S_IRWXU) == 0 || oc_file_fail_to_save(path, errno, error);
}

/* Removes the files whose names begin with `prefix` and that have not changed for `days` days. */
static void sweep(const char *folder, const char *prefix, int days)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    const gint64 deadline = (g_get_real_time() - days * G_TIME_SPAN_DAY) / G_USEC_PER_SEC;

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        struct stat info;

        if (g_str_has_prefix(name, prefix) && lstat(path, &info) == 0 && info.st_ctime < deadline)
            unlink(path);
    }
}

static int compare_latest_first(gconstpointer a, gconstpointer b)
{
    const Found *first = a;
    const Found *second = b;

    if (first->modified != second->modified)
        return first->modified > second->modified ? -1 : 1;
    return strcmp(second->path, first->path);
}

GPtrArray *oc_store_list(const char *folder, const char *suffix, OcStoreEntryFunc new_entry,
                         GDestroyNotify free_entry)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(Found));
    GPtrArray *entries = g_ptr_array_new_with_free_func(free_entry);

    sweep(folder, OC_TEMPORARY_PREFIX, 1);
    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        struct stat info;

        if (*name != '.' && g_str_has_suffix(name, suffix) && stat(path, &info) == 0 &&
            S_ISREG(info.st_mode)) {
            const Found found = {g_steal_pointer(&path),
                                 CLAMP(info.st_mtim.tv_sec, 0, G_MAXUINT32) * G_USEC_PER_SEC +
                                     info.st_mtim.tv_nsec / 1000};

            g_array_append_val(files, found);
        }
    }
    g_array_sort(files, compare_latest_first);
    for (guint i = 0; i < files->len; i++) {
        const Found *found = &g_array_index(files, Found, i);
        gpointer entry = new_entry(
            found->path, g_date_time_new_from_unix_local(found->modified / G_USEC_PER_SEC));

        if (entry != NULL)
            g_ptr_array_add(entries, entry);
    }
    return entries;
}

static char *deleted_path(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);

    return g_build_filename(folder, DELETED_FOLDER, name, NULL);
}

/* Renames a file, and its journal if it has one. Returns FALSE with errno on failure. */
static gboolean move_with_journal(const char *from, const char *to)
{
    g_autofree char *journal_from = oc_store_journal_path(from);
    g_autofree char *journal_to = oc_store_journal_path(to);

    if (rename(from, to) != 0)
        return FALSE;
    rename(journal_from, journal_to);
    return TRUE;
}

gboolean oc_store_delete(const char *path, GError **error)
{
    g_autofree char *deleted = deleted_path(path);
    g_autofree char *folder = g_path_get_dirname(deleted);
    g_autofree char *name = g_filename_display_name(path);
    int failure;

    sweep(folder, "", DAYS_TO_KEEP_DELETED);
    if (g_mkdir_with_parents(folder, S_IRWXU) == 0 && move_with_journal(path, deleted))
        return TRUE;
    failure = errno;
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(failure), _("Cannot delete “%s”. %s"),
                name, oc_file_describe_errno(failure));
    return FALSE;
}

gboolean oc_store_restore(const char *path, GError **error)
{
    g_autofree char *deleted = deleted_path(path);
    g_autofree char *name = g_filename_display_name(path);
    int failure = EEXIST;

    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        if (move_with_journal(deleted, path))
            return TRUE;
        failure = errno;
    }
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(failure), _("Cannot restore “%s”. %s"),
                name, oc_file_describe_errno(failure));
    return FALSE;
}

char *oc_store_journal_path(const char *path)
{
    return g_strconcat(path, OC_JOURNAL_SUFFIX, NULL);
}

GBytes *oc_store_read_journal(const char *path)
{
    g_autofree char *journal = oc_store_journal_path(path);
    char *contents = NULL;
    gsize size = 0;

    /* A long session's journal may exceed the limit on other files. */
    if (!g_file_test(journal, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(journal, &contents, &size, NULL))
        return NULL;
    return g_bytes_new_take(contents, size);
}

gboolean oc_store_keep_damaged(const char *path, const char *suffix, GBytes *contents)
{
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
    g_autofree char *kept = g_strdup_printf("%s%s-%.8s" OC_DAMAGED_SUFFIX, path, suffix, checksum);

    return oc_file_write(kept, contents, NULL);
}

int oc_store_lock(const char *path)
{
    g_autofree char *journal = oc_store_journal_path(path);

    for (;;) {
        const int fd = open(journal, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
        struct stat info;

        if (fd < 0)
            return -1;
        /* A disk that has no locks is used without them. */
        if (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            close(fd);
            errno = EWOULDBLOCK;
            return -1;
        }
        if (fstat(fd, &info) != 0 || info.st_nlink > 0)
            return fd;
        close(fd); /* The last holder removed the journal after it was opened here. */
    }
}

static void remove_journal(const char *path)
{
    g_autofree char *journal = oc_store_journal_path(path);

    unlink(journal);
}

void oc_store_empty_journal(const char *path, int journal)
{
    if (journal >= 0 && ftruncate(journal, 0) != 0)
        remove_journal(path);
}

void oc_store_unlock(const char *path, int journal, gboolean up_to_date)
{
    if (journal < 0)
        return;
    if (up_to_date)
        remove_journal(path);
    close(journal);
}
