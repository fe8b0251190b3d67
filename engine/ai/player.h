/* The computer players. Each sees only the view of the player on turn, and is limited by nodes
 * rather than by time, so that a position gives the same choice on every machine. */
#pragma once

#include "engine/ai/common/plan.h"
#include "engine/game/game.h"

typedef enum {
    OC_REASON_NONE,
    OC_REASON_LAY,
    OC_REASON_TRADE,
    OC_REASON_UPGRADE,
    OC_REASON_PLACE_TO_WIN,
    OC_REASON_PLACE_TO_ATTACK,
    OC_REASON_PLACE_TO_DEFEND,
    OC_REASON_SAIL_TO_ATTACK,
    OC_REASON_SAIL_TO_POSITION,
    OC_REASON_STAY_MOORED,
    /* The reasons for an attack, the weightiest first */
    OC_REASON_ATTACK_TO_WIN,
    OC_REASON_ATTACK_TO_BLOCK,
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

/* A choice, with what a hint shows of it. Plain data. */
typedef struct {
    OcAction action; /* always legal */
    OcReason reason;
    /* The conquests that the player means to make in the rest of this turn, in order. If the action
     * is an attack, it is the first of them. */
    guint n_attacks;
    OcPlannedAttack attacks[OC_MAX_PLAN_ATTACKS];
    float chance; /* an estimate that they all succeed */
} OcAdvice;

/* What a computer of some level would do now for the player on turn, in a game that is not over.
 * It changes nothing. */
OcAdvice oc_player_advise(OcGame *game, OcLevel level);

/* The same in a thread. The position is copied at once, so the game may change or go meanwhile.
 * The callback's source object is NULL. Once cancelled, it fails with G_IO_ERROR_CANCELLED. */
void oc_player_advise_async(OcGame *game, OcLevel level, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
gboolean oc_player_advise_finish(GAsyncResult *result, OcAdvice *advice, GError **error);

/* Returns the armies to propose for the move into a conquered territory. It is quick enough for the
 * main thread, and leaves a guard on a token, a port or a threatened border. */
guint32 oc_suggest_move_in(const OcRules *rules, const OcState *state);

/* Why, as a short translated sentence that names no place; "" for OC_REASON_NONE. */
const char *oc_reason_message(OcReason reason);

/* The same, with the chance of a plan that aims to win; NULL for OC_REASON_NONE. */
char *oc_advice_explain(const OcAdvice *advice);
