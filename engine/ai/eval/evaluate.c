#include "engine/ai/eval/evaluate.h"

#include <math.h>

#include "engine/rules/scoring.h"

/* A lead of this much score earns half of the lead weight. */
#define LARGE_LEAD 10.0F

void oc_evaluator_init(OcEvaluator *evaluator, const OcBotContext *context,
                       const OcNetwork *network, const OcState *state)
{
    evaluator->network = network;
    evaluator->kernel = oc_network_best_kernel();
    evaluator->lead_weight = 0;
    evaluator->territory_weight = 0;
    evaluator->noise_weight = 0;
    evaluator->noise_seed = 0;
    evaluator->n_evaluated = 0;
    oc_influence_map_init(&evaluator->survey.influence, context, state, OC_INFLUENCE_NEXT_TURN);
}

void oc_evaluator_describe(OcEvaluator *evaluator, const OcExpectedState *expected)
{
    oc_survey_take(&evaluator->survey, expected);
    if (evaluator->survey.influence.context->rules->board->mode == OC_MODE_DUEL)
        oc_features_duel(&evaluator->survey, &evaluator->features);
    else
        oc_features_classic(&evaluator->survey, &evaluator->features);
}

/* Returns the chance that the game ends on points as soon as this turn does. */
static float chance_of_ending(const OcRules *rules, const OcState *state, OcPlayer next)
{
    const guint n = rules->setup.n_players;

    if (rules->setup.goal == OC_GOAL_TOURNAMENT)
        return state->conquered < OC_CONQUESTS_TO_FORFEIT && oc_closing_is_due(rules, state)
                   ? (float)oc_closing_chance(state->closing.threshold)
                   : 0;
    return (float)(rules->setup.goal == OC_GOAL_POINTS && state->round >= rules->setup.rounds &&
                   state->turn > 0 &&
                   (next + n - state->first) % n < (state->player + n - state->first) % n);
}

/* The network gives the chances if the game goes on. This mixes in those of its ending now, which
 * follow from the scores. */
static void allow_for_ending(const OcEvaluator *evaluator, const OcState *state, float *chances)
{
    const OcRules *rules = evaluator->survey.influence.context->rules;
    const OcFeatures *features = &evaluator->features;
    const float ending = chance_of_ending(rules, state, features->players[0]);
    float scores[OC_MAX_PLAYERS] = {0};
    float doubt = 0.4F; /* A lead of this many points is e times as likely to be real as not. */

    if (ending == 0)
        return;
    for (guint i = 0; i < features->n_players; i++)
        if (rules->setup.goal == OC_GOAL_TOURNAMENT &&
            state->players[features->players[i]].objective.kind == OC_OBJECTIVE_NONE)
            doubt = 0.6F * sqrtf(state->n_territories);
    for (guint i = 0; i < features->n_players; i++)
        scores[i] = oc_features_estimate_score(rules, state, features->players[i]) / doubt;
    oc_softmax(scores, features->n_players);
    for (guint i = 0; i < features->n_players; i++)
        chances[i] += ending * (scores[i] - chances[i]);
}

/* Gives the chances, and returns the lead of the player on turn over the best rival, from -1 to 1.
 */
static float run_network(OcEvaluator *evaluator, const OcExpectedState *expected,
                         float chances[OC_MAX_PLAYERS])
{
    const OcState *state = &expected->state;
    const OcFeatures *features = &evaluator->features;
    float scores[OC_MAX_PLAYERS] = {0};
    float own = 0;
    float rival = -G_MAXFLOAT;

    memset(chances, 0, OC_MAX_PLAYERS * sizeof *chances);
    if (state->phase == OC_PHASE_OVER) {
        if (state->winner != OC_NOBODY)
            chances[state->winner] = 1;
        return state->winner == state->player ? 1 : -1;
    }

    evaluator->n_evaluated++;
    oc_evaluator_describe(evaluator, expected);
    evaluator->kernel(evaluator->network, &features->inputs, &evaluator->activations);
    for (guint i = 0; i < features->n_players; i++) {
        if (i < features->inputs.n_rows)
            scores[i] = evaluator->activations.scores[i];
        if (features->players[i] == state->player)
            own = scores[i];
        else
            rival = MAX(rival, scores[i]);
    }
    oc_softmax(scores, features->n_players);
    allow_for_ending(evaluator, state, scores);
    for (guint i = 0; i < features->n_players; i++)
        chances[features->players[i]] = scores[i];
    return (own - rival) / (fabsf(own - rival) + LARGE_LEAD);
}

void oc_evaluate_chances(OcEvaluator *evaluator, const OcExpectedState *expected,
                         float chances[OC_MAX_PLAYERS])
{
    run_network(evaluator, expected, chances);
}

float oc_evaluate(OcEvaluator *evaluator, const OcExpectedState *expected)
{
    const OcState *state = &expected->state;
    float chances[OC_MAX_PLAYERS];
    const float lead = run_network(evaluator, expected, chances);
    const guint held = lead == 1 ? state->n_territories : state->players[state->player].n_held;
    float worth = chances[state->player] + evaluator->lead_weight * lead +
                  evaluator->territory_weight * (float)held;

    if (evaluator->noise_weight > 0) {
        OcRng rng = oc_rng_new(evaluator->noise_seed, (guint64)((lead + 1) * 1e7F));

        worth += evaluator->noise_weight * (lead == 1 ? 1 : (float)oc_rng_unit(&rng));
    }
    return worth;
}
