#include "engine/ai/eval/outlook.h"

#include <math.h>

#include "engine/ai/eval/network.h"
#include "engine/rules/scoring.h"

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

void oc_outlook_allow_for_ending(OcOutlook *outlook, const OcRules *rules, const OcState *state)
{
    const float ending = chance_of_ending(rules, state, outlook->players[0]);
    float chances[OC_MAX_PLAYERS] = {0};
    float doubt = 0.4F; /* A lead of this many points is e times as likely to be real as not. */

    if (ending == 0)
        return;
    for (guint i = 0; i < outlook->n_players; i++)
        if (rules->setup.goal == OC_GOAL_TOURNAMENT &&
            state->players[outlook->players[i]].objective.kind == OC_OBJECTIVE_NONE)
            doubt = 0.6F * sqrtf(state->n_territories);
    for (guint i = 0; i < outlook->n_players; i++)
        chances[i] = outlook->points[i] / doubt;
    oc_softmax(chances, outlook->n_players);
    for (guint i = 0; i < outlook->n_players; i++)
        outlook->chances[i] += ending * (chances[i] - outlook->chances[i]);
}
