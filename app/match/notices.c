#include "app/match/notices.h"

#include "app/match/queries.h"
#include "app/match/signals.h"

struct _OcNotices {
    GObject parent_instance;

    OcGame *game;
    GQueue queue; /* It owns its OcNotices. */
    gboolean skipping;
};

G_DEFINE_FINAL_TYPE(OcNotices, oc_notices, G_TYPE_OBJECT)

static guint changed_signal;

static void add(OcNotices *self, OcNoticeKind kind, OcPlayer player, const OcReport *report)
{
    const OcNotice notice = {kind, player, report->drawn, report->closing};

    g_queue_push_tail(&self->queue, g_memdup2(&notice, sizeof notice));
    if (self->queue.length == 1)
        g_signal_emit(self, changed_signal, 0);
}

/* Returns whether a seat is played by one of several people who are still in the match. */
static gboolean shares_screen(OcGame *game, OcPlayer player)
{
    return oc_game_get_level(game, player) == OC_LEVEL_HUMAN &&
           oc_query_count_people(game, NULL) > 1;
}

static void on_acted(OcNotices *self, const OcReport *report)
{
    const gboolean over = oc_game_get_phase(self->game) == OC_PHASE_OVER;
    /* A match that is skipped, or that only the computer plays, does not wait for a click. */
    const gboolean attended = !self->skipping && oc_query_count_people(self->game, NULL) > 0;

    if (report->action.kind == OC_ACTION_TIME && oc_query_count_people(self->game, NULL) > 0)
        add(self, OC_NOTICE_TIME_UP, oc_game_get_player(self->game), report);
    if (!over && (report->drawn != OC_NO_CARD || report->hand_full) &&
        shares_screen(self->game, report->player))
        add(self, OC_NOTICE_CARD_DRAWN, report->player, report);
    if (report->closing.threshold > 0 && (over || attended))
        add(self, OC_NOTICE_CLOSING_ROLL, report->player, report);
    if (!over && report->turn_began && oc_game_get_state(self->game)->turn > 0 &&
        shares_screen(self->game, report->next))
        add(self, OC_NOTICE_TURN_BEGINS, report->next, report);
}

static void clear(OcNotices *self)
{
    g_queue_clear_full(&self->queue, g_free);
    g_signal_emit(self, changed_signal, 0);
}

const OcNotice *oc_notices_peek(OcNotices *self)
{
    return g_queue_peek_head(&self->queue);
}

void oc_notices_dismiss(OcNotices *self)
{
    g_free(g_queue_pop_head(&self->queue));
    g_signal_emit(self, changed_signal, 0);
}

void oc_notices_add_pause(OcNotices *self)
{
    const OcNotice notice = {OC_NOTICE_PAUSED, oc_game_get_player(self->game)};

    g_queue_push_head(&self->queue, g_memdup2(&notice, sizeof notice));
    g_signal_emit(self, changed_signal, 0);
}

void oc_notices_resume_match(OcNotices *self)
{
    const OcPlayer player = oc_game_get_player(self->game);

    if (oc_game_count_actions(self->game) > 0 && oc_query_turn_is_fresh(self->game) &&
        oc_game_get_phase(self->game) != OC_PHASE_OVER && shares_screen(self->game, player))
        add(self, OC_NOTICE_TURN_BEGINS, player, oc_query_last_report(self->game));
}

void oc_notices_set_skipping(OcNotices *self, gboolean skipping)
{
    self->skipping = skipping;
}

OcNotices *oc_notices_new(OcGame *game)
{
    OcNotices *self = g_object_new(OC_TYPE_NOTICES, NULL);

    self->game = g_object_ref(game);
    oc_listen(self, game, "acted", on_acted);
    oc_listen(self, game, "rewound", clear);
    return self;
}

static void oc_notices_finalize(GObject *object)
{
    g_queue_clear_full(&OC_NOTICES(object)->queue, g_free);
    g_object_unref(OC_NOTICES(object)->game);
    G_OBJECT_CLASS(oc_notices_parent_class)->finalize(object);
}

static void oc_notices_class_init(OcNoticesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_notices_finalize;
    changed_signal = oc_signal_new("changed", OC_TYPE_NOTICES, G_TYPE_NONE);
}

static void oc_notices_init(OcNotices *self)
{
}
