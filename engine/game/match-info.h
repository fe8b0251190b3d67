/* The facts about a match that are no part of its position: which match it is, when it was played,
 * and what the window did to it. A saved game keeps them. A new game or a fork starts with none. */
#pragma once

#include "engine/game/game.h"

/* The length of a UUID in its text form. */
#define OC_MATCH_ID_LENGTH 36

/* A mark records that the match was not played unaided from start to end. None is ever removed. */
typedef enum {
    OC_MARK_HINT = 1 << 0,      /* A person asked for a hint. */
    OC_MARK_LENT = 1 << 1,      /* A seat was lent to the computer, or its level was changed. */
    OC_MARK_RESTARTED = 1 << 2, /* The match was taken up from the middle of a replay. */
    OC_MARK_PRACTICE = 1 << 3,  /* It is a guided match, or a designer's test of a map. */
} OcMatchMarks;

#define OC_N_MATCH_MARKS 4

typedef struct {
    char id[OC_MATCH_ID_LENGTH + 1]; /* A UUID that copies of the match share, or "". */
    gint64 began, ended;             /* In seconds since 1970, or 0 if unknown. */
    OcMatchMarks marks;
    guint elapsed; /* The seconds that have run on a tournament's clock. */
} OcMatchInfo;

const OcMatchInfo *oc_game_get_info(OcGame *self);

/* If the facts change, these emit the game's "info-changed" signal, and not "changed". */
void oc_game_set_info(OcGame *self, const OcMatchInfo *info);
void oc_game_add_marks(OcGame *self, OcMatchMarks marks);
void oc_game_set_elapsed(OcGame *self, guint seconds);

gboolean oc_match_info_equal(const OcMatchInfo *a, const OcMatchInfo *b);
