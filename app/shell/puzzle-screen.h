/* The screen of the puzzles. It shows an OcPuzzlePage, on the list of puzzles or on one map's. */
#pragma once

#include "app/shell/screen.h"

#define OC_TYPE_PUZZLE_SCREEN (oc_puzzle_screen_get_type())
G_DECLARE_FINAL_TYPE(OcPuzzleScreen, oc_puzzle_screen, OC, PUZZLE_SCREEN, OcScreen)

/* `map` is a puzzle to begin with, or NULL for the list. This fails if the map cannot be played. */
OcPuzzleScreen *oc_puzzle_screen_new(const OcMap *map, GError **error);
