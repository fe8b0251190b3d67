#include "engine/storage/async.h"

#include "engine/formats/deck-file.h"
#include "engine/formats/game-file.h"
#include "engine/formats/map-file.h"
#include "engine/formats/open.h"
#include "engine/storage/drafts.h"
#include "engine/storage/library.h"
#include "engine/storage/matches-private.h"

/* A task's data: a path, and what is to be written there or was read from there. */
typedef struct {
    char *path;
    OcMap *map;
    OcGame *game;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;

    g_free(job->path);
    g_clear_pointer(&job->map, oc_map_unref);
    g_clear_object(&job->game);
    g_free(job);
}

static GTask *task_new(Job job, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
    GTask *task = g_task_new(NULL, cancellable, callback, user_data);

    g_task_set_task_data(task, g_memdup2(&job, sizeof job), job_free);
    return task;
}

/* Runs a task that only reads, so that cancelling need not wait for it. */
static void start_reading(GTaskThreadFunc read, const char *path, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
    g_autoptr(GTask) task = task_new((Job){g_strdup(path)}, cancellable, callback, user_data);

    g_task_set_return_on_cancel(task, TRUE);
    g_task_run_in_thread(task, read);
}

static void return_pointer(GTask *task, gpointer result, GDestroyNotify free_result, GError *error)
{
    if (result != NULL)
        g_task_return_pointer(task, result, free_result);
    else
        g_task_return_error(task, error);
}

static void return_success(GTask *task, GError *error)
{
    if (error == NULL)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void load_map(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
    GError *error = NULL;
    OcMap *map = oc_map_load(((Job *)job)->path, &error);

    return_pointer(task, map, (GDestroyNotify)oc_map_unref, error);
}

void oc_map_load_async(const char *path, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
    start_reading(load_map, path, cancellable, callback, user_data);
}

OcMap *oc_map_load_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

static void load_deck(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
    GError *error = NULL;
    OcDeck *deck = oc_deck_load(((Job *)job)->path, &error);

    return_pointer(task, deck, (GDestroyNotify)oc_deck_unref, error);
}

void oc_deck_load_async(const char *path, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data)
{
    start_reading(load_deck, path, cancellable, callback, user_data);
}

OcDeck *oc_deck_load_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

static void open_either(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_autofree char *stored = oc_matches_find(job->path);
    GError *error = NULL;

    if (stored != NULL)
        job->game = oc_matches_load(stored, &error);
    else
        oc_open_map_or_game(job->path, &job->map, &job->game, &error);
    return_success(task, error);
}

void oc_open_async(const char *name, GCancellable *cancellable, GAsyncReadyCallback callback,
                   gpointer user_data)
{
    start_reading(open_either, name, cancellable, callback, user_data);
}

gboolean oc_open_finish(GAsyncResult *result, OcMap **map, OcGame **game, GError **error)
{
    Job *job = g_task_get_task_data(G_TASK(result));
    const gboolean opened = g_task_propagate_boolean(G_TASK(result), error);

    *map = opened ? g_steal_pointer(&job->map) : NULL;
    *game = opened ? g_steal_pointer(&job->game) : NULL;
    return opened;
}

static void save(gpointer owned_task, gpointer unused)
{
    g_autoptr(GTask) task = owned_task;
    const Job *job = g_task_get_task_data(task);
    GError *error = NULL;

    if (g_task_return_error_if_cancelled(task))
        return;
    if (job->map != NULL)
        oc_map_save(job->map, job->path, &error);
    else
        oc_game_save(job->game, job->path, &error);
    return_success(task, error);
}

/* One thread does all the saving, so an older version of a file never overwrites a newer one. */
static void start_saving(Job job, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
    static GThreadPool *saver;
    GTask *task = task_new(job, cancellable, callback, user_data);

    if (g_once_init_enter(&saver))
        g_once_init_leave(&saver, g_thread_pool_new(save, NULL, 1, FALSE, NULL));
    g_task_set_check_cancellable(task, FALSE);
    g_thread_pool_push(saver, task, NULL);
}

void oc_map_save_async(const OcMap *map, const char *path, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
    start_saving((Job){g_strdup(path), .map = oc_map_copy(map)}, cancellable, callback, user_data);
}

void oc_game_save_async(OcGame *game, const char *path, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
    start_saving(
        (Job){g_strdup(path), .game = oc_game_duplicate(game, oc_game_count_actions(game))},
        cancellable, callback, user_data);
}

gboolean oc_save_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

static void list_library(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
    g_task_return_pointer(task, oc_library_list(), (GDestroyNotify)g_ptr_array_unref);
}

static void list_drafts(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
    g_task_return_pointer(task, oc_drafts_list(), (GDestroyNotify)g_ptr_array_unref);
}

static void list_matches(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
    g_task_return_pointer(task, oc_matches_list(), (GDestroyNotify)g_ptr_array_unref);
}

void oc_library_list_async(GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
    start_reading(list_library, NULL, cancellable, callback, user_data);
}

void oc_drafts_list_async(GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
    start_reading(list_drafts, NULL, cancellable, callback, user_data);
}

void oc_matches_list_async(GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
    start_reading(list_matches, NULL, cancellable, callback, user_data);
}

GPtrArray *oc_list_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
