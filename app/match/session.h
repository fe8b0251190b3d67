/* A match being played in the window, without any widget: the game, what the person on turn has
 * chosen so far, the computer's moves, the hint, the notices and the last refusal. The widgets of
 * view.h show a session and pass their input to it.
 *
 * Signals:
 *   changed          ()                  Something to show has changed. A burst of changes gives
 *                                        one emission, before the next input event or frame.
 *   action-proposed  (const OcAction *)  A person is about to make this legal action, which may be
 *                      → gboolean        one roll of a fight or a forced move-in. A handler returns
 *                                        TRUE to veto it, and may make it later with oc_game_act().
 *                                        Laying the board and automatic passes are not proposed.
 *   hint-shown       (const OcAdvice *)  A hint has appeared.
 *   refused          ()                  A refusal has appeared.
 *   shown-changed    ()                  The game on show, the speed or the skipping has changed.
 *   failed           (const char *)      The rules refused a computer player's action, which is a
 *                                        bug. The text describes it. The computer stops playing. */
#pragma once

#include "app/match/gesture.h"
#include "app/match/laying.h"
#include "app/match/notices.h"
#include "app/match/token-check.h"
#include "app/match/turn-input.h"
#include "engine/ai/player.h"

/* The reasons for which nothing happens by itself. The session runs while none of them holds. */
typedef enum {
    OC_PAUSE_HIDDEN = 1 << 0,   /* The match is not on the screen. A new session starts so. */
    OC_PAUSE_QUESTION = 1 << 1, /* A dialog or a card is waiting for an answer. */
    OC_PAUSE_REPLAY = 1 << 2,   /* A replay is on show. */
    OC_PAUSE_NOTICE = 1 << 3,   /* A notice is waiting to be dismissed. */
} OcPauseReason;

#define OC_TYPE_MATCH_SESSION (oc_match_session_get_type())
G_DECLARE_FINAL_TYPE(OcMatchSession, oc_match_session, OC, MATCH_SESSION, GObject)

OcMatchSession *oc_match_session_new(OcGame *game);

/* Returns the match itself, even during a replay. */
OcGame *oc_match_session_get_game(OcMatchSession *self);

/* Returns the game on show: the match, or the copy of it that a replay moves through. */
OcGame *oc_match_session_get_shown(OcMatchSession *self);

/* Shows a replay's copy instead of the match, which waits meanwhile. NULL shows the match again. */
void oc_match_session_set_replay(OcMatchSession *self, OcGame *copy);
gboolean oc_match_session_is_replaying(OcMatchSession *self);

/* Returns whether a person has something to decide in the game on show. */
gboolean oc_match_session_awaits_person(OcMatchSession *self);

/* These return parts that the session owns. After changing the first two, call
 * oc_match_session_input_changed(). */
OcTurnInput *oc_match_session_get_input(OcMatchSession *self);
OcLaying *oc_match_session_get_laying(OcMatchSession *self);
OcGesture *oc_match_session_get_gesture(OcMatchSession *self);
OcTokenCheck *oc_match_session_get_token_check(OcMatchSession *self);
OcNotices *oc_match_session_get_notices(OcMatchSession *self);

/* Returns the notice on show, or NULL. No person can act until it is dismissed. */
const OcNotice *oc_match_session_get_notice(OcMatchSession *self);

/* With this set, each attack on a person waits until that person rolls their dice. */
void oc_match_session_set_defender_rolls(OcMatchSession *self, gboolean defender_rolls);

/* Returns the attack that is waiting for its defender, or NULL. */
const OcAction *oc_match_session_get_waiting_attack(OcMatchSession *self);

/* Dismisses the notice on show, or else lets the defender roll. Returns FALSE if neither waits. */
gboolean oc_match_session_go_on(OcMatchSession *self);

/* Removes the hint and the refusal, reschedules what happens by itself, and queues "changed". */
void oc_match_session_input_changed(OcMatchSession *self);

/* The first queues "changed", and the second emits it at once. */
void oc_match_session_queue_changed(OcMatchSession *self);
void oc_match_session_emit_changed(OcMatchSession *self);

/* Handles a click on a territory or, with OC_NO_TERRITORY, on the sea. `batch` is the number of
 * armies that the click would place. */
void oc_match_session_click(OcMatchSession *self, OcTerritory territory, OcCell cell, guint batch);

/* Proposes and makes a person's action, or shows why the rules refuse it. */
void oc_match_session_act(OcMatchSession *self, const OcAction *action);

/* Shows a translated sentence in place of the prompt for a few seconds. NULL does nothing. */
void oc_match_session_refuse(OcMatchSession *self, const char *reason);

/* Returns the refusal on show, or NULL. */
const char *oc_match_session_get_refusal(OcMatchSession *self);

/* Works out a hint for the game on show in a thread, and then shows it. */
void oc_match_session_ask_hint(OcMatchSession *self);
gboolean oc_match_session_is_finding_hint(OcMatchSession *self);

/* Shows advice as a hint, until the game or the person's choice next changes. */
void oc_match_session_show_hint(OcMatchSession *self, const OcAdvice *advice);

/* Returns the hint on show, or NULL. */
const OcAdvice *oc_match_session_get_hint(OcMatchSession *self);

/* Hints are allowed until this turns them off, as a puzzle does. */
void oc_match_session_set_hints_allowed(OcMatchSession *self, gboolean allowed);
gboolean oc_match_session_can_hint(OcMatchSession *self);

void oc_match_session_set_paused(OcMatchSession *self, OcPauseReason reason, gboolean paused);
gboolean oc_match_session_is_paused(OcMatchSession *self, OcPauseReason reason);

/* Sets the pace of what happens by itself: 1 is normal, 2 is twice as fast, and 0 never waits. */
void oc_match_session_set_speed(OcMatchSession *self, double speed);
double oc_match_session_get_speed(OcMatchSession *self);

/* Skipping hurries to a person's next decision or, if no person is playing, to the result. */
void oc_match_session_set_skipping(OcMatchSession *self, gboolean skipping);
gboolean oc_match_session_get_skipping(OcMatchSession *self);
