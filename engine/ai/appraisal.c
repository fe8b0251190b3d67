#include "engine/ai/appraisal.h"

#include "engine/ai/explain.h"
#include "engine/ai/search/planner.h"

struct OcAppraiser {
    OcSearch search;
    OcBotContext context;
    OcSearchOptions options;
};

OcAppraiser *oc_appraiser_new(const OcRules *rules, OcLevel level)
{
    OcAppraiser *appraiser = g_aligned_alloc(1, sizeof(OcAppraiser), G_ALIGNOF(OcAppraiser));

    oc_bot_context_init(&appraiser->context, rules);
    oc_bot_context_seed(&appraiser->context, oc_rng_new(0, 0));
    appraiser->options = oc_search_options(rules, OC_LEVEL_BEST);
    if (level != OC_LEVEL_BEST)
        oc_search_options_lower(&appraiser->options, level);
    return appraiser;
}

void oc_appraiser_free(OcAppraiser *appraiser)
{
    g_aligned_free(appraiser);
}

/* Without these weights, the worth of a position is exactly the chance to win. */
static void prepare(OcAppraiser *appraiser, const OcState *state)
{
    OcSearchOptions options = appraiser->options;

    options.impartial = TRUE;
    oc_search_init(&appraiser->search, &appraiser->context, state, &options);
    appraiser->search.evaluator.lead_weight = 0;
    appraiser->search.evaluator.territory_weight = 0;
}

/* During the deployment, the armies in hand count as armies still to come. */
static void expect(OcExpectedState *expected, const OcState *state)
{
    oc_expected_state_init(expected, state);
    if (state->phase == OC_PHASE_DEPLOY)
        expected->state.players[state->player].to_deploy += state->reserve;
}

/* Returns the chance of the player on turn if they do nothing more in this turn. */
static float chance_at_rest(OcAppraiser *appraiser, const OcState *state)
{
    OcExpectedState expected;

    expect(&expected, state);
    return oc_evaluate(&appraiser->search.evaluator, &expected);
}

/* Returns the chance of the player on turn with good play. It plays on to the next choice of attack
 * or of strategic move, so that every position is measured by the same search. */
static float chance_in_play(OcAppraiser *appraiser, OcState *state)
{
    while (state->phase != OC_PHASE_OVER && state->turn > 0) {
        OcPlan plan;
        const OcOrder order = oc_planner_search(&appraiser->search, state, &plan);

        if (state->phase == OC_PHASE_ATTACK || state->phase == OC_PHASE_FORTIFY)
            return CLAMP(plan.value, 0, 1);
        oc_rules_apply(appraiser->context.rules, state, &order.action, NULL);
    }
    return chance_at_rest(appraiser, state);
}

/* Gives the player on turn the chance `own`, and shares the rest as the position stands. */
static void share_chances(OcAppraiser *appraiser, const OcState *state, float own,
                          float chances[OC_MAX_PLAYERS])
{
    OcExpectedState expected;
    float others = 0;

    expect(&expected, state);
    oc_evaluate_chances(&appraiser->search.evaluator, &expected, chances);
    if (state->phase == OC_PHASE_OVER)
        return;
    chances[state->player] = 0;
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        others += chances[p];
    for (guint p = 0; others > 0 && p < OC_MAX_PLAYERS; p++)
        chances[p] *= (1 - own) / others;
    chances[state->player] = others > 0 ? own : 1;
}

void oc_appraise_position(OcAppraiser *appraiser, const OcState *state,
                          float chances[OC_MAX_PLAYERS])
{
    OcState copy;

    prepare(appraiser, state);
    oc_state_copy(&copy, state);

    const float own = chance_in_play(appraiser, &copy);

    share_chances(appraiser, &copy, own, chances);
}

OcAdvice oc_appraiser_advise(OcAppraiser *appraiser, const OcState *state)
{
    OcPlan plan;
    const OcOrder order = oc_planner_decide(&appraiser->context, state, &appraiser->options, &plan);

    return oc_explain(appraiser->context.rules, state, &order.action, &plan);
}
