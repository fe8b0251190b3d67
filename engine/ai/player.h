/* These functions ask a computer player what it would do in a match, for its own turn or for a
 * hint. It sees only what the player on turn may see. Its thinking is limited by nodes and not by
 * time, so a position gives the same choice on every machine. */
#pragma once

#include "engine/ai/common/plan.h"
#include "engine/game/game.h"

/* A reason says why an action was chosen. */
typedef enum {
    OC_REASON_NONE,
    OC_REASON_LAY,
    OC_REASON_CLAIM,
    OC_REASON_TRADE,
    OC_REASON_UPGRADE,
    OC_REASON_PLACE_TO_WIN,
    OC_REASON_PLACE_TO_ATTACK,
    OC_REASON_PLACE_TO_DEFEND,
    OC_REASON_SAIL_TO_ATTACK,
    OC_REASON_SAIL_TO_POSITION,
    OC_REASON_STAY_MOORED,
    /* The reasons for an attack follow, with the most important first. */
    OC_REASON_ATTACK_TO_WIN,
    OC_REASON_ATTACK_TO_BLOCK,
    OC_REASON_ATTACK_TO_PLAY_ON, /* A third conquest avoids the closing roll. */
    OC_REASON_ATTACK_TO_ELIMINATE,
    OC_REASON_ATTACK_FOR_TOKEN,
    OC_REASON_ATTACK_FOR_CONTINENT,
    OC_REASON_ATTACK_TO_BREAK,
    OC_REASON_ATTACK_FOR_PORT,
    OC_REASON_ATTACK_FOR_CARD,
    OC_REASON_ATTACK_TO_GROW,
    OC_REASON_HOLD_BACK,
    OC_REASON_ADVANCE,
    OC_REASON_STAY_BEHIND,
    OC_REASON_SHARE,
    OC_REASON_FORTIFY,
    OC_REASON_END_TURN,
} OcReason;

/* Advice is a chosen action, with what a hint shows of it. It is plain data. */
typedef struct {
    OcAction action; /* It is always legal. */
    OcReason reason;
    /* These are the conquests that the player means to make in the rest of this turn, in order. If
     * the action is an attack, it is the first of them. */
    guint n_attacks;
    OcPlannedAttack attacks[OC_MAX_PLAN_ATTACKS];
    float chance; /* This estimates the chance that they all succeed. */
} OcAdvice;

/* Returns what a computer of some level would do now for the player on turn, in a game that is not
 * over. It changes nothing. */
OcAdvice oc_player_advise(OcGame *game, OcLevel level);

/* Does the same in a thread. The position is copied at once, so the game may change or go
 * meanwhile. The callback's source object is NULL. Once cancelled, it fails with
 * G_IO_ERROR_CANCELLED. */
void oc_player_advise_async(OcGame *game, OcLevel level, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
gboolean oc_player_advise_finish(GAsyncResult *result, OcAdvice *advice, GError **error);

/* Returns the armies to propose for the move into a conquered territory. It is quick enough for the
 * main thread, and leaves a guard on a token, a port or a threatened border. */
guint32 oc_suggest_move_in(const OcRules *rules, const OcState *state);

/* Returns a reason as a short translated sentence that names no place, or "" for OC_REASON_NONE. */
const char *oc_reason_message(OcReason reason);

/* Returns that sentence, with the chance of a plan that aims to win, or NULL for OC_REASON_NONE. */
char *oc_advice_explain(const OcAdvice *advice);
