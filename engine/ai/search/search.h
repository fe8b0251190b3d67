/* The search for the best attacks in the rest of a turn. It allocates nothing. */
#pragma once

#include "engine/ai/mind.h"
#include "engine/ai/search/line.h"

#define OC_MAX_BEAM 8

/* How hard a player thinks. */
typedef struct {
    guint width;      /* lines kept at each depth of the beam, up to OC_MAX_BEAM */
    guint depth;      /* battles foreseen, marches apart */
    guint patience;   /* depths without a better line after which the beam stops */
    guint nodes;      /* positions judged in one beam, on a board of the usual size */
    guint sites;      /* territories tried for the reinforcements */
    guint refined;    /* how many of the best options get a second, full search */
    gboolean marches; /* to tokens, ports and objectives even where the turn cannot win */
} OcEffort;

typedef struct {
    const OcMind *mind;
    const OcRules *rules;
    OcEffort effort;
    OcJudge judge;
    OcField routes; /* without sailing, for marches */
    OcLine beams[2][OC_MAX_BEAM];
} OcSearch;

/* Prepares for one decision in a player's view. */
void oc_search_init(OcSearch *search, const OcMind *mind, const OcState *view, OcLevel level);

/* These three start from a line that has been judged. The plan may be to attack nothing. */

/* The best plan with the stacks on one or two territories alone, followed greedily. */
OcPlan oc_search_locally(OcSearch *search, const OcLine *root, OcTerritory a, OcTerritory b);

/* The best plan that wins the game this turn, if it is better than not attacking. */
OcPlan oc_search_victory(OcSearch *search, const OcLine *root);

/* The best plan of all. */
OcPlan oc_search_fully(OcSearch *search, const OcLine *root);

static inline OcPlan oc_plan_better(OcPlan a, OcPlan b)
{
    return b.value > a.value ? b : a;
}
