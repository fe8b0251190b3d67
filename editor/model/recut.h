/* Recutting a duel map: dividing the same coloured land into different tiles, so that it can be
 * built from the tiles that someone owns. */
#pragma once

#include "engine/map/tile-counts.h"

#include <gio/gio.h>

/* Returns the tiles that the map uses beyond those in `owned`. All counts are 0 if the map can be
 * built as it is drawn. */
OcTileCounts oc_recut_find_missing(const OcMap *map, const OcTileCounts *owned);

/* Returns how many hexes of a colour the map has beyond what the owned tiles of that colour cover.
 * No recutting helps unless this is 0 for every colour. */
guint oc_recut_count_excess_hexes(const OcMap *map, const OcTileCounts *owned, OcSide side);

/* Recuts the colours that need tiles which are not owned, and leaves the others alone. Every hex
 * keeps its colour. The search is limited in length; its error says whether the task is impossible
 * or the search gave up. On failure the map may be half changed. Any thread may call this. */
gboolean oc_recut(OcMap *map, const OcTileCounts *owned, GCancellable *cancellable, GError **error);
