#include "app/match/clock.h"

#include "app/match/signals.h"
#include "engine/game/match-info.h"

#define TICK_MS 200

struct _OcMatchClock {
    GObject parent_instance;

    OcMatchSession *session;
    OcGame *game;      /* The session owns it. */
    gint64 used_us;    /* This is the time used, of which the game keeps the whole seconds. */
    gint64 last_tick;  /* This is a monotonic time in microseconds. */
    guint tick_source; /* It is 0 while the clock is stopped. */
};

G_DEFINE_FINAL_TYPE(OcMatchClock, oc_match_clock, G_TYPE_OBJECT)

static guint changed_signal;

static const OcAction time_up = {.kind = OC_ACTION_TIME};

static guint get_limit(OcMatchClock *self)
{
    return oc_game_get_setup(self->game)->minutes * 60;
}

guint oc_match_clock_get_seconds_left(OcMatchClock *self)
{
    return get_limit(self) - MIN(oc_game_get_info(self->game)->elapsed, get_limit(self));
}

gboolean oc_match_clock_is_running(OcMatchClock *self)
{
    return self->tick_source != 0;
}

/* The rules allow the action only from the first turn on, once, and while the match lasts. */
static gboolean should_run(OcMatchClock *self)
{
    const OcNotice *notice = oc_match_session_get_notice(self->session);

    return !oc_match_session_is_paused(self->session, OC_PAUSE_HIDDEN | OC_PAUSE_REPLAY) &&
           !(notice && notice->kind == OC_NOTICE_PAUSED) &&
           oc_game_check(self->game, &time_up) == OC_ALLOWED;
}

static gboolean tick(gpointer user_data)
{
    OcMatchClock *self = user_data;
    const gint64 now = g_get_monotonic_time();
    const guint left = oc_match_clock_get_seconds_left(self);

    self->used_us += now - self->last_tick;
    self->last_tick = now;
    oc_game_set_elapsed(self->game, (guint)MIN(self->used_us / G_USEC_PER_SEC, get_limit(self)));
    if (oc_match_clock_get_seconds_left(self) != left)
        g_signal_emit(self, changed_signal, 0);
    if (oc_match_clock_get_seconds_left(self) == 0)
        oc_game_act(self->game, &time_up);
    return G_SOURCE_CONTINUE;
}

static void update(OcMatchClock *self)
{
    if (!should_run(self)) {
        g_clear_handle_id(&self->tick_source, g_source_remove);
    } else if (!self->tick_source) {
        self->last_tick = g_get_monotonic_time();
        self->tick_source = g_timeout_add(TICK_MS, tick, self);
    }
}

OcMatchClock *oc_match_clock_new(OcMatchSession *session)
{
    OcGame *game = oc_match_session_get_game(session);
    const OcSetup *setup = oc_game_get_setup(game);

    if (setup->goal != OC_GOAL_TOURNAMENT || setup->minutes == 0)
        return NULL;

    OcMatchClock *self = g_object_new(OC_TYPE_MATCH_CLOCK, NULL);

    self->session = g_object_ref(session);
    self->game = game;
    self->used_us = (gint64)oc_game_get_info(game)->elapsed * G_USEC_PER_SEC;
    oc_listen(self, session, "changed", update);
    update(self);
    return self;
}

static void oc_match_clock_finalize(GObject *object)
{
    OcMatchClock *self = OC_MATCH_CLOCK(object);

    g_clear_handle_id(&self->tick_source, g_source_remove);
    g_object_unref(self->session);
    G_OBJECT_CLASS(oc_match_clock_parent_class)->finalize(object);
}

static void oc_match_clock_class_init(OcMatchClockClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_match_clock_finalize;
    changed_signal = oc_signal_new("changed", OC_TYPE_MATCH_CLOCK, G_TYPE_NONE);
}

static void oc_match_clock_init(OcMatchClock *self)
{
}
