/* The dialogs that make a file out of a match: a picture of the position, or a map of a board that
 * the players have laid. Each reports its outcome in a toast. */
#pragma once

#include "app/match/board-view.h"

/* Returns the name of the match's map, or "Match" if it has none. */
const char *oc_match_title(OcGame *game);

/* Asks for a file and writes the position on show to it. The match waits meanwhile. */
void oc_match_export_picture(OcBoardView *board);

/* Asks for a name and adds the board to the user's maps. */
void oc_match_save_map(OcBoardView *board);
