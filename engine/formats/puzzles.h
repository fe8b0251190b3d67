/* The puzzles that come with the program. Each is a duel map with a position, in which the task is
 * to win in the current turn. They are grouped by the idea that solves them, and numbered from 1
 * within it in rising difficulty. oc_builtin_map() gives the map of each id. Any thread may call
 * these functions. */
#pragma once

#include "engine/map/map.h"

typedef enum {
    OC_IDEA_LANDING,
    OC_IDEA_CAPTURE,
    OC_IDEA_ORDER,
    OC_IDEA_SPLIT,
    OC_IDEA_GOAL,
    OC_N_IDEAS,
} OcPuzzleIdea;

/* Returns the word with which the ids of an idea's puzzles begin, such as "landing". */
const char *oc_puzzle_idea_keyword(OcPuzzleIdea idea);

/* These return, translated, an idea's title and a sentence that explains it. */
const char *oc_puzzle_idea_name(OcPuzzleIdea idea);
const char *oc_puzzle_idea_explanation(OcPuzzleIdea idea);

/* Returns every id, such as "landing-1", ordered by idea and number and ending with NULL. */
const char *const *oc_puzzle_ids(void);

/* Says whether a puzzle's id belongs to an idea. */
gboolean oc_puzzle_has_idea(const char *id, OcPuzzleIdea idea);
