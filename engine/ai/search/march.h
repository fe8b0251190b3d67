/* Marches: chains of conquests to a distant goal, too long for a beam to find step by step. */
#pragma once

#include "engine/ai/search/search.h"

#define OC_MAX_GOALS 2

/* The sets of territories that would each win the game for the player on turn. */
typedef struct {
    guint n_sets;
    const OcSet *sets[OC_MAX_GOALS];
    guint anywhere; /* if not 0, the one set that is NULL: this many more territories win */
    OcSet room;
} OcGoals;

void oc_goals_find(OcGoals *goals, const OcRules *rules, const OcState *state);

/* Lists up to `room` territories of the goals that are worth a march, and leaves
 * the search's routes measured for the line. */
guint oc_march_targets(OcSearch *search, const OcLine *line, OcTerritory *targets, guint room);

/* The territory from which the march to `target` starts, or OC_NO_TERRITORY. This and the next need
 * the routes measured for the line. */
OcTerritory oc_march_source(const OcSearch *search, const OcLine *line, OcTerritory target);

/* Extends the line to `target` with all of its best stack, and judges it. Fails if the stack gives
 * out on the way. */
gboolean oc_march(OcSearch *search, OcLine *line, OcTerritory target);
