/* Edits of a duel map's starting position. A position lists only the hexes and ships that start
 * differently from usual, so these functions add an entry for a change and remove one that is no
 * longer a change. A cell stands for the ship that starts on it, or else for its hex. */
#pragma once

#include "engine/map/map.h"

/* The most armies that the armies tool puts on one hex. */
#define OC_MAX_TOOL_ARMIES 99

/* Gives the map a position, if it has none, in which side A is about to attack. */
OcMapPosition *oc_start_position_ensure(OcMap *map);

/* Returns the index of the map's ship that starts on a cell in the position, or -1. */
int oc_start_position_ship_at(const OcMap *map, OcCell cell);

/* Sets who holds a cell and with how many armies. OC_SIDE_NEUTRAL stands for neutral armies, and 0
 * armies leave a hex empty. */
gboolean oc_start_position_set(OcMap *map, OcCell cell, OcSide holder, guint armies,
                               GError **error);

/* Makes a cell start as usual. A ship also returns to its usual berth. */
void oc_start_position_reset(OcMap *map, OcCell cell);

/* Makes a ship start on the free berth that is nearest to a cell, and returns that berth. */
OcCell oc_start_position_move_ship(OcMap *map, guint ship, OcCell near);

/* Follows a move of land. What the position says of each cell of `from` then applies to the cell at
 * the same index of `to`. Both are arrays of OcCell. */
void oc_start_position_follow_move(OcMap *map, const GArray *from, const GArray *to);

/* Removes the entries for hexes and ships that the map no longer has. */
void oc_start_position_prune(OcMap *map);
