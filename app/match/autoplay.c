#include "app/match/autoplay.h"

#include "app/match/queries.h"
#include "app/match/signals.h"
#include "engine/ai/player.h"

#define MOST_AHEAD 512 /* The computer decides at most this many actions in advance. */
#define IDLE_MS 1100
#define LEAST_IDLE_MS 300 /* A phase that passes by itself stays readable at any speed. */
#define FORCED_MS 600
#define ROLL_MS 420
#define ROLLS_SHOWN                                                                                \
    8 /* A long fight makes several rolls at a time, to last about this many steps. */
#define SKIP_MS 30
#define SKIP_SLICE_US 40000

struct _OcAutoplay {
    GObject parent_instance;

    OcTurnInput *input;
    double speed;
    gboolean running, skipping;
    gboolean acting; /* The game's next change is one that `ahead` has already made. */
    gboolean held;   /* A handler of "action-due" has vetoed the next queued action. */
    guint timer;
    gint64 shown_at;

    OcGame *ahead;
    GQueue decided;         /* These OcActions lead from the game to `ahead`. */
    GCancellable *thinking; /* It is NULL unless the computer is thinking. */
    char *failure;          /* It describes a refused action that follows the queued ones. */
    gboolean failure_told;
};

G_DEFINE_FINAL_TYPE(OcAutoplay, oc_autoplay, G_TYPE_OBJECT)

static guint skipping_changed_signal, failed_signal, action_due_signal;

static void schedule(OcAutoplay *self);

static void forget(OcAutoplay *self)
{
    g_cancellable_cancel(self->thinking);
    g_clear_object(&self->thinking);
    g_clear_object(&self->ahead);
    g_clear_pointer(&self->failure, g_free);
    self->failure_told = FALSE;
    self->held = FALSE;
    g_queue_clear_full(&self->decided, g_free);
    g_clear_handle_id(&self->timer, g_source_remove);
}

void oc_autoplay_decide(OcAutoplay *self, const OcAction *action)
{
    g_cancellable_cancel(self->thinking);
    g_clear_object(&self->thinking);

    const OcRefusal refusal = oc_game_act(self->ahead, action);

    if (refusal == OC_ALLOWED) {
        g_queue_push_tail(&self->decided, g_memdup2(action, sizeof *action));
    } else {
        const OcLevel level = oc_turn_input_level(self->input, self->ahead);
        g_autofree char *text = oc_action_to_text(action, oc_game_get_board(self->ahead));

        self->failure = g_strdup_printf("%s: %s\n%s", oc_level_keyword(level), text,
                                        oc_refusal_message(refusal));
    }
    schedule(self);
}

static void on_advice(GObject *source, GAsyncResult *result, gpointer self)
{
    OcAdvice advice;

    /* The scheduler may have been freed if the thinking was cancelled. */
    if (oc_player_advise_finish(result, &advice, NULL))
        oc_autoplay_decide(self, &advice.action);
}

static void think(OcAutoplay *self)
{
    OcGame *game = self->input->game;

    if (self->thinking || self->failure || self->decided.length >= MOST_AHEAD)
        return;
    if (!self->ahead)
        self->ahead = oc_game_fork(game, oc_game_count_actions(game));

    const OcLevel level = oc_turn_input_level(self->input, self->ahead);

    if (level != OC_LEVEL_HUMAN) {
        self->thinking = g_cancellable_new();
        oc_player_advise_async(self->ahead, level, self->thinking, on_advice, self);
    }
}

static gboolean is_hurried(OcAutoplay *self)
{
    return self->skipping || self->speed == 0;
}

static void show_decided(OcAutoplay *self)
{
    const gint64 deadline = g_get_monotonic_time() + SKIP_SLICE_US;

    do {
        g_signal_emit(self, action_due_signal, 0, g_queue_peek_head(&self->decided), &self->held);
        if (self->held)
            return;

        g_autofree OcAction *action = g_queue_pop_head(&self->decided);

        self->acting = TRUE;
        oc_game_act(self->input->game, action);
        self->acting = FALSE;
    } while (is_hurried(self) && self->decided.length > 0 && g_get_monotonic_time() < deadline);
}

static void fight_on(OcAutoplay *self)
{
    OcTurnInput *input = self->input;
    const guint32 fewest =
        MIN(oc_query_armies(input->game, input->from), oc_query_armies(input->game, input->to));
    const guint32 rolls = self->speed == 0 ? G_MAXUINT32 : 1 + fewest / ROLLS_SHOWN;

    for (guint32 i = 0; i < rolls && input->fighting; i++)
        oc_turn_input_fight(input);
}

/* After an undo the player wants to decide again, even if there is little to decide. */
static gboolean moves_in_by_itself(OcAutoplay *self)
{
    return oc_turn_input_move_is_forced(self->input) && !oc_game_can_redo(self->input->game);
}

static gboolean tick(gpointer user_data)
{
    OcAutoplay *self = user_data;

    self->timer = 0;
    if (self->decided.length > 0)
        show_decided(self);
    else if (self->input->fighting)
        fight_on(self);
    else if (self->input->stage == OC_STAGE_DRAW)
        oc_game_settle_draw(self->input->game);
    else if (self->input->stage == OC_STAGE_IDLE)
        oc_game_pass_automatically(self->input->game);
    else if (moves_in_by_itself(self))
        oc_turn_input_move(self->input);
    schedule(self);
    return G_SOURCE_REMOVE;
}

guint oc_autoplay_pause_ms(const OcReport *shown, const OcAction *next)
{
    const OcAction *action = &shown->action;
    const gboolean repeated = next->kind == action->kind && next->to == action->to;

    switch (action->kind) {
    case OC_ACTION_PASS:
        return shown->turn_began ? 450 : 120;
    case OC_ACTION_PLACE:
        if (repeated)
            return 90;
        return shown->phase == OC_PHASE_DEPLOY ? 160 : 450;
    case OC_ACTION_ATTACK:
        if (shown->revealed >= 0)
            return 1600;
        return repeated ? ROLL_MS : 900;
    case OC_ACTION_CLAIM:
        return 250;
    case OC_ACTION_OCCUPY:
        return 500;
    default:
        return 750;
    }
}

static guint paced(OcAutoplay *self, guint ms)
{
    return self->speed > 0 ? (guint)(ms / self->speed) : 0;
}

/* Returns the milliseconds until the next automatic action, or -1 if none is ready. */
static int find_pause(OcAutoplay *self)
{
    const OcReport *shown = oc_query_last_report(self->input->game);
    const OcAction *next = g_queue_peek_head(&self->decided);

    if (next && is_hurried(self))
        return SKIP_MS;
    if (next)
        return (int)paced(self, shown ? oc_autoplay_pause_ms(shown, next) : IDLE_MS);
    if (self->input->stage == OC_STAGE_DRAW)
        return 0;
    if (self->input->fighting)
        return (int)paced(self, ROLL_MS);
    if (self->input->stage == OC_STAGE_IDLE)
        return (int)MAX(paced(self, IDLE_MS), LEAST_IDLE_MS);
    return moves_in_by_itself(self) ? (int)paced(self, FORCED_MS) : -1;
}

static void schedule(OcAutoplay *self)
{
    if (!self->running)
        return;
    if (self->input->stage == OC_STAGE_COMPUTER)
        think(self);
    else
        oc_autoplay_set_skipping(self, FALSE);
    if (self->failure && !self->failure_told && self->decided.length == 0) {
        self->failure_told = TRUE;
        g_signal_emit(self, failed_signal, 0, self->failure);
    }

    const int pause = self->timer || self->held ? -1 : find_pause(self);
    const gint64 waited = (g_get_monotonic_time() - self->shown_at) / 1000;

    /* The priority is below the redraw's, so the window paints however fast the computer plays. */
    if (pause >= 0)
        self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, (guint)MAX(pause - waited, 0),
                                         tick, self, NULL);
}

void oc_autoplay_reschedule(OcAutoplay *self)
{
    self->held = FALSE;
    g_clear_handle_id(&self->timer, g_source_remove);
    schedule(self);
}

static void game_changed(OcAutoplay *self)
{
    self->shown_at = g_get_monotonic_time();
    if (!self->acting) {
        forget(self);
        schedule(self);
    }
}

/* Skipping a phase that a person has delegated does not skip the following phase too. */
static void on_acted(OcAutoplay *self, const OcReport *report)
{
    if (report->phase == oc_game_get_phase(self->input->game))
        return;
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        if (self->input->delegated[p] >> report->phase & 1)
            oc_autoplay_set_skipping(self, FALSE);
}

void oc_autoplay_set_running(OcAutoplay *self, gboolean running)
{
    if (self->running == running)
        return;
    self->running = running;
    self->shown_at = g_get_monotonic_time();
    forget(self);
    schedule(self);
}

void oc_autoplay_set_speed(OcAutoplay *self, double speed)
{
    self->speed = speed;
    oc_autoplay_reschedule(self);
}

void oc_autoplay_set_skipping(OcAutoplay *self, gboolean skipping)
{
    if (self->skipping == skipping)
        return;
    self->skipping = skipping;
    g_signal_emit(self, skipping_changed_signal, 0);
    if (!self->acting)
        oc_autoplay_reschedule(self);
}

gboolean oc_autoplay_get_skipping(OcAutoplay *self)
{
    return self->skipping;
}

OcAutoplay *oc_autoplay_new(OcTurnInput *input)
{
    OcAutoplay *self = g_object_new(OC_TYPE_AUTOPLAY, NULL);

    self->input = input;
    g_signal_connect_object(input->game, "changed", G_CALLBACK(game_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(input->game, "acted", G_CALLBACK(on_acted), self, G_CONNECT_SWAPPED);
    return self;
}

static void oc_autoplay_dispose(GObject *object)
{
    forget(OC_AUTOPLAY(object));
    G_OBJECT_CLASS(oc_autoplay_parent_class)->dispose(object);
}

static void oc_autoplay_class_init(OcAutoplayClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_autoplay_dispose;
    skipping_changed_signal = oc_signal_new("skipping-changed", OC_TYPE_AUTOPLAY, G_TYPE_NONE);
    action_due_signal = oc_veto_signal_new("action-due", OC_TYPE_AUTOPLAY);
    failed_signal = oc_signal_new("failed", OC_TYPE_AUTOPLAY, G_TYPE_STRING);
}

static void oc_autoplay_init(OcAutoplay *self)
{
    self->speed = 1;
}
