#include "engine/ai/search/features.h"

#define SIDE_FEATURES (OC_NET_INPUTS / 2)
#define USUAL_SIZE 36.0F

/* How a player stands in the race for the tokens. */
typedef struct {
    guint n_lacking;
    float margins[OC_TOKENS]; /* the force left after taking each lacking one, in rising order */
    float shortfall;          /* if the largest stack could go for all of them */
    float divided;            /* if it can go for only one */
    float toll;
    float guards;
} Race;

static Race study_race(const OcSurvey *survey, OcPlayer player)
{
    const OcBoard *board = survey->field.rules->board;
    Race race = {0};
    float relief = 0;

    OC_SET_FOREACH (t, &board->tokens, board->n_words) {
        const OcLanes force = survey->field.forces[t];
        const float margin = (float)force[player] / OC_PARTS;

        if (survey->sketch->state.territories[t].owner == player) {
            race.guards += margin;
            continue;
        }

        const float alone = MAX(-margin, 0);
        const float unaided = (float)MAX(-force[OC_LANE_SECOND + player], 0) / OC_PARTS;
        guint i = race.n_lacking++;

        for (; i > 0 && race.margins[i - 1] > margin; i--)
            race.margins[i] = race.margins[i - 1];
        race.margins[i] = margin;
        race.shortfall += alone;
        race.divided += unaided;
        race.toll -= (float)force[OC_LANE_TOLL + player] / OC_PARTS;
        relief = MAX(relief, unaided - alone);
    }
    race.divided -= relief;
    return race;
}

static void describe(const OcSurvey *survey, OcPlayer player, float *row)
{
    const OcBoard *board = survey->field.rules->board;
    const OcState *state = &survey->sketch->state;
    const OcForces *own = &survey->forces[player];
    const OcForces *other = &survey->forces[1 - player];
    const float size = (float)board->n_territories;
    const float scale = size / USUAL_SIZE;
    const float income = own->income;
    const Race race = study_race(survey, player);
    const OcQuest home = oc_survey_quest(survey, player, &board->homes[1 - player]);
    const float stacks = own->first + (race.n_lacking > 1 ? own->second : 0);
    float ships = 0;
    float crews = 0;

    for (guint ship = 0; ship < OC_SHIPS; ship++) {
        if (state->territories[ship].owner == player) {
            ships++;
            crews += oc_sketch_armies(survey->sketch, ship) - 1;
        }
    }
    for (guint i = 0; i < OC_TOKENS; i++) {
        *row++ = i < race.n_lacking ? oc_squash(race.margins[i] + income, 4) : 1;
        *row++ = i < race.n_lacking ? oc_squash(race.margins[i] + income, 14) : 1;
    }
    *row++ = (float)race.n_lacking / OC_TOKENS;
    *row++ = race.n_lacking == 1;
    *row++ = oc_squash(income - race.shortfall, 3);
    *row++ = oc_squash(income - race.divided, 3);
    *row++ = oc_squash(income + stacks - race.toll, 6);
    *row++ = oc_squash(race.toll, 15);
    *row++ = oc_squash(race.guards, 8);

    *row++ = home.lacking / home.size;
    *row++ = oc_squash(home.entry + income - home.cost, 5);
    *row++ = oc_squash(home.worst + income, 5);
    *row++ = oc_squash(home.cost, 15);

    *row++ = oc_squash(own->armies, 30 * scale);
    *row++ = oc_squash(own->armies - other->armies, 12 * scale);
    *row++ = 2 * (float)state->players[player].n_held / size;
    *row++ = oc_squash(income, 6);
    *row++ = oc_squash(income - other->income, 3 * scale);
    *row++ = oc_squash(own->first, 8);
    *row++ = oc_squash(own->second, 5);
    *row++ = oc_squash(own->active, 12 * scale);
    *row++ = oc_squash(own->idle, 10 * scale);
    *row++ = 2 * own->fronts / size;
    *row++ = 2 * own->at_risk / size;
    *row++ = oc_squash(own->exposed, 12 * scale);
    *row++ = 2 * own->gains / size;
    *row++ = ships / OC_SHIPS;
    *row = oc_squash(crews, 6);
}

void oc_features_duel(const OcSurvey *survey, OcFeatures *features)
{
    const OcPlayer last = survey->sketch->state.player;

    features->n_rows = 1;
    features->n_inputs = 2 * SIDE_FEATURES;
    features->n_players = 2;
    features->players[0] = (OcPlayer)(1 - last);
    features->players[1] = last;
    for (guint i = 0; i < 2; i++)
        describe(survey, features->players[i], &features->rows[0][i * SIDE_FEATURES]);
}
