/* A position as the networks see it: as if the turn had just ended, and in terms that mean the same
 * on every map. A change here needs new weights: see oceano-tune. */
#pragma once

#include "engine/ai/search/net.h"
#include "engine/ai/search/survey.h"

/* A row for each player who is scored. In the duel only the player about to move is, and the other
 * scores 0. */
typedef struct {
    guint n_rows, n_inputs;
    guint n_players; /* still in the game */
    OcPlayer players[OC_MAX_PLAYERS];
    float rows[OC_MAX_PLAYERS][OC_NET_INPUTS];
} OcFeatures;

void oc_features_duel(const OcSurvey *survey, OcFeatures *features);
void oc_features_classic(const OcSurvey *survey, OcFeatures *features);

static inline void oc_features_take(OcSurvey *survey, const OcSketch *sketch, OcFeatures *features)
{
    oc_survey_take(survey, sketch);
    if (survey->field.rules->board->mode == OC_MODE_DUEL)
        oc_features_duel(survey, features);
    else
        oc_features_classic(survey, features);
}
