/* Questions that the window asks about a game. None of them reads anything that the player on turn
 * may not know. */
#pragma once

#include "engine/game/game.h"

/* Returns how many people are still playing. `last`, unless NULL, gets the last one's seat. */
guint oc_query_count_people(OcGame *game, OcPlayer *last);

/* Returns the person on turn, or else the only person still playing, or else OC_NOBODY. */
OcPlayer oc_query_acting_person(OcGame *game);

/* Returns the next seat in turn order that a person has lent to the computer, or OC_NOBODY. */
OcPlayer oc_query_lent_seat(OcGame *game);

/* Returns the last action's report, or NULL before the first action. */
const OcReport *oc_query_last_report(OcGame *game);

/* The functions below need a finished board, so they must not be called while it is being laid. */

guint32 oc_query_armies(OcGame *game, OcTerritory territory);

/* Returns the territories that the player on turn can claim, reinforce, sail, attack from or move
 * from, according to the phase. */
OcSet oc_query_sources(OcGame *game);

/* Returns the territories whose ports the player on turn can upgrade now. */
OcSet oc_query_upgrades(OcGame *game);

/* Returns a cell of a territory, or the cell on which a ship now stands. */
OcCell oc_query_cell(OcGame *game, OcTerritory territory);

/* Returns the chance, from 0 to 1, of conquering `to` with at most `dice` dice in each roll, when
 * the attacker stops at `keep` armies. */
double oc_query_odds(OcGame *game, OcTerritory from, OcTerritory to, guint dice, guint32 keep);

/* Returns whether a face-down event token lies on a territory. */
gboolean oc_query_hides_event(OcGame *game, OcTerritory territory);

/* Returns the armies to propose for a move: all but those needed to guard `from`. */
guint32 oc_query_suggest_move(OcGame *game, OcTerritory from, OcTerritory to);

/* Returns whether a territory, which may be OC_NO_TERRITORY, is one of oc_query_sources(). */
gboolean oc_query_is_source(OcGame *game, OcTerritory territory);

/* Returns the number nearest to `dice` with which the rules let `from` attack `to`. */
guint oc_query_clamp_dice(OcGame *game, OcTerritory from, OcTerritory to, guint dice);

/* Returns the number of dice with which `to` would defend against `from`. */
guint oc_query_defence_dice(OcGame *game, OcTerritory from, OcTerritory to);

/* These return why the rules refuse even the smallest attack or strategic move, or OC_ALLOWED. */
OcRefusal oc_query_check_attack(OcGame *game, OcTerritory from, OcTerritory to);
OcRefusal oc_query_check_move(OcGame *game, OcTerritory from, OcTerritory to);

/* Returns whether the players have objectives that are still secret. It also works while laying. */
gboolean oc_query_has_secret_objectives(OcGame *game);

/* Returns whether a turn has begun in which its player has not acted yet. It also works while
 * laying. */
gboolean oc_query_turn_is_fresh(OcGame *game);
