#include "app/match/token-check.h"

#include "app/match/laying.h"
#include "app/match/signals.h"
#include "engine/analysis/laid-board.h"
#include "engine/game/nouns.h"
#include "engine/mapgen/rebalance.h"

/* The players are waiting, so the search plays half as many games as it does in the editor. */
#define STRONG_GAMES (OC_BALANCE_STRONG_GAMES / 2)

struct _OcTokenCheck {
    GObject parent_instance;

    OcGame *game;
    gboolean running;
    OcMap *judged; /* The board that the warning is for, or NULL. */
    char *warning;
    GCancellable *judging, *searching;
    double progress;
};

G_DEFINE_FINAL_TYPE(OcTokenCheck, oc_token_check, G_TYPE_OBJECT)

static guint changed_signal, found_nothing_signal;

static void on_judged(GObject *source, GAsyncResult *result, gpointer user_data)
{
    OcTokenCheck *self = user_data;
    OcBalance balance;

    /* The check may have been freed if its games were cancelled. */
    if (!oc_laid_board_check_finish(result, &balance, NULL))
        return;
    self->warning = oc_laid_board_warn(
        &balance, (const char *[]){oc_game_noun(self->game, 0), oc_game_noun(self->game, 1)});
    g_signal_emit(self, changed_signal, 0);
}

static void judge(OcTokenCheck *self)
{
    self->judging = g_cancellable_new();
    oc_laid_board_check_async(self->judged, oc_game_get_setup(self->game), self->judging, on_judged,
                              self);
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
    OcBalance balance;
    g_autoptr(OcMap) found = oc_rebalance_finish(result, &balance, &error);

    /* The check may have been freed if the search was cancelled. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    oc_token_check_cancel_search(self);
    if (!found || oc_laying_move_tokens(self->game, &oc_map_token(found, 0)) == 0)
        g_signal_emit(self, found_nothing_signal, 0);
}

static void on_progress(double fraction, gpointer user_data)
{
    OcTokenCheck *self = user_data;
    const gboolean new_tenth = (int)(fraction * 10) != (int)(self->progress * 10);

    self->progress = fraction;
    if (new_tenth)
        g_signal_emit(self, changed_signal, 0);
}

double oc_token_check_get_progress(OcTokenCheck *self)
{
    return self->progress;
}

void oc_token_check_search(OcTokenCheck *self)
{
    const OcRebalanceOptions options = {OC_BALANCE_SEED, TRUE, STRONG_GAMES};
    g_autoptr(OcBoard) board = oc_board_new(oc_game_get_map(self->game), NULL);
    g_autoptr(OcRules) rules =
        board ? oc_rules_new(board, oc_game_get_setup(self->game), NULL) : NULL;

    if (!rules) {
        g_signal_emit(self, found_nothing_signal, 0);
        return;
    }
    self->progress = 0;
    cancel(&self->searching);
    self->searching = g_cancellable_new();
    oc_rebalance_async(rules, &options, self->searching, on_progress, on_places_found, self);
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
