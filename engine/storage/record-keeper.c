#include "engine/storage/record-keeper.h"

#include "engine/storage/record-file.h"

struct _OcRecordKeeper {
    GObject parent_instance;
    GThreadPool *worker; /* one thread, so that requests are served in order */
    GCancellable *scanning;
    OcRecordStats *stats;
    char *player;
};

G_DEFINE_FINAL_TYPE(OcRecordKeeper, oc_record_keeper, G_TYPE_OBJECT)

static guint changed_signal, player_changed_signal, renamed_signal, failed_signal, set_aside_signal;
static OcRecordKeeper *the_keeper;

/* A request goes to the worker with a change and its arguments, and comes back with the outcome. */
typedef struct {
    OcRecordKeeper *keeper;
    OcRecordChangeFunc change; /* This is NULL to scan the saved matches. */
    OcRecordMatch *match;
    char *name, *argument;

    OcRecordStats *stats;
    char *set_aside;
    GError *error;
} Request;

static void request_free(gpointer data)
{
    Request *request = data;

    g_object_unref(request->keeper);
    g_clear_pointer(&request->match, oc_record_match_free);
    g_free(request->name);
    g_free(request->argument);
    g_clear_pointer(&request->stats, oc_record_stats_unref);
    g_free(request->set_aside);
    g_clear_error(&request->error);
    g_free(request);
}

static gboolean deliver(gpointer data)
{
    Request *request = data;
    OcRecordKeeper *self = request->keeper;

    if (request->set_aside)
        g_signal_emit(self, set_aside_signal, 0, request->set_aside);
    if (request->error) {
        g_signal_emit(self, failed_signal, 0, request->error->message);
    } else {
        g_clear_pointer(&self->stats, oc_record_stats_unref);
        self->stats = g_steal_pointer(&request->stats);
        g_signal_emit(self, changed_signal, 0);
    }
    return G_SOURCE_REMOVE;
}

static void serve(gpointer data, gpointer unused)
{
    Request *request = data;
    g_autoptr(OcRecord) record =
        request->change
            ? oc_record_update(request->change, request, &request->set_aside, &request->error)
            : oc_record_scan_saved_matches(request->keeper->scanning, &request->set_aside,
                                           &request->error);

    if (record)
        request->stats = oc_record_stats_new(record);
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, deliver, request, request_free);
}

static void submit(OcRecordKeeper *self, Request request)
{
    request.keeper = g_object_ref(self);
    g_thread_pool_push(self->worker, g_memdup2(&request, sizeof request), NULL);
}

void oc_record_keeper_refresh(OcRecordKeeper *self)
{
    submit(self, (Request){0});
}

static gboolean add_match(OcRecord *record, gpointer request)
{
    return oc_record_add_match(record, ((Request *)request)->match);
}

void oc_record_keeper_add_match(OcRecordKeeper *self, const OcRecordMatch *match)
{
    submit(self, (Request){.change = add_match, .match = oc_record_match_copy(match)});
}

static gboolean add_puzzle(OcRecord *record, gpointer data)
{
    const Request *request = data;

    return oc_record_add_puzzle(record, request->name, request->argument);
}

void oc_record_keeper_add_puzzle(OcRecordKeeper *self, const char *puzzle_id)
{
    submit(self, (Request){.change = add_puzzle,
                           .name = g_strdup(self->player),
                           .argument = g_strdup(puzzle_id)});
}

gboolean oc_record_keeper_has_puzzle(OcRecordKeeper *self, const char *puzzle_id)
{
    return self->stats && oc_record_has_puzzle(self->stats->record, self->player, puzzle_id);
}

static gboolean rename_person(OcRecord *record, gpointer data)
{
    const Request *request = data;

    return oc_record_rename(record, request->name, request->argument);
}

void oc_record_keeper_rename(OcRecordKeeper *self, const char *name, const char *new_name)
{
    submit(
        self,
        (Request){.change = rename_person, .name = g_strdup(name), .argument = g_strdup(new_name)});
    g_signal_emit(self, renamed_signal, 0, name, new_name);
}

static gboolean forget_person(OcRecord *record, gpointer request)
{
    return oc_record_forget(record, ((Request *)request)->name);
}

void oc_record_keeper_forget(OcRecordKeeper *self, const char *name)
{
    submit(self, (Request){.change = forget_person, .name = g_strdup(name)});
    g_signal_emit(self, renamed_signal, 0, name, "");
}

const OcRecordStats *oc_record_keeper_get_stats(OcRecordKeeper *self)
{
    return self->stats;
}

const char *oc_record_keeper_get_player(OcRecordKeeper *self)
{
    return self->player;
}

void oc_record_keeper_set_player(OcRecordKeeper *self, const char *name)
{
    if (g_str_equal(self->player, name))
        return;
    g_free(self->player);
    self->player = g_strdup(name);
    g_signal_emit(self, player_changed_signal, 0);
}

OcRecordKeeper *oc_record_keeper_get(void)
{
    if (!the_keeper)
        the_keeper = g_object_new(OC_TYPE_RECORD_KEEPER, NULL);
    return the_keeper;
}

void oc_record_keeper_shut_down(void)
{
    g_autoptr(OcRecordKeeper) self = g_steal_pointer(&the_keeper);

    if (!self)
        return;
    g_cancellable_cancel(self->scanning);
    g_thread_pool_free(g_steal_pointer(&self->worker), FALSE, TRUE);
}

static void oc_record_keeper_finalize(GObject *object)
{
    OcRecordKeeper *self = OC_RECORD_KEEPER(object);

    g_object_unref(self->scanning);
    g_clear_pointer(&self->stats, oc_record_stats_unref);
    g_free(self->player);
    G_OBJECT_CLASS(oc_record_keeper_parent_class)->finalize(object);
}

static void oc_record_keeper_class_init(OcRecordKeeperClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_record_keeper_finalize;
    changed_signal = g_signal_new("changed", OC_TYPE_RECORD_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    renamed_signal = g_signal_new("renamed", OC_TYPE_RECORD_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
    player_changed_signal = g_signal_new("player-changed", OC_TYPE_RECORD_KEEPER, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    failed_signal = g_signal_new("failed", OC_TYPE_RECORD_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    set_aside_signal = g_signal_new("set-aside", OC_TYPE_RECORD_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void oc_record_keeper_init(OcRecordKeeper *self)
{
    self->worker = g_thread_pool_new(serve, NULL, 1, FALSE, NULL);
    self->scanning = g_cancellable_new();
    self->player = g_strdup("");
}
