/* A line of play: some battles in a row, each a single chance event. The line goes on after a
 * conquest, and the turn is taken to end after a defeat. */
#pragma once

#include "engine/ai/odds/battle.h"
#include "engine/ai/player.h"
#include "engine/ai/search/judge.h"

/* What a line has come to. */
typedef struct {
    float value; /* the expected worth of following it and then ending the turn */
    gboolean wins;
    float risk;      /* that some battle is lost */
    guint n_attacks; /* only the first OC_MAX_PLAN_ATTACKS are kept */
    OcPlannedAttack attacks[OC_MAX_PLAN_ATTACKS];
} OcPlan;

typedef struct {
    OcPlan plan;
    float chance;     /* that every battle so far is won */
    float banked;     /* the worth of each defeat, times its chance */
    float worth;      /* of the sketch */
    OcTerritory lead; /* where the survivors of the last battle mostly stand… */
    float variance;   /* …and how uncertain their number is */
    OcSketch sketch;
} OcLine;

/* A battle that may come next. */
typedef struct {
    OcTerritory from, to;
    OcBattle battle;
} OcClash;

/* Starts a line at the attack phase of a position. Nothing is judged yet. */
void oc_line_start(OcLine *line, const OcState *state);
void oc_line_copy(OcLine *to, const OcLine *from);

OcClash oc_line_foresee(const OcLine *line, const OcRules *rules, OcTerritory from, OcTerritory to,
                        OcNerve nerve);

/* The worth of the position after losing the battle. */
float oc_line_judge_defeat(const OcLine *line, OcJudge *judge, const OcClash *clash);

/* Leaves a state as the roll of `dice` dice that kills the last defender does. */
void oc_line_await_occupation(const OcRules *rules, OcState *state, OcTerritory from,
                              OcTerritory to, guint dice);

/* Wins the battle and moves in as near to `count` armies as the rules allow. */
void oc_line_conquer(OcLine *line, const OcRules *rules, const OcClash *clash, float defeat,
                     guint32 count);

/* Judges the sketch, and so sets the worth and the plan's value. */
void oc_line_judge(OcLine *line, OcJudge *judge);
