#include "engine/ai/appraisal.h"

#include "engine/ai/bot.h"
#include "engine/ai/odds/odds.h"
#include "engine/ai/search/planner.h"
#include "engine/rules/view.h"

struct OcAppraiser {
    OcBotContext context;
    OcLevel level;
    OcSearch search;
};

OcAppraiser *oc_appraiser_new(const OcRules *rules, OcLevel level)
{
    OcAppraiser *appraiser = g_new(OcAppraiser, 1);

    oc_bot_context_init(&appraiser->context, rules);
    oc_bot_context_seed(&appraiser->context, oc_rng_new(0, 0));
    appraiser->level = level;
    return appraiser;
}

void oc_appraiser_free(OcAppraiser *appraiser)
{
    g_free(appraiser);
}

static void prepare(OcAppraiser *appraiser, const OcState *state)
{
    oc_search_init(&appraiser->search, &appraiser->context, state, appraiser->level);
    appraiser->search.judge.net = oc_search_network(appraiser->context.rules, OC_LEVEL_BEST);
    appraiser->search.judge.zeal = 0;
    appraiser->search.judge.greed = 0;
}

static float chance_at_rest(OcAppraiser *appraiser, const OcState *state)
{
    OcSketch sketch;

    oc_sketch_init(&sketch, state);
    return oc_judge_worth(&appraiser->search.judge, &sketch);
}

/* Plays on to the next choice of attack, so that every position is measured by the same search. */
static float chance_in_play(OcAppraiser *appraiser, OcState *state)
{
    for (;;) {
        OcPlan plan;

        if (state->phase == OC_PHASE_OVER || state->phase == OC_PHASE_DEPLOY ||
            state->phase == OC_PHASE_FORTIFY)
            return chance_at_rest(appraiser, state);

        const OcOrder order = oc_planner_decide(&appraiser->search, state, &plan);

        if (state->phase == OC_PHASE_ATTACK)
            return CLAMP(plan.value, 0, 1);
        oc_rules_apply(appraiser->context.rules, state, &order.action, NULL);
    }
}

/* Gives the player on turn the chance `own`, and shares the rest as the position stands. */
static void share_chances(OcAppraiser *appraiser, const OcState *state, float own,
                          float chances[OC_MAX_PLAYERS])
{
    OcSketch sketch;
    float others = 0;

    oc_sketch_init(&sketch, state);
    oc_judge_chances(&appraiser->search.judge, &sketch, chances);
    if (state->phase == OC_PHASE_OVER)
        return;
    chances[state->player] = 0;
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        others += chances[p];
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        chances[p] *= (1 - own) / others;
    chances[state->player] = own;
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
            oc_line_await_occupation(rules, &state, attack->from, attack->to, attack->count);
        chance += chance_in_play(appraiser, &state) * (float)roll->ways[lost] / (float)roll->total;
    }
    return chance;
}

static float chance_after(OcAppraiser *appraiser, const OcState *view, const OcAction *actions,
                          guint n_actions)
{
    OcState state;

    oc_state_copy(&state, view);
    for (const OcAction *action = actions; action < actions + n_actions; action++) {
        if (action->kind == OC_ACTION_ATTACK && state.territories[action->to].armies > 0)
            return chance_after_roll(appraiser, &state, action);
        if (action->kind == OC_ACTION_MOVE) {
            state.territories[action->from].armies -= action->count;
            state.territories[action->to].armies += action->count;
        } else if (state.phase != OC_PHASE_FORTIFY || action->kind != OC_ACTION_PASS) {
            oc_rules_apply(appraiser->context.rules, &state, action, NULL);
        }
    }
    return chance_in_play(appraiser, &state);
}

void oc_appraise_action(OcAppraiser *appraiser, const OcState *state, const OcAction *action,
                        float chances[OC_MAX_PLAYERS])
{
    prepare(appraiser, state);
    share_chances(appraiser, state, chance_after(appraiser, state, action, 1), chances);
}

OcAdvice oc_appraiser_advise(OcAppraiser *appraiser, const OcState *state)
{
    OcAdvice advice;

    oc_bot_advise(&appraiser->context, state, appraiser->level, &advice);
    return advice;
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
