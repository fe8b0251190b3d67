#include "engine/ai/eval/survey.h"

#include "engine/rules/cards.h"

/* A conquest goes from unlikely to likely as the force grows by this many parts. */
#define RAMP (8 * OC_PARTS)

static void count_income(OcSurvey *survey, OcPlayer player)
{
    /* A hand of this many cards is worth about this many armies. */
    static const float hands[] = {0, 0, 0, 4, 7.5F, 9.5F, 12, 15, 18};
    const OcRules *rules = survey->influence.context->rules;
    const OcState *state = &survey->expected->state;
    const OcPlayerState *own = &state->players[player];
    const OcIncome income = oc_rules_income(rules, state, player);
    const guint n_cards =
        own->n_cards + (rules->board->mode == OC_MODE_CLASSIC && player == state->player &&
                        state->conquered > 0 && !oc_cards_hand_is_full(rules, state, player));
    OcPlayerTotals *totals = &survey->totals[player];

    totals->armies = (float)(own->to_deploy + income.on_ports + income.on_tokens);
    totals->income = (float)income.to_place;
    totals->bonus = (float)income.from_continents;
    totals->cards = (n_cards < G_N_ELEMENTS(hands) ? hands[n_cards] : 2.5F * (float)n_cards) +
                    (float)own->to_deploy / 2;
    if (!own->out)
        survey->reinforcements[player] =
            (gint16)(MIN(totals->income + totals->cards, 90) * OC_PARTS);
}

static void count_armies(OcSurvey *survey, OcPlayer player)
{
    const OcInfluenceMap *influence = &survey->influence;
    const OcSet *held = &survey->expected->state.players[player].held;
    int spare = 0, active = 0, fronts = 0, first = 0, second = 0, cost = 0;

    for (guint w = 0; w < influence->context->rules->board->n_words; w++) {
        OC_WORD_FOREACH (t, w, held->words[w]) {
            const int front = oc_influence_map_is_front(influence, t);
            const int here = influence->forces[t][player];
            const int ready = front * here;

            spare += here;
            fronts += front;
            active += ready;
            second = MAX(second, MIN(first, ready));
            first = MAX(first, ready);
            cost += influence->costs[t];
        }
    }

    OcPlayerTotals *totals = &survey->totals[player];

    totals->armies +=
        (float)spare / OC_PARTS + (float)survey->expected->state.players[player].n_held;
    totals->fronts = (float)fronts;
    totals->active = (float)active / OC_PARTS;
    totals->first = (float)first / OC_PARTS;
    totals->second = (float)second / OC_PARTS;
    totals->cost = (float)cost / OC_PARTS;
}

void oc_survey_take(OcSurvey *survey, const OcExpectedState *expected)
{
    const OcState *state = &expected->state;
    const guint n_players = survey->influence.context->rules->setup.n_players;
    OcSimd gains = {0};
    OcSimd cheap_gains = {0};

    survey->expected = expected;
    survey->reinforcements = oc_simd_all(OC_NO_FORCE);
    oc_influence_map_measure(&survey->influence, expected);
    for (guint p = 0; p < n_players; p++)
        count_income(survey, (OcPlayer)p);

    /* Each chance is halved, so that those of the largest board still add up within a lane. */
    const OcSimd offsets = survey->reinforcements + RAMP / 2;
    for (guint t = 0; t < state->n_territories; t++) {
        const OcSimd margin = survey->influence.forces[t] + offsets;
        const OcSimd chances =
            (oc_simd_min(oc_simd_max(margin, (OcSimd){0}), oc_simd_all(RAMP)) >> 1) &
            ~oc_simd_only(state->territories[t].owner);

        gains += chances;
        cheap_gains += chances & oc_simd_all(-(state->territories[t].armies <= 1));
    }
    for (guint p = 0; p < n_players; p++) {
        count_armies(survey, (OcPlayer)p);
        survey->totals[p].gains = (float)gains[p] * 2 / RAMP;
        survey->totals[p].cheap_gains = (float)cheap_gains[p] * 2 / RAMP;
    }
}

OcGoalEstimate oc_survey_estimate_goal(const OcSurvey *survey, OcPlayer player,
                                       const OcSet *territories)
{
    const OcInfluenceMap *influence = &survey->influence;
    const OcSet *held = &survey->expected->state.players[player].held;
    int lacking = 0, kept = 0, cost = 0, shortfall = 0, garrison = 0;
    int entry = OC_LEAST_FORCE;
    int worst = OC_MOST_FORCE;

    for (guint w = 0; w < influence->context->rules->board->n_words; w++) {
        OC_WORD_FOREACH (t, w, territories->words[w] & ~held->words[w]) {
            const int force = influence->forces[t][player];

            lacking++;
            cost += influence->costs[t];
            entry = MAX(entry, force + influence->costs[t]);
            worst = MIN(worst, force);
            shortfall += MAX(-force, 0);
        }
        OC_WORD_FOREACH (t, w, territories->words[w] & held->words[w]) {
            kept++;
            garrison += oc_influence_map_is_front(influence, t) * influence->forces[t][player];
        }
    }
    return (OcGoalEstimate){
        .size = (float)(lacking + kept),
        .lacking = (float)lacking,
        .cost = (float)cost / OC_PARTS,
        .entry = (float)entry / OC_PARTS,
        .worst = (float)worst / OC_PARTS,
        .shortfall = (float)shortfall / OC_PARTS,
        .garrison = (float)garrison / OC_PARTS,
    };
}
