/* The guided first match. It forbids nothing and scripts no dice: the lesson on show follows from
 * the position and from what the learner has done so far, so any detour leads back to one. */
#pragma once

#include "app/match/turn-input.h"

/* In the order in which they are first met. */
typedef enum {
    OC_LESSON_TOKENS,
    OC_LESSON_HOME,
    OC_LESSON_REINFORCE,
    OC_LESSON_SAIL,
    OC_LESSON_ATTACK,
    OC_LESSON_DICE,
    OC_LESSON_OCCUPY,
    OC_LESSON_MOVE,
    OC_LESSON_WATCH,
    OC_LESSON_WIN,
    OC_LESSON_WON,
    OC_LESSON_LOST,
} OcLesson;

/* The lessons that are only read, one after the other, before the first move. */
#define OC_GUIDE_OPENING 2

/* A duel on a small island against the easy computer, at the learner's first reinforcements. */
OcGame *oc_guide_game_new(guint64 seed);

/* Whether a match began as that one does, which is how it is known again after saving. */
gboolean oc_guide_made(OcGame *game);

/* `n_read` counts the opening lessons that the learner has read. */
OcLesson oc_guide_lesson(const OcTurnInput *input, guint n_read);

/* Translated. */
const char *oc_lesson_title(OcLesson lesson);
const char *oc_lesson_text(OcLesson lesson);

/* What the lesson points at. */
OcSet oc_lesson_places(OcLesson lesson, OcGame *game);
