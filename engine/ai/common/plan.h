/* A plan is the conquests that a computer player means to make in the rest of a turn. The search
 * produces it, and a hint shows it. */
#pragma once

#include "engine/map/set.h"

#define OC_MAX_PLAN_ATTACKS 12

typedef struct {
    OcTerritory from, to;
} OcPlannedAttack;

typedef struct {
    float value;     /* This is the expected worth of following the plan and then stopping. */
    gboolean wins;   /* Its last conquest wins the game. */
    float risk;      /* This is the chance that some battle of it is lost. */
    guint n_attacks; /* Only the first OC_MAX_PLAN_ATTACKS are kept. */
    OcPlannedAttack attacks[OC_MAX_PLAN_ATTACKS];
} OcPlan;

/* Returns the plan with the higher value, or `a` if they are equal. */
static inline OcPlan oc_plan_better(OcPlan a, OcPlan b)
{
    return b.value > a.value ? b : a;
}
