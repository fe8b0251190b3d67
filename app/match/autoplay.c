#include "app/match/autoplay.h"

#include "app/match/position.h"
#include "engine/ai/player.h"

#define MOST_AHEAD 512 /* actions */
#define IDLE_MS 1100
#define LEAST_IDLE_MS 300 /* a phase that passes by itself is seen to, at any speed */
#define FORCED_MS 600
#define ROLL_MS 420
#define ROLLS_SHOWN 8 /* a long fight makes several rolls at a time */
#define SKIP_MS 30
#define SKIP_SLICE_US 40000

struct _OcAutoplay {
    GObject parent_instance;

    OcPlay *play;
    double speed;
    gboolean running, skipping;
    gboolean acting; /* the game's next change is one that `ahead` has already made */
    guint timer;
    gint64 shown_at;

    OcGame *ahead;
    GQueue decided;         /* OcAction: what leads from the game to `ahead` */
    GCancellable *thinking; /* or NULL */
};

G_DEFINE_FINAL_TYPE(OcAutoplay, oc_autoplay, G_TYPE_OBJECT)

static guint changed_signal;

static void schedule(OcAutoplay *self);

static void forget(OcAutoplay *self)
{
    g_cancellable_cancel(self->thinking);
    g_clear_object(&self->thinking);
    g_clear_object(&self->ahead);
    g_queue_clear_full(&self->decided, g_free);
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void thought(GObject *source, GAsyncResult *result, gpointer user_data)
{
    OcAutoplay *self = user_data;
    OcAdvice advice;

    /* Once cancelled, the pacer may be gone. */
    if (!oc_player_advise_finish(result, &advice, NULL))
        return;
    g_clear_object(&self->thinking);
    oc_game_act(self->ahead, &advice.action);
    g_queue_push_tail(&self->decided, g_memdup2(&advice.action, sizeof advice.action));
    schedule(self);
}

static void think(OcAutoplay *self)
{
    OcGame *game = self->play->game;

    if (self->thinking || self->decided.length >= MOST_AHEAD)
        return;
    if (!self->ahead)
        self->ahead = oc_game_fork(game, oc_game_count_actions(game));

    const OcLevel level = oc_play_level(self->play, self->ahead);

    if (level != OC_LEVEL_HUMAN) {
        self->thinking = g_cancellable_new();
        oc_player_advise_async(self->ahead, level, self->thinking, thought, self);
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
        g_autofree OcAction *action = g_queue_pop_head(&self->decided);

        self->acting = TRUE;
        oc_game_act(self->play->game, action);
        self->acting = FALSE;
    } while (is_hurried(self) && self->decided.length > 0 && g_get_monotonic_time() < deadline);
}

static void fight_on(OcAutoplay *self)
{
    OcPlay *play = self->play;
    const guint32 fewest =
        MIN(oc_position_armies(play->game, play->from), oc_position_armies(play->game, play->to));
    const guint32 rolls = self->speed == 0 ? G_MAXUINT32 : 1 + fewest / ROLLS_SHOWN;

    for (guint32 i = 0; i < rolls && play->fighting; i++)
        oc_play_fight(play);
}

/* After an undo the player wants to decide again, even if there is little to decide. */
static gboolean moves_in_by_itself(OcAutoplay *self)
{
    return oc_play_move_is_forced(self->play) && !oc_game_can_redo(self->play->game);
}

static gboolean tick(gpointer user_data)
{
    OcAutoplay *self = user_data;

    self->timer = 0;
    if (self->decided.length > 0)
        show_decided(self);
    else if (self->play->fighting)
        fight_on(self);
    else if (self->play->stage == OC_STAGE_IDLE)
        oc_game_pass_automatically(self->play->game);
    else if (moves_in_by_itself(self))
        oc_play_move(self->play);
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
        return repeated ? ROLL_MS : 700;
    case OC_ACTION_OCCUPY:
        return 400;
    default:
        return 750;
    }
}

static guint paced(OcAutoplay *self, guint ms)
{
    return self->speed > 0 ? (guint)(ms / self->speed) : 0;
}

/* How long the present position stays on show, or -1 for as long as it takes. */
static int find_pause(OcAutoplay *self)
{
    const OcReport *shown = oc_position_last_report(self->play->game);
    const OcAction *next = g_queue_peek_head(&self->decided);

    if (next && is_hurried(self))
        return SKIP_MS;
    if (next)
        return (int)paced(self, shown ? oc_autoplay_pause_ms(shown, next) : IDLE_MS);
    if (self->play->fighting)
        return (int)paced(self, ROLL_MS);
    if (self->play->stage == OC_STAGE_IDLE)
        return (int)MAX(paced(self, IDLE_MS), LEAST_IDLE_MS);
    return moves_in_by_itself(self) ? (int)paced(self, FORCED_MS) : -1;
}

static void schedule(OcAutoplay *self)
{
    if (!self->running)
        return;
    if (self->play->stage == OC_STAGE_COMPUTER)
        think(self);
    else
        oc_autoplay_set_skipping(self, FALSE);

    const int pause = self->timer ? -1 : find_pause(self);
    const gint64 waited = (g_get_monotonic_time() - self->shown_at) / 1000;

    /* Below the redraw, so that the window keeps painting however fast the computer plays. */
    if (pause >= 0)
        self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, (guint)MAX(pause - waited, 0),
                                         tick, self, NULL);
}

void oc_autoplay_wake(OcAutoplay *self)
{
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

/* Skipping the deployment does not skip the first turns too. */
static void phase_changed(OcAutoplay *self)
{
    const OcReport *report = oc_position_last_report(self->play->game);

    if (report && report->phase == OC_PHASE_DEPLOY && report->turn_began && self->play->delegated &&
        oc_game_get_phase(self->play->game) != OC_PHASE_DEPLOY)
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
    oc_autoplay_wake(self);
}

void oc_autoplay_set_skipping(OcAutoplay *self, gboolean skipping)
{
    if (self->skipping == skipping)
        return;
    self->skipping = skipping;
    g_signal_emit(self, changed_signal, 0);
    if (!self->acting)
        oc_autoplay_wake(self);
}

gboolean oc_autoplay_get_skipping(OcAutoplay *self)
{
    return self->skipping;
}

OcAutoplay *oc_autoplay_new(OcPlay *play)
{
    OcAutoplay *self = g_object_new(OC_TYPE_AUTOPLAY, NULL);

    self->play = play;
    g_signal_connect_object(play->game, "changed", G_CALLBACK(game_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(play->game, "phase-changed", G_CALLBACK(phase_changed), self,
                            G_CONNECT_SWAPPED);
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
    changed_signal = g_signal_new("changed", OC_TYPE_AUTOPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void oc_autoplay_init(OcAutoplay *self)
{
    self->speed = 1;
}
