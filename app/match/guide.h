/* The lessons of the guided matches. A guide forbids nothing and scripts no dice: the lesson on
 * show follows from the position and from what the learner has done so far. */
#pragma once

#include "app/match/guide-games.h"
#include "app/match/turn-input.h"

/* Each guide's lessons are in the order in which they are first met. */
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

    OC_LESSON_OBJECTIVE,
    OC_LESSON_CONTINENTS,
    OC_LESSON_TRADE,
    OC_LESSON_PORTS,
    OC_LESSON_UPGRADE,
    OC_LESSON_EVENTS,
    OC_LESSON_DRAW,
    OC_LESSON_CLASSIC_MOVE,
    OC_LESSON_CLASSIC_WATCH,
    OC_LESSON_CLASSIC_WIN,
    OC_LESSON_CLASSIC_WON,
    OC_LESSON_CLASSIC_LOST,
} OcLesson;

/* Each guide opens with this many lessons that are only read, one after the other. */
#define OC_GUIDE_OPENING 2

/* Returns the lesson to show. `n_read` counts the opening lessons that the learner has read. */
OcLesson oc_guide_lesson(const OcTurnInput *input, guint n_read);

gboolean oc_lesson_is_opening(OcLesson lesson);

/* These return translated text. */
const char *oc_lesson_title(OcLesson lesson);
const char *oc_lesson_text(OcLesson lesson);

/* Returns the territories that the lesson points at. */
OcSet oc_lesson_places(OcLesson lesson, OcGame *game);
