/* The classic game's secret objectives. */
#pragma once

#include "engine/rules/rules.h"

/* How near an objective is, in territories: those held that count, or those that the player to be
 * destroyed does not hold. It is met when `have` reaches `need`. */
typedef struct {
    guint have, need;
} OcProgress;

OcProgress oc_objective_progress(const OcRules *rules, const OcState *state, OcPlayer player,
                                 const OcObjective *objective);

/* The objective as a translated sentence. */
char *oc_objective_describe(const OcRules *rules, const OcObjective *objective);
