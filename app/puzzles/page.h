/* The page of the puzzles. It shows their list or one puzzle on the real board, and records the
 * built-in ones that get solved.
 *
 * Signal:
 *   back  ()  Leave the page. */
#pragma once

#include <adwaita.h>

#include "app/puzzles/attempt.h"

#define OC_TYPE_PUZZLE_PAGE (oc_puzzle_page_get_type())
G_DECLARE_FINAL_TYPE(OcPuzzlePage, oc_puzzle_page, OC, PUZZLE_PAGE, AdwBin)

/* Returns a page that opens on the list. */
OcPuzzlePage *oc_puzzle_page_new(void);

/* Returns a page that opens on a duel map's position, which may be a built-in puzzle's. Fails if
 * the map has no position or has a fault. */
OcPuzzlePage *oc_puzzle_page_new_for_map(const OcMap *map, GError **error);

/* Returns a page in the current language that shows the list, or starts the same puzzle again. */
OcPuzzlePage *oc_puzzle_page_renew(OcPuzzlePage *old);

/* Sets the application's menu, at the end of the header bar. */
void oc_puzzle_page_set_primary_menu(OcPuzzlePage *self, GMenuModel *menu);

/* Returns the attempt on show, or NULL while the list is. */
OcPuzzleAttempt *oc_puzzle_page_get_attempt(OcPuzzlePage *self);
