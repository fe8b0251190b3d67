/* The evaluator gives each player's chance to win, supposing that the player on turn attacks no
 * more. In the fortify phase it supposes that the strategic move has been made too. */
#pragma once

#include "engine/ai/graph/graph-evaluate.h"

/* While the three weights are 0, the worth of a position is exactly the chance to win. */
typedef struct {
    const OcNetwork *network;
    OcKernelFunc kernel;
    OcGraphEvaluator graph; /* If this has a network, it takes the place of the one above. */
    /* A lead in score adds up to this much to the worth, so that a player who is almost sure to win
     * or to lose keeps trying. */
    float lead_weight;
    /* Each territory held adds this much to the worth. */
    float territory_weight;
    /* Up to this much is added to the worth, by a hash of the position's score and `noise_seed`. */
    float noise_weight;
    guint32 noise_seed;
    guint n_evaluated;
    /* These describe the position that was evaluated last. */
    OcSurvey survey;
    OcFeatures features;
    OcActivations activations;
} OcEvaluator;

/* Prepares for positions in which the same events are in force as in `state`. */
void oc_evaluator_init(OcEvaluator *evaluator, const OcBotContext *context,
                       const OcNetwork *network, const OcState *state);

/* Makes the evaluator of a classic game use a graph network, with up to `n_guesses` guesses at each
 * objective that `state` hides. `experts` has a bit for each seat that `expert` plays. */
void oc_evaluator_use_graph(OcEvaluator *evaluator, const OcGraphNetwork *network, guint experts,
                            const OcState *state, guint n_guesses);

/* Fills in the evaluator's survey and features, without running the network. */
void oc_evaluator_describe(OcEvaluator *evaluator, const OcExpectedState *expected);

/* Gives each seat's chance to win. */
void oc_evaluate_chances(OcEvaluator *evaluator, const OcExpectedState *expected,
                         float chances[OC_MAX_PLAYERS]);

/* Returns the worth of a position to the player on turn. The searches maximise it. */
float oc_evaluate(OcEvaluator *evaluator, const OcExpectedState *expected);
