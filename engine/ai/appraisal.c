#include "engine/ai/appraisal.h"

#include "engine/ai/explain.h"
#include "engine/ai/odds/odds.h"
#include "engine/ai/search/planner.h"
#include "engine/rules/view.h"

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
    appraiser->options.limits = oc_level_info(level)->limits;
    return appraiser;
}

void oc_appraiser_free(OcAppraiser *appraiser)
{
    g_aligned_free(appraiser);
}

/* Without these weights, the worth of a position is exactly the chance to win. */
static void prepare(OcAppraiser *appraiser, const OcState *state)
{
    oc_search_init(&appraiser->search, &appraiser->context, state, &appraiser->options);
    appraiser->search.evaluator.lead_weight = 0;
    appraiser->search.evaluator.territory_weight = 0;
}

/* Returns the chance of the player on turn if they do nothing more in this turn. */
static float chance_at_rest(OcAppraiser *appraiser, const OcState *state)
{
    OcExpectedState expected;

    oc_expected_state_init(&expected, state);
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

    oc_expected_state_init(&expected, state);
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
    share_chances(appraiser, state, chance_in_play(appraiser, &copy), chances);
}

static float chance_after_roll(OcAppraiser *appraiser, const OcState *view, const OcAction *attack)
{
    const OcRules *rules = appraiser->context.rules;
    const OcCombatModifiers modifiers =
        oc_rules_combat_modifiers(rules, view, attack->from, attack->to);
    const guint32 defenders = view->territories[attack->to].armies;
    const OcRollOdds *roll =
        oc_odds_roll(modifiers, attack->count, MIN(defenders, modifiers.defence_dice));
    float chance = 0;

    for (guint lost = 0; lost <= roll->pairs; lost++) {
        OcState state;

        oc_state_copy(&state, view);
        state.territories[attack->from].armies -= roll->pairs - lost;
        state.territories[attack->to].armies -= lost;
        if (lost == defenders)
            oc_rules_suppose_conquest(rules, &state, attack->from, attack->to, attack->count);
        chance += chance_in_play(appraiser, &state) * (float)roll->ways[lost] / (float)roll->total;
    }
    return chance;
}

/* Returns the chance of the player on turn after some actions of theirs. */
static float chance_after(OcAppraiser *appraiser, const OcState *view, const OcAction *actions,
                          guint n_actions)
{
    OcState state;
    gboolean moved = FALSE;

    oc_state_copy(&state, view);
    for (const OcAction *action = actions; action < actions + n_actions; action++) {
        if (action->kind == OC_ACTION_ATTACK && state.territories[action->to].armies > 0)
            return chance_after_roll(appraiser, &state, action);

        /* The rules would begin the next turn after these, so they are made here. */
        moved = state.phase == OC_PHASE_FORTIFY &&
                (action->kind == OC_ACTION_MOVE || action->kind == OC_ACTION_PASS);
        if (!moved) {
            oc_rules_apply(appraiser->context.rules, &state, action, NULL);
        } else if (action->kind == OC_ACTION_MOVE) {
            state.territories[action->from].armies -= action->count;
            state.territories[action->to].armies += action->count;
        }
    }
    if (state.player != view->player) {
        float chances[OC_MAX_PLAYERS];

        oc_appraise_position(appraiser, &state, chances);
        return chances[view->player];
    }
    return moved ? chance_at_rest(appraiser, &state) : chance_in_play(appraiser, &state);
}

void oc_appraise_action(OcAppraiser *appraiser, const OcState *state, const OcAction *action,
                        float chances[OC_MAX_PLAYERS])
{
    prepare(appraiser, state);
    share_chances(appraiser, state, chance_after(appraiser, state, action, 1), chances);
}

OcAdvice oc_appraiser_advise(OcAppraiser *appraiser, const OcState *state)
{
    OcPlan plan;
    const OcOrder order = oc_planner_decide(&appraiser->context, state, &appraiser->options, &plan);

    return oc_explain(appraiser->context.rules, state, &order.action, &plan);
}

float oc_appraise_actions(OcAppraiser *appraiser, const OcState *state, const OcAction *actions,
                          guint n_actions, OcAdvice *better)
{
    OcState view;

    *better = oc_appraiser_advise(appraiser, state);
    if (n_actions == 1 && oc_action_equal(actions, &better->action))
        return 0;
    oc_view_take(appraiser->context.rules, state, state->player, &view);
    prepare(appraiser, &view);

    const float best = chance_after(appraiser, &view, &better->action, 1);
    const float played = chance_after(appraiser, &view, actions, n_actions);

    return MAX(best - played, 0);
}
