/* Questions that the match page asks about a game. None reads anything that the player on turn may
 * not know. All but the first two need a board, so they are not for laying. */
#pragma once

#include "engine/game/game.h"

/* How many people are still playing. `last`, which may be NULL, gets the seat of the last one. */
guint oc_position_count_people(OcGame *game, OcPlayer *last);

/* The last action's report, or NULL before the first. */
const OcReport *oc_position_last_report(OcGame *game);

guint32 oc_position_armies(OcGame *game, OcTerritory territory);

/* The territories from which the player on turn can do what the phase is for. */
OcSet oc_position_sources(OcGame *game);

/* The territories whose ports the player on turn can upgrade now. */
OcSet oc_position_upgrades(OcGame *game);

/* Where a territory lies now: ships move. */
OcCell oc_position_cell(OcGame *game, OcTerritory territory);

/* The chance to conquer with at most `dice` dice, stopping at `keep` armies. */
double oc_position_odds(OcGame *game, OcTerritory from, OcTerritory to, guint dice, guint32 keep);

/* Whether a face-down event lies on a territory. */
gboolean oc_position_hides_event(OcGame *game, OcTerritory territory);

/* How many armies it is sensible to move: those that the enemy at the door does not pin down. */
guint32 oc_position_suggest_move(OcGame *game, OcTerritory from, OcTerritory to);

gboolean oc_position_is_standstill(OcGame *game);
