/* A moment is one entry in the review of a match: a stretch of the log, and the change in the
 * players' chances that one cause made there. */
#pragma once

#include "engine/analysis/chances.h"

typedef enum {
    OC_MOMENT_DICE,     /* Dice or a drawn card gave a result other than the mean one. */
    OC_MOMENT_DECISION, /* A player chose something worse than the best level's choice. */
    OC_MOMENT_OTHER,    /* The estimate changed, and neither luck nor a decision explains it. */
} OcMomentKind;

typedef struct {
    OcMomentKind kind;
    OcPlayer player;   /* This player decided, rolled or drew. */
    guint first, last; /* These index the match's log, from 0. Both actions are included. */
    OcChances change;
    /* This is the first action of the stretch. For placements, it counts all the armies put on its
     * territory. */
    OcAction played;

    /* The remaining members describe a decision. */
    gboolean went_on;    /* The player went on with a battle that had turned bad. */
    gboolean has_better; /* Only a player who resigns out of turn has no better action. */
    OcAdvice better;
} OcMoment;

/* Returns what a moment did to the chance of its own player. A decision's is below 0. */
static inline double oc_moment_swing(const OcMoment *moment)
{
    return moment->change.of[moment->player];
}
