#include "engine/storage/matches-private.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/formats/game-file.h"
#include "engine/formats/open.h"
#include "engine/storage/journal.h"
#include "engine/storage/store.h"

/* A game from oc_matches_load() carries under this key what describe_source() said at the time. */
#define SOURCE_KEY "oceano-stored-source"

typedef struct {
    char *fingerprint;
    OcGameSummary *summary;
} CachedSummary;

char *oc_matches_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "oceano", "matches", NULL);
}

char *oc_matches_find(const char *path)
{
    g_autofree char *folder = oc_matches_folder();
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *own_path = g_build_filename(folder, name, NULL);
    g_autoptr(GFile) stored = g_file_new_for_path(own_path);
    g_autoptr(GFile) given = g_file_new_for_path(path);

    return g_file_equal(stored, given) ? g_steal_pointer(&own_path) : NULL;
}

/* Returns a text that changes whenever the file does. It is "" for a missing or empty file. */
static char *take_fingerprint(const char *path)
{
    struct stat info;

    if (stat(path, &info) != 0 || info.st_size == 0)
        return g_strdup("");
    return g_strdup_printf("%llu %lld %lld.%ld", (unsigned long long)info.st_ino,
                           (long long)info.st_size, (long long)info.st_ctim.tv_sec,
                           info.st_ctim.tv_nsec);
}

static void cached_summary_free(gpointer data)
{
    CachedSummary *cached = data;

    g_free(cached->fingerprint);
    g_clear_pointer(&cached->summary, oc_game_summary_unref);
    g_free(cached);
}

/* Returns a file's summary, which is read again only if the file has changed. */
static OcGameSummary *summarize(const char *path)
{
    static GMutex mutex;
    static GHashTable *cache; /* From each path to its CachedSummary. */
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    g_autofree char *fingerprint = take_fingerprint(path);

    if (cache == NULL)
        cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, cached_summary_free);

    CachedSummary *cached = g_hash_table_lookup(cache, path);

    if (cached == NULL || !g_str_equal(cached->fingerprint, fingerprint)) {
        cached = g_new(CachedSummary, 1);
        *cached = (CachedSummary){g_steal_pointer(&fingerprint), oc_game_summary_load(path, NULL)};
        g_hash_table_insert(cache, g_strdup(path), cached);
    }
    return cached->summary != NULL ? oc_game_summary_ref(cached->summary) : NULL;
}

static gpointer match_new(char *path, GDateTime *modified)
{
    const OcStoredMatch match = {path, modified};

    return g_memdup2(&match, sizeof match);
}

static void match_free(gpointer data)
{
    OcStoredMatch *match = data;

    g_free(match->path);
    g_date_time_unref(match->modified);
    g_clear_pointer(&match->summary, oc_game_summary_unref);
    g_free(match);
}

GPtrArray *oc_matches_list_unread(void)
{
    g_autofree char *folder = oc_matches_folder();

    return oc_store_list(folder, OC_GAME_SUFFIX, match_new, match_free);
}

void oc_stored_match_read(OcStoredMatch *match)
{
    match->summary = summarize(match->path);
    match->finished = match->summary != NULL && match->summary->finished;
}

/* Loads a match and applies its journal, which may be NULL. Sets `damaged` if the journal could not
 * be used in full. */
static OcGame *load_with_journal(const char *path, GBytes *journal, gboolean *damaged,
                                 GError **error)
{
    OcGame *game = oc_game_load(path, error);

    *damaged = game != NULL && journal != NULL && g_bytes_get_size(journal) > 0 &&
               !oc_journal_apply(g_bytes_get_data(journal, NULL), g_bytes_get_size(journal), &game);
    return game;
}

/* Writes what a crash left in a journal to the match's file, and empties the journal. If anything
 * fails, the journal stays as it is. */
static gboolean absorb_journal(const char *path, int fd)
{
    g_autoptr(GBytes) journal = oc_store_read_journal(path);
    gboolean damaged = FALSE;
    g_autoptr(OcGame) game =
        journal != NULL ? load_with_journal(path, journal, &damaged, NULL) : NULL;

    return game != NULL && (!damaged || oc_store_keep_damaged(path, OC_JOURNAL_SUFFIX, journal)) &&
           oc_game_save(game, path, NULL) && ftruncate(fd, 0) == 0;
}

/* A thread holds this while it has a match locked only in order to recover it. */
G_LOCK_DEFINE_STATIC(recovery);

/* Absorbs a match's journal, if it has one and no running copy is playing the match. */
static void recover(const char *path)
{
    g_autofree char *journal = oc_store_journal_path(path);

    if (!g_file_test(journal, G_FILE_TEST_EXISTS))
        return;
    G_LOCK(recovery);

    const int fd = oc_store_lock(path);

    oc_store_unlock(path, fd, fd >= 0 && (lseek(fd, 0, SEEK_END) == 0 || absorb_journal(path, fd)));
    G_UNLOCK(recovery);
}

/* Does what oc_store_lock() does, but waits for a recovery in this program to end. */
static int lock_match(const char *path)
{
    int fd = oc_store_lock(path);

    if (fd < 0 && errno == EWOULDBLOCK) {
        G_LOCK(recovery);
        G_UNLOCK(recovery);
        fd = oc_store_lock(path);
    }
    return fd;
}

/* Identifies a version of a file together with the length of a game's log. */
static char *describe_source(const char *fingerprint, OcGame *game)
{
    return g_strdup_printf("%s %u", fingerprint, oc_game_count_actions(game));
}

OcGame *oc_matches_load(const char *path, GError **error)
{
    recover(path);

    g_autofree char *fingerprint = take_fingerprint(path);
    g_autoptr(GBytes) journal = oc_store_read_journal(path);
    gboolean damaged;
    OcGame *game = load_with_journal(path, journal, &damaged, error);

    if (game != NULL)
        g_object_set_data_full(G_OBJECT(game), SOURCE_KEY, describe_source(fingerprint, game),
                               g_free);
    return game;
}

gboolean oc_open_with_journal(const char *name, OcMap **map, OcGame **game, GError **error)
{
    g_autofree char *stored = oc_matches_find(name);

    if (stored == NULL || !g_str_has_suffix(stored, OC_GAME_SUFFIX))
        return oc_open_map_or_game(name, map, game, error);
    *map = NULL;
    *game = oc_matches_load(stored, error);
    return *game != NULL;
}

static void load_in_thread(GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
    GError *error = NULL;
    OcGame *game;

    if (g_task_return_error_if_cancelled(task))
        return;
    game = oc_matches_load(path, &error);
    if (game != NULL)
        g_task_return_pointer(task, game, g_object_unref);
    else
        g_task_return_error(task, error);
}

void oc_matches_load_async(const char *path, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);

    g_task_set_task_data(task, g_strdup(path), g_free);
    g_task_run_in_thread(task, load_in_thread);
}

OcGame *oc_matches_load_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

/* The quick test holds for a game that was loaded from the file, and the slow one for any other. */
static gboolean file_holds(const char *path, OcGame *game)
{
    g_autofree char *fingerprint = take_fingerprint(path);
    g_autofree char *source = describe_source(fingerprint, game);

    if (g_strcmp0(g_object_get_data(G_OBJECT(game), SOURCE_KEY), source) == 0)
        return TRUE;

    g_autoptr(OcGame) stored = oc_game_load(path, NULL);
    g_autoptr(GBytes) theirs = stored != NULL ? oc_game_to_bytes(stored, NULL) : NULL;
    g_autoptr(GBytes) ours = oc_game_to_bytes(game, NULL);

    return theirs != NULL && ours != NULL && g_bytes_equal(theirs, ours);
}

int oc_matches_claim(const char *path, OcGame *game)
{
    const int fd = lock_match(path);
    const gboolean emptied = fd >= 0 && (lseek(fd, 0, SEEK_END) == 0 || absorb_journal(path, fd));

    if (emptied && file_holds(path, game))
        return fd;
    oc_store_unlock(path, fd, emptied);
    return -1;
}

gboolean oc_matches_delete(const char *path, GError **error)
{
    const int fd = lock_match(path);
    gboolean deleted;

    if (fd < 0 && errno == EWOULDBLOCK) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                            _("This match cannot be deleted while it is open in a window."));
        return FALSE;
    }
    deleted = oc_store_delete(path, error);
    oc_store_unlock(path, fd, fd >= 0 && lseek(fd, 0, SEEK_END) == 0);
    return deleted;
}

gboolean oc_matches_restore(const char *path, GError **error)
{
    return oc_store_restore(path, error);
}
