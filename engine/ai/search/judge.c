#include "engine/ai/search/judge.h"

/* The lead in score at which zeal has half of its effect. */
#define LARGE_LEAD 10.0F

void oc_judge_init(OcJudge *judge, const OcRules *rules, const OcNet *net, const OcState *state)
{
    judge->net = net;
    judge->zeal = 0;
    judge->greed = 0;
    judge->noise_seed = 0;
    judge->n_judged = 0;
    oc_field_init(&judge->survey.field, rules, state, TRUE);
}

/* Returns the lead of the player on turn over the best of the others, from -1 to 1. */
static float weigh(OcJudge *judge, const OcSketch *sketch, float chances[OC_MAX_PLAYERS])
{
    const OcState *state = &sketch->state;
    OcFeatures features;
    float scores[OC_MAX_PLAYERS] = {0};
    float units[OC_NET_UNITS];
    float own = 0;
    float rival = -G_MAXFLOAT;

    memset(chances, 0, OC_MAX_PLAYERS * sizeof *chances);
    if (state->phase == OC_PHASE_OVER) {
        chances[state->winner] = 1;
        return state->winner == state->player ? 1 : -1;
    }

    judge->n_judged++;
    oc_features_take(&judge->survey, sketch, &features);
    for (guint i = 0; i < features.n_players; i++) {
        if (i < features.n_rows)
            scores[i] = oc_net_score(judge->net, features.rows[i], features.n_inputs, units);
        if (features.players[i] == state->player)
            own = scores[i];
        else
            rival = MAX(rival, scores[i]);
    }
    oc_net_share(scores, features.n_players);
    for (guint i = 0; i < features.n_players; i++)
        chances[features.players[i]] = scores[i];
    return oc_squash(own - rival, LARGE_LEAD);
}

void oc_judge_chances(OcJudge *judge, const OcSketch *sketch, float chances[OC_MAX_PLAYERS])
{
    weigh(judge, sketch, chances);
}

float oc_judge_worth(OcJudge *judge, const OcSketch *sketch)
{
    float chances[OC_MAX_PLAYERS];
    const float lead = weigh(judge, sketch, chances);

    if (judge->noise_seed)
        chances[sketch->state.player] +=
            0.02F * (float)oc_rng_unit(&(OcRng){judge->noise_seed ^ (guint64)(lead * 1e6F + 1e7F)});
    return chances[sketch->state.player] + judge->zeal * LARGE_LEAD * lead +
           judge->greed * (float)(lead == 1 ? sketch->state.n_territories
                                            : sketch->state.players[sketch->state.player].n_held);
}
