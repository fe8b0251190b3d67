/* The list of the built-in puzzles: a group of cards for each idea, with the solved ones marked.
 *
 * Signal:
 *   chosen  (const char *id)  A puzzle's card was activated. */
#pragma once

#include <adwaita.h>

#define OC_TYPE_PUZZLE_LIST (oc_puzzle_list_get_type())
G_DECLARE_FINAL_TYPE(OcPuzzleList, oc_puzzle_list, OC, PUZZLE_LIST, AdwBin)

OcPuzzleList *oc_puzzle_list_new(void);

/* Makes a puzzle's card the one that gets the keyboard focus when the list does. */
void oc_puzzle_list_set_current(OcPuzzleList *self, const char *id);
