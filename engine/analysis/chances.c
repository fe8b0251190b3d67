#include "engine/analysis/chances.h"

#define ROUNDING_ERROR 1e-12

void oc_chances_add(OcChances *sum, const OcChances *part, double weight)
{
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        sum->of[p] += weight * part->of[p];
}

OcChances oc_chances_change(const OcChances *before, const OcChances *after)
{
    OcChances change = *after;

    oc_chances_add(&change, before, -1);
    return change;
}

gboolean oc_chances_are_zero(const OcChances *change)
{
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        if (ABS(change->of[p]) > ROUNDING_ERROR)
            return FALSE;
    return TRUE;
}

OcChances oc_chances_of_position(OcAppraiser *appraiser, const OcRules *rules, const OcState *state)
{
    const guint n_players = rules->setup.n_players;
    float weights[OC_MAX_PLAYERS] = {0};
    OcChances chances = {0};
    double total = 0;

    if (state->phase != OC_PHASE_OVER)
        oc_appraise_position(appraiser, state, weights);
    else if (state->winner != OC_NOBODY)
        weights[state->winner] = 1;
    else
        for (guint p = 0; p < n_players; p++)
            weights[p] = state->players[p].out ? 0 : 1;

    for (guint p = 0; p < n_players; p++)
        total += weights[p];
    for (guint p = 0; p < n_players; p++)
        chances.of[p] = weights[p] / total;
    return chances;
}
