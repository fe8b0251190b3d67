/* These functions let the solver skip most of the game tree without losing exactness. They find the
 * part of the board that can still matter in this turn, and an upper bound on the chance of winning
 * from there. */
#pragma once

#include "engine/analysis/solver-table-private.h"
#include "engine/rules/rules.h"

/* A duel has two goals: the opponent's home and the three tokens. */
#define OC_DUEL_GOALS 2

/* The territories that can matter for one goal. All three sets are empty if it is out of reach. */
typedef struct {
    OcSet needed;  /* The player lacks these territories of the goal. */
    OcSet targets; /* These are the needed ones, and any other whose attack could help. */
    OcSet stacks;  /* These territories of the player can attack a target. */
} OcGoalRegion;

/* Finds the region of each goal for the player on turn, who has placed every army and sailed. */
void oc_solver_find_regions(const OcRules *rules, const OcState *state,
                            OcGoalRegion regions[OC_DUEL_GOALS]);

/* Returns a chance that the best chance of reaching a goal cannot exceed. Its intermediate results
 * go into `table`. Each one uses up one of `steps_left`, and the result is 1 if those run out. */
double oc_solver_bound(const OcRules *rules, const OcState *state, const OcGoalRegion *region,
                       OcSolverTable *table, guint64 *steps_left);
