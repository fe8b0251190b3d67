#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/formats/game-file.h"
#include "engine/storage/journal.h"
#include "engine/storage/matches-private.h"
#include "engine/storage/store.h"

/* Enough for the members that come before the seats. */
#define HEAD_SIZE 80

char *oc_matches_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "oceano", "matches", NULL);
}

static gboolean is_finished(const char *path)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    char head[HEAD_SIZE + 1] = "";
    gboolean finished;

    if (fd < 0)
        return FALSE;
    finished = read(fd, head, HEAD_SIZE) > 0 && strstr(head, "\"finished\": true") != NULL;
    close(fd);
    return finished;
}

static gpointer match_new(char *path, GDateTime *modified)
{
    const OcStoredMatch match = {path, modified, is_finished(path)};

    return g_memdup2(&match, sizeof match);
}

static void match_free(gpointer data)
{
    OcStoredMatch *match = data;

    g_free(match->path);
    g_date_time_unref(match->modified);
    g_free(match);
}

GPtrArray *oc_matches_list(void)
{
    g_autofree char *folder = oc_matches_folder();

    return oc_store_list(folder, OC_GAME_SUFFIX, match_new, match_free);
}

OcGame *oc_matches_load(const char *path, GError **error)
{
    g_autoptr(OcGame) game = oc_game_load(path, error);
    g_autofree char *journal = oc_store_journal_path(path);
    g_autoptr(GBytes) bytes = game != NULL ? oc_file_read(journal, NULL) : NULL;
    g_autofree char *lines = NULL;

    if (bytes == NULL || g_bytes_get_size(bytes) == 0)
        return g_steal_pointer(&game);
    lines = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (g_utf8_validate(lines, -1, NULL) && oc_journal_apply(lines, &game))
        return g_steal_pointer(&game);
    return oc_game_load(path, error); /* a damaged journal costs only what it held */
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

int oc_matches_claim(const char *path)
{
    const int fd = oc_store_lock(path);
    g_autoptr(OcGame) game = NULL;

    if (fd < 0 || lseek(fd, 0, SEEK_END) == 0)
        return fd;
    game = oc_matches_load(path, NULL);
    if ((game == NULL || oc_game_save(game, path, NULL)) && ftruncate(fd, 0) == 0)
        return fd;
    close(fd);
    errno = EIO;
    return -1;
}

gboolean oc_matches_delete(const char *path, GError **error)
{
    const int fd = oc_matches_claim(path);
    gboolean deleted;

    if (fd < 0 && errno == EWOULDBLOCK) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                            _("This match cannot be deleted while it is open in a window."));
        return FALSE;
    }
    deleted = oc_store_delete(path, error);
    oc_store_unlock(path, fd, TRUE);
    return deleted;
}

gboolean oc_matches_restore(const char *path, GError **error)
{
    return oc_store_restore(path, error);
}
