/* These functions put the moments of a review into translated sentences, in plain text. */
#pragma once

#include "engine/analysis/review.h"

/* Returns the turn and the player of a moment: "Turn 4: Ada". */
char *oc_moment_title(const OcMoment *moment, OcGame *game);

/* Returns what happened: the move that was played, or what the dice did. */
char *oc_moment_describe(const OcMoment *moment, OcGame *game);

/* Returns the better move of a decision with its reason, or NULL if the moment has none. */
char *oc_moment_describe_better(const OcMoment *moment, OcGame *game);
