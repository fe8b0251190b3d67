#include "engine/ai/search/evaluate.h"

#include <math.h>

#include "engine/rules/scoring.h"

/* A lead of this much score earns half of the lead weight. */
#define LARGE_LEAD 10.0F

void oc_evaluator_init(OcEvaluator *evaluator, const OcBotContext *context,
                       const OcNetwork *network, const OcState *state)
{
    evaluator->network = network;
    evaluator->kernel = oc_network_best_kernel();
    evaluator->graph.network = NULL;
    evaluator->lead_weight = 0;
    evaluator->territory_weight = 0;
    evaluator->noise_weight = 0;
    evaluator->noise_seed = 0;
    evaluator->n_evaluated = 0;
    oc_influence_map_init(&evaluator->survey.influence, context, state, OC_INFLUENCE_NEXT_TURN);
}

void oc_evaluator_use_graph(OcEvaluator *evaluator, const OcGraphNetwork *network, guint experts,
                            const OcState *state, guint n_guesses)
{
    OcExpectedState expected;

    oc_graph_evaluator_init(&evaluator->graph, network, experts);
    if (state->phase == OC_PHASE_OVER || state->phase == OC_PHASE_CHOOSE)
        return;
    oc_expected_state_init(&expected, state);
    if (state->phase != OC_PHASE_DEPLOY)
        expected.state.phase = OC_PHASE_ATTACK;
    oc_survey_take(&evaluator->survey, &expected);
    oc_graph_evaluator_guess(&evaluator->graph, &evaluator->survey, n_guesses);
}

void oc_evaluator_describe(OcEvaluator *evaluator, const OcExpectedState *expected)
{
    oc_survey_take(&evaluator->survey, expected);
    if (evaluator->survey.influence.context->rules->board->mode == OC_MODE_DUEL)
        oc_features_duel(&evaluator->survey, &evaluator->features);
    else
        oc_features_classic(&evaluator->survey, &evaluator->features);
}

static void run_network(OcEvaluator *evaluator, const OcExpectedState *expected, OcOutlook *outlook)
{
    const OcRules *rules = evaluator->survey.influence.context->rules;
    const OcFeatures *features = &evaluator->features;

    oc_evaluator_describe(evaluator, expected);
    evaluator->kernel(evaluator->network, &features->inputs, &evaluator->activations);
    *outlook = (OcOutlook){features->n_players};
    for (guint i = 0; i < features->n_players; i++) {
        outlook->players[i] = features->players[i];
        if (i < features->inputs.n_rows)
            outlook->scores[i] = outlook->chances[i] = evaluator->activations.scores[i];
        if (oc_rules_has_scores(rules))
            outlook->points[i] =
                oc_features_estimate_score(rules, &expected->state, features->players[i]);
    }
    oc_softmax(outlook->chances, outlook->n_players);
}

/* Gives the chances, and returns the lead of the player on turn over the best rival, from -1 to 1.
 */
static float estimate(OcEvaluator *evaluator, const OcExpectedState *expected,
                      float chances[OC_MAX_PLAYERS])
{
    const OcState *state = &expected->state;
    OcOutlook outlook;
    float own = 0;
    float rival = -G_MAXFLOAT;

    memset(chances, 0, OC_MAX_PLAYERS * sizeof *chances);
    if (state->phase == OC_PHASE_OVER) {
        if (state->winner != OC_NOBODY)
            chances[state->winner] = 1;
        return state->winner == state->player ? 1 : -1;
    }

    evaluator->n_evaluated++;
    if (evaluator->graph.network) {
        oc_survey_take(&evaluator->survey, expected);
        oc_graph_evaluate(&evaluator->graph, &evaluator->survey, &outlook);
    } else {
        run_network(evaluator, expected, &outlook);
    }
    oc_outlook_allow_for_ending(&outlook, evaluator->survey.influence.context->rules, state);
    for (guint i = 0; i < outlook.n_players; i++) {
        chances[outlook.players[i]] = outlook.chances[i];
        if (outlook.players[i] == state->player)
            own = outlook.scores[i];
        else
            rival = MAX(rival, outlook.scores[i]);
    }
    return (own - rival) / (fabsf(own - rival) + LARGE_LEAD);
}

void oc_evaluate_chances(OcEvaluator *evaluator, const OcExpectedState *expected,
                         float chances[OC_MAX_PLAYERS])
{
    estimate(evaluator, expected, chances);
}

float oc_evaluate(OcEvaluator *evaluator, const OcExpectedState *expected)
{
    const OcState *state = &expected->state;
    float chances[OC_MAX_PLAYERS];
    const float lead = estimate(evaluator, expected, chances);
    const guint held = lead == 1 ? state->n_territories : state->players[state->player].n_held;
    float worth = chances[state->player] + evaluator->lead_weight * lead +
                  evaluator->territory_weight * (float)held;

    if (evaluator->noise_weight > 0) {
        OcRng rng = oc_rng_new(evaluator->noise_seed, (guint64)((lead + 1) * 1e7F));

        worth += evaluator->noise_weight * (lead == 1 ? 1 : (float)oc_rng_unit(&rng));
    }
    return worth;
}
