#include "app/match/token-check.h"

#include "app/match/laying.h"
#include "app/match/signals.h"
#include "engine/analysis/balance-report.h"
#include "engine/mapgen/token-search.h"

struct _OcTokenCheck {
    GObject parent_instance;

    OcGame *game;
    gboolean running;
    OcMap *judged; /* The board that the warning is for, or NULL. */
    char *warning;
    GCancellable *judging, *searching;
};

G_DEFINE_FINAL_TYPE(OcTokenCheck, oc_token_check, G_TYPE_OBJECT)

static guint changed_signal, found_nothing_signal;

/* What the thread needs, copied so that the game may change meanwhile. */
typedef struct {
    OcMap *map;
    char *names[2];
} Question;

static void free_question(gpointer data)
{
    Question *question = data;

    oc_map_unref(question->map);
    g_free(question->names[0]);
    g_free(question->names[1]);
    g_free(question);
}

static void judge_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Question *question = data;

    g_task_return_pointer(
        task, oc_balance_warn_laid(question->map, (const char *const *)question->names), g_free);
}

static void on_judged(GObject *source, GAsyncResult *result, gpointer user_data)
{
    OcTokenCheck *self = user_data;
    char *warning = g_task_propagate_pointer(G_TASK(result), NULL);

    /* A cancelled task gives no warning, and then the check may have been freed. */
    if (!warning)
        return;
    self->warning = warning;
    g_signal_emit(self, changed_signal, 0);
}

static void judge(OcTokenCheck *self)
{
    Question *question = g_new(Question, 1);

    self->judging = g_cancellable_new();
    question->map = oc_map_ref(self->judged);
    for (OcPlayer player = 0; player < 2; player++)
        question->names[player] = g_strdup(oc_game_get_name(self->game, player));

    g_autoptr(GTask) task = g_task_new(NULL, self->judging, on_judged, self);

    g_task_set_task_data(task, question, free_question);
    g_task_run_in_thread(task, judge_in_thread);
}

static void cancel(GCancellable **cancellable)
{
    g_cancellable_cancel(*cancellable);
    g_clear_object(cancellable);
}

static void forget(OcTokenCheck *self)
{
    cancel(&self->judging);
    cancel(&self->searching);
    g_clear_pointer(&self->judged, oc_map_unref);
    g_clear_pointer(&self->warning, g_free);
}

static void update(OcTokenCheck *self)
{
    const OcLay *lay = oc_game_get_lay(self->game);
    const gboolean wanted = self->running && lay && lay->step == OC_LAY_TOKENS;
    const OcMap *map = wanted ? oc_game_get_map(self->game) : NULL;

    if (map == self->judged)
        return;
    forget(self);
    if (map) {
        self->judged = oc_map_ref(map);
        judge(self);
    }
    g_signal_emit(self, changed_signal, 0);
}

void oc_token_check_set_running(OcTokenCheck *self, gboolean running)
{
    self->running = running;
    update(self);
}

const char *oc_token_check_get_warning(OcTokenCheck *self)
{
    return self->warning;
}

static void on_places_found(GObject *source, GAsyncResult *result, gpointer user_data)
{
    OcTokenCheck *self = user_data;
    g_autoptr(GError) error = NULL;
    OcCell places[OC_TOKENS];
    const gboolean found = oc_tokens_try_out_finish(result, places, &error);

    /* The check may have been freed if the search was cancelled. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    oc_token_check_cancel_search(self);
    if (!found || oc_laying_move_tokens(self->game, places) == 0)
        g_signal_emit(self, found_nothing_signal, 0);
}

void oc_token_check_search(OcTokenCheck *self)
{
    cancel(&self->searching);
    self->searching = g_cancellable_new();
    oc_tokens_try_out_async(oc_game_get_map(self->game), self->searching, on_places_found, self);
    g_signal_emit(self, changed_signal, 0);
}

void oc_token_check_cancel_search(OcTokenCheck *self)
{
    cancel(&self->searching);
    g_signal_emit(self, changed_signal, 0);
}

gboolean oc_token_check_is_searching(OcTokenCheck *self)
{
    return self->searching != NULL;
}

OcTokenCheck *oc_token_check_new(OcGame *game)
{
    OcTokenCheck *self = g_object_new(OC_TYPE_TOKEN_CHECK, NULL);

    self->game = g_object_ref(game);
    oc_listen(self, game, "changed", update);
    return self;
}

static void oc_token_check_finalize(GObject *object)
{
    OcTokenCheck *self = OC_TOKEN_CHECK(object);

    forget(self);
    g_object_unref(self->game);
    G_OBJECT_CLASS(oc_token_check_parent_class)->finalize(object);
}

static void oc_token_check_class_init(OcTokenCheckClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_token_check_finalize;
    changed_signal = oc_signal_new("changed", OC_TYPE_TOKEN_CHECK, G_TYPE_NONE);
    found_nothing_signal = oc_signal_new("found-nothing", OC_TYPE_TOKEN_CHECK, G_TYPE_NONE);
}

static void oc_token_check_init(OcTokenCheck *self)
{
}
