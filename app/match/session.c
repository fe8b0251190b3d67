#include "app/match/session.h"

#include "app/match/autoplay.h"
#include "app/match/defence.h"
#include "app/match/queries.h"
#include "app/match/signals.h"
#include "app/match/turn-clicks.h"
#include "engine/base/i18n.h"
#include "engine/game/match-info.h"

#define REFUSAL_MS 4000

struct _OcMatchSession {
    GObject parent_instance;

    OcGame *game;
    OcGame *replay; /* The copy that is on show instead of the game, or NULL. */
    GSignalGroup *shown_signals;
    OcTurnInput *input;
    OcLaying laying;
    OcGesture gesture;
    OcAutoplay *autoplay;
    OcTokenCheck *token_check;
    OcNotices *notices;
    OcDefence defence;
    OcPauseReason pauses;
    double speed;
    guint changed_source;

    char *refusal;
    guint refusal_source;

    gboolean hints_allowed;
    GCancellable *hint_search; /* It is NULL unless a hint is being worked out. */
    OcAdvice *hint;
};

G_DEFINE_FINAL_TYPE(OcMatchSession, oc_match_session, G_TYPE_OBJECT)

enum {
    CHANGED,
    ACTION_PROPOSED,
    HINT_SHOWN,
    REFUSED,
    SHOWN_CHANGED,
    FAILED,
    N_SIGNALS
};

static guint signals[N_SIGNALS];

OcGame *oc_match_session_get_game(OcMatchSession *self)
{
    return self->game;
}

OcGame *oc_match_session_get_shown(OcMatchSession *self)
{
    return self->replay ? self->replay : self->game;
}

gboolean oc_match_session_is_replaying(OcMatchSession *self)
{
    return self->replay != NULL;
}

gboolean oc_match_session_awaits_person(OcMatchSession *self)
{
    return !self->replay && !oc_notices_peek(self->notices) && !self->defence.waiting &&
           oc_turn_input_awaits_person(self->input);
}

OcNotices *oc_match_session_get_notices(OcMatchSession *self)
{
    return self->notices;
}

const OcNotice *oc_match_session_get_notice(OcMatchSession *self)
{
    return self->replay ? NULL : oc_notices_peek(self->notices);
}

OcTurnInput *oc_match_session_get_input(OcMatchSession *self)
{
    return self->input;
}

OcLaying *oc_match_session_get_laying(OcMatchSession *self)
{
    return &self->laying;
}

OcGesture *oc_match_session_get_gesture(OcMatchSession *self)
{
    return &self->gesture;
}

OcTokenCheck *oc_match_session_get_token_check(OcMatchSession *self)
{
    return self->token_check;
}

void oc_match_session_emit_changed(OcMatchSession *self)
{
    g_clear_handle_id(&self->changed_source, g_source_remove);
    g_signal_emit(self, signals[CHANGED], 0);
}

static gboolean on_changed_due(gpointer self)
{
    oc_match_session_emit_changed(self);
    return G_SOURCE_REMOVE;
}

void oc_match_session_queue_changed(OcMatchSession *self)
{
    if (!self->changed_source)
        self->changed_source = g_idle_add_full(G_PRIORITY_HIGH, on_changed_due, self, NULL);
}

static void clear_hint_and_refusal(OcMatchSession *self)
{
    g_cancellable_cancel(self->hint_search);
    g_clear_object(&self->hint_search);
    g_clear_pointer(&self->hint, g_free);
    g_clear_handle_id(&self->refusal_source, g_source_remove);
    g_clear_pointer(&self->refusal, g_free);
    oc_match_session_queue_changed(self);
}

void oc_match_session_input_changed(OcMatchSession *self)
{
    self->defence.waiting = FALSE;
    oc_autoplay_reschedule(self->autoplay);
    clear_hint_and_refusal(self);
}

static void on_refusal_expired(gpointer user_data)
{
    OcMatchSession *self = user_data;

    self->refusal_source = 0;
    clear_hint_and_refusal(self);
}

void oc_match_session_refuse(OcMatchSession *self, const char *reason)
{
    if (!reason)
        return;
    clear_hint_and_refusal(self);
    self->refusal = g_strdup(reason);
    self->refusal_source = g_timeout_add_once(REFUSAL_MS, on_refusal_expired, self);
    g_signal_emit(self, signals[REFUSED], 0);
}

const char *oc_match_session_get_refusal(OcMatchSession *self)
{
    return self->refusal;
}

static gboolean waits_for_defender(OcMatchSession *self, const OcAction *action)
{
    if (oc_autoplay_get_skipping(self->autoplay) ||
        !oc_defence_hold(&self->defence, self->input, action))
        return FALSE;
    oc_match_session_queue_changed(self);
    return TRUE;
}

static gboolean approve(const OcAction *action, gpointer user_data)
{
    OcMatchSession *self = user_data;
    gboolean vetoed = FALSE;

    if (waits_for_defender(self, action))
        return FALSE;
    g_signal_emit(self, signals[ACTION_PROPOSED], 0, action, &vetoed);
    if (vetoed)
        oc_match_session_queue_changed(self);
    return !vetoed;
}

void oc_match_session_set_defender_rolls(OcMatchSession *self, gboolean defender_rolls)
{
    self->defence.enabled = defender_rolls;
}

const OcAction *oc_match_session_get_waiting_attack(OcMatchSession *self)
{
    return self->defence.waiting && !self->replay ? &self->defence.attack : NULL;
}

gboolean oc_match_session_go_on(OcMatchSession *self)
{
    if (oc_match_session_get_notice(self))
        oc_notices_dismiss(self->notices);
    else if (oc_match_session_get_waiting_attack(self))
        oc_defence_roll(&self->defence, self->input);
    else
        return FALSE;
    /* The second click of a double click must not dismiss the next notice or place an army. */
    oc_gesture_note_phase_end(&self->gesture);
    oc_match_session_input_changed(self);
    return TRUE;
}

void oc_match_session_act(OcMatchSession *self, const OcAction *action)
{
    oc_match_session_refuse(self, oc_turn_input_act(self->input, action));
}

void oc_match_session_click(OcMatchSession *self, OcTerritory territory, OcCell cell, guint batch)
{
    const OcTurnInput *input = self->input;
    const gboolean starts_battle = oc_match_session_awaits_person(self) &&
                                   input->stage == OC_STAGE_BATTLE && !input->fighting &&
                                   territory == input->to;

    if (starts_battle ? !oc_gesture_may_attack(&self->gesture, territory)
                      : oc_gesture_is_spent(&self->gesture))
        return;

    if (oc_match_session_go_on(self))
        return;

    const char *refusal = oc_turn_click(self->input, territory, cell, batch);

    /* A warning about the battle must be seen, so a double click does not start it. */
    if (territory == input->to && !oc_turn_input_would_forfeit(input))
        oc_gesture_note_target(&self->gesture, territory);
    oc_autoplay_reschedule(self->autoplay);
    clear_hint_and_refusal(self);
    oc_match_session_refuse(self, refusal);
}

/* The reason for a placement or an attack, and the attacks planned after it, could tell the others
 * at the screen what the objective is. All such reasons are removed, so that none stands out. */
static void conceal_aims(OcAdvice *hint)
{
    const OcActionKind kind = hint->action.kind;

    if (kind == OC_ACTION_PLACE || kind == OC_ACTION_ATTACK || kind == OC_ACTION_CLAIM)
        hint->reason = OC_REASON_NONE;
    hint->n_attacks = 0;
}

void oc_match_session_show_hint(OcMatchSession *self, const OcAdvice *advice)
{
    OcAdvice *hint = g_memdup2(advice, sizeof *advice);

    clear_hint_and_refusal(self);
    self->hint = hint;
    if (oc_game_is_shared(self->game) && oc_query_has_secret_objectives(self->game))
        conceal_aims(hint);
    /* The hint takes the place of whatever the player had chosen. */
    while (oc_turn_input_cancel(self->input))
        continue;
    if (hint->action.kind == OC_ACTION_OCCUPY && !self->replay)
        oc_turn_input_set_armies(self->input, hint->action.count);
    g_signal_emit(self, signals[HINT_SHOWN], 0, hint);
}

static void on_hint_found(GObject *source, GAsyncResult *result, gpointer self)
{
    OcAdvice advice;

    /* The session may have been freed if the search was cancelled. */
    if (oc_player_advise_finish(result, &advice, NULL))
        oc_match_session_show_hint(self, &advice);
}

void oc_match_session_ask_hint(OcMatchSession *self)
{
    clear_hint_and_refusal(self);
    /* A hint that is asked for while studying a finished match did not help to play it. */
    if (!self->replay)
        oc_game_add_marks(self->game, OC_MARK_HINT);
    self->hint_search = g_cancellable_new();
    oc_player_advise_async(oc_match_session_get_shown(self), OC_LEVEL_BEST, self->hint_search,
                           on_hint_found, self);
}

gboolean oc_match_session_is_finding_hint(OcMatchSession *self)
{
    return self->hint_search != NULL;
}

const OcAdvice *oc_match_session_get_hint(OcMatchSession *self)
{
    return self->hint;
}

void oc_match_session_set_hints_allowed(OcMatchSession *self, gboolean allowed)
{
    self->hints_allowed = allowed;
    oc_match_session_queue_changed(self);
}

gboolean oc_match_session_can_hint(OcMatchSession *self)
{
    /* A hint in the replay of an unfinished match could reveal another player's cards. */
    const gboolean studying = self->replay && self->input->stage == OC_STAGE_OVER &&
                              oc_game_get_phase(self->replay) != OC_PHASE_OVER;

    return self->hints_allowed && (studying || oc_match_session_awaits_person(self));
}

void oc_match_session_set_paused(OcMatchSession *self, OcPauseReason reason, gboolean paused)
{
    self->pauses = paused ? self->pauses | reason : self->pauses & ~reason;
    oc_autoplay_set_running(self->autoplay, self->pauses == 0);
    oc_token_check_set_running(self->token_check, !(self->pauses & OC_PAUSE_HIDDEN));
    if (paused && reason == OC_PAUSE_HIDDEN)
        clear_hint_and_refusal(self);
    oc_match_session_queue_changed(self);
}

gboolean oc_match_session_is_paused(OcMatchSession *self, OcPauseReason reason)
{
    return (self->pauses & reason) != 0;
}

static void emit_shown_changed(OcMatchSession *self)
{
    oc_notices_set_skipping(self->notices, oc_autoplay_get_skipping(self->autoplay));
    g_signal_emit(self, signals[SHOWN_CHANGED], 0);
    oc_match_session_queue_changed(self);
}

void oc_match_session_set_replay(OcMatchSession *self, OcGame *copy)
{
    oc_autoplay_set_skipping(self->autoplay, FALSE);
    g_set_object(&self->replay, copy);
    g_signal_group_set_target(self->shown_signals, oc_match_session_get_shown(self));
    oc_match_session_set_paused(self, OC_PAUSE_REPLAY, copy != NULL);
    clear_hint_and_refusal(self);
    emit_shown_changed(self);
}

void oc_match_session_set_speed(OcMatchSession *self, double speed)
{
    self->speed = speed;
    oc_autoplay_set_speed(self->autoplay, speed);
    emit_shown_changed(self);
}

double oc_match_session_get_speed(OcMatchSession *self)
{
    return self->speed;
}

void oc_match_session_set_skipping(OcMatchSession *self, gboolean skipping)
{
    self->defence.waiting = FALSE;
    oc_autoplay_set_skipping(self->autoplay, skipping);
}

gboolean oc_match_session_get_skipping(OcMatchSession *self)
{
    return oc_autoplay_get_skipping(self->autoplay);
}

static void on_phase_changed(OcMatchSession *self)
{
    oc_gesture_note_phase_end(&self->gesture);
}

static void on_game_changed(OcMatchSession *self)
{
    self->defence.waiting = self->defence.rolled = FALSE;
}

static void on_notices_changed(OcMatchSession *self)
{
    const gboolean has_notice = oc_notices_peek(self->notices) != NULL;

    oc_match_session_set_paused(self, OC_PAUSE_NOTICE, has_notice);
    if (has_notice)
        oc_autoplay_set_skipping(self->autoplay, FALSE);
}

static void on_autoplay_failed(OcMatchSession *self, const char *description)
{
    g_signal_emit(self, signals[FAILED], 0, description);
}

static void on_no_fairer_places(OcMatchSession *self)
{
    oc_match_session_refuse(self, _("No fairer places were found."));
}

OcMatchSession *oc_match_session_new(OcGame *game)
{
    OcMatchSession *self = g_object_new(OC_TYPE_MATCH_SESSION, NULL);

    self->game = g_object_ref(game);
    self->input = oc_turn_input_new(game);
    self->autoplay = oc_autoplay_new(self->input);
    self->token_check = oc_token_check_new(game);
    self->notices = oc_notices_new(game);
    oc_listen(self, self->notices, "changed", on_notices_changed);
    oc_listen(self, self->autoplay, "action-due", waits_for_defender);
    oc_listen(self, game, "changed", on_game_changed);
    oc_turn_input_set_approver(self->input, approve, self);
    g_signal_group_set_target(self->shown_signals, game);
    g_signal_connect_object(game, "phase-changed", G_CALLBACK(on_phase_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->autoplay, "skipping-changed", G_CALLBACK(emit_shown_changed),
                             self);
    g_signal_connect_swapped(self->autoplay, "failed", G_CALLBACK(on_autoplay_failed), self);
    g_signal_connect_swapped(self->token_check, "changed",
                             G_CALLBACK(oc_match_session_queue_changed), self);
    g_signal_connect_swapped(self->token_check, "found-nothing", G_CALLBACK(on_no_fairer_places),
                             self);
    return self;
}

static void oc_match_session_finalize(GObject *object)
{
    OcMatchSession *self = OC_MATCH_SESSION(object);

    clear_hint_and_refusal(self);
    g_clear_handle_id(&self->changed_source, g_source_remove);
    g_object_unref(self->shown_signals);
    g_object_unref(self->notices);
    g_object_unref(self->token_check);
    g_object_unref(self->autoplay);
    oc_turn_input_free(self->input);
    g_clear_object(&self->replay);
    g_object_unref(self->game);
    G_OBJECT_CLASS(oc_match_session_parent_class)->finalize(object);
}

static void oc_match_session_class_init(OcMatchSessionClass *klass)
{
    const GType type = G_TYPE_FROM_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_match_session_finalize;
    signals[CHANGED] = oc_signal_new("changed", type, G_TYPE_NONE);
    signals[HINT_SHOWN] = oc_signal_new("hint-shown", type, G_TYPE_POINTER);
    signals[REFUSED] = oc_signal_new("refused", type, G_TYPE_NONE);
    signals[SHOWN_CHANGED] = oc_signal_new("shown-changed", type, G_TYPE_NONE);
    signals[FAILED] = oc_signal_new("failed", type, G_TYPE_STRING);
    signals[ACTION_PROPOSED] = oc_veto_signal_new("action-proposed", type);
}

static void oc_match_session_init(OcMatchSession *self)
{
    self->pauses = OC_PAUSE_HIDDEN;
    self->speed = 1;
    self->hints_allowed = TRUE;
    self->shown_signals = g_signal_group_new(OC_TYPE_GAME);
    g_signal_group_connect_swapped(self->shown_signals, "changed",
                                   G_CALLBACK(clear_hint_and_refusal), self);
}
