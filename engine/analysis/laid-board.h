/* A laid board is a duel map that the players have just built from tiles. It gets a shorter check
 * than a designer's map, and its players hear only of faults that would spoil their match. */
#pragma once

#include "engine/analysis/balance.h"

/* Plays the board in the background under the match's set-up, in about a second. The map is copied.
 * It fails if the map has faults, or when cancelled. */
void oc_laid_board_check_async(const OcMap *map, const OcSetup *setup, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
gboolean oc_laid_board_check_finish(GAsyncResult *result, OcBalance *balance, GError **error);

/* Returns translated sentences if the board is lopsided or can be won at once, and NULL otherwise.
 * `nouns` are the two players' nouns (see grammar.h), by OcSide. */
char *oc_laid_board_warn(const OcBalance *balance, const char *const nouns[2]);
