/* Questions about a secret objective: how near it is, what it asks for and how it is worded. */
#pragma once

#include "engine/rules/rules.h"

/* Progress is counted in territories: those held that count towards the objective, or those that
 * the player to be destroyed does not hold. The objective is met when `have` reaches `need`. */
typedef struct {
    guint have, need;
} OcObjectiveProgress;

OcObjectiveProgress oc_objective_progress(const OcRules *rules, const OcState *state,
                                          OcPlayer player, const OcObjective *objective);

/* Returns the territories that a tournament objective lists, or NULL for any other kind. */
static inline const OcSet *oc_objective_territories(const OcRules *rules,
                                                    const OcObjective *objective)
{
    return objective->kind == OC_OBJECTIVE_HOLD ? &rules->tournament_objectives[objective->index]
                                                : NULL;
}

/* Returns the objective that replaces one to destroy a player once that cannot be done. */
OcObjective oc_objective_fallback(const OcRules *rules);

/* Returns a new array of OcObjective: every secret objective that a match with these rules can
 * deal. It is empty under a goal without objectives. */
GArray *oc_objectives_list(const OcRules *rules);

/* Returns the objective as a translated sentence. */
char *oc_objective_describe(const OcRules *rules, const OcObjective *objective);
