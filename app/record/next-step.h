/* The next step is the match that the result card suggests: a higher level after beating the
 * computer, and otherwise a map that is new to the player. */
#pragma once

#include "engine/storage/record-stats.h"

typedef struct {
    char *label;  /* This is the button's label, as translated plain text. */
    OcGame *game; /* The suggested match has the same players and rules. */
} OcNextStep;

/* `person` is someone who played the finished game. The result is all NULL if they lost to the
 * computer or there is nothing new to suggest; the review is then the best next step. */
OcNextStep oc_next_step_suggest(OcGame *game, const OcPersonStats *person);

void oc_next_step_clear(OcNextStep *step);
