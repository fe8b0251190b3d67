#include "engine/storage/async.h"

#include "engine/formats/game-file.h"
#include "engine/storage/drafts.h"

typedef struct {
    char *path;
    OcGame *game;
} Save;

static void save_free(gpointer data)
{
    Save *save = data;

    g_free(save->path);
    g_object_unref(save->game);
    g_free(save);
}

static void save_in_thread(gpointer owned_task, gpointer unused)
{
    g_autoptr(GTask) task = owned_task;
    const Save *save = g_task_get_task_data(task);
    GError *error = NULL;

    if (g_task_return_error_if_cancelled(task))
        return;
    if (oc_game_save(save->game, save->path, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

/* One thread does all the saving, so an older version of a file never overwrites a newer one. */
void oc_game_save_async(OcGame *game, const char *path, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
    static GThreadPool *saver;
    GTask *task = g_task_new(NULL, cancellable, callback, user_data);
    Save *save = g_new(Save, 1);

    if (g_once_init_enter(&saver))
        g_once_init_leave(&saver, g_thread_pool_new(save_in_thread, NULL, 1, FALSE, NULL));
    *save = (Save){g_strdup(path), oc_game_duplicate(game, oc_game_count_actions(game))};
    g_task_set_task_data(task, save, save_free);
    g_task_set_check_cancellable(task, FALSE);
    g_thread_pool_push(saver, task, NULL);
}

gboolean oc_save_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

static void list_drafts(GTask *task, gpointer source, gpointer unused, GCancellable *cancellable)
{
    g_task_return_pointer(task, oc_drafts_list(), (GDestroyNotify)g_ptr_array_unref);
}

void oc_drafts_list_async(GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);

    g_task_run_in_thread(task, list_drafts);
}

GPtrArray *oc_list_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
