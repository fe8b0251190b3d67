/* A line is a sequence of battles that a search foresees, each as a single chance event. The line
 * goes on after a conquest, and the turn is taken to end after a defeat. */
#pragma once

#include "engine/ai/common/plan.h"
#include "engine/ai/odds/battle.h"
#include "engine/ai/search/evaluate.h"

/* A move-in of this many armies takes as many as the rules allow. */
#define OC_MOVE_IN_ALL G_MAXUINT32

typedef struct {
    OcPlan plan;
    float chance;             /* This is the chance that every battle so far is won. */
    float from_defeats;       /* This sums the worth of each defeat, times its chance. */
    float worth;              /* This is the worth of `expected`. */
    OcTerritory lead;         /* Most of the survivors of the last battle stand here. */
    float variance;           /* This is the variance of their number. */
    OcExpectedState expected; /* This is the position once every battle is won. */
} OcLine;

/* A battle that may come next in a line, with its likely outcome. */
typedef struct {
    OcTerritory from, to;
    OcBattle outcome;
} OcNextBattle;

/* Starts a line at the attack phase of a position, and evaluates it. */
void oc_line_start(OcLine *line, OcEvaluator *evaluator, const OcState *state);
void oc_line_copy(OcLine *to, const OcLine *from);

/* Works out the outcome of a battle at the end of the line. */
OcNextBattle oc_line_foresee(const OcLine *line, const OcRules *rules, OcTerritory from,
                             OcTerritory to, OcRetreatPolicy retreat);

/* Returns the worth of the position after losing a battle at the end of the line. */
float oc_line_evaluate_defeat(const OcLine *line, OcEvaluator *evaluator,
                              const OcNextBattle *battle);

/* Extends the line by winning a battle whose defeat is worth `defeat`, and moves in as near to
 * `count` armies as the rules allow. The new position is not evaluated. */
void oc_line_conquer(OcLine *line, const OcRules *rules, const OcNextBattle *battle, float defeat,
                     guint32 count);

/* Evaluates the position at the end of the line, which sets its worth and its plan's value. */
void oc_line_evaluate(OcLine *line, OcEvaluator *evaluator);
