/* Proposes what real places lack before they can be played: continents, bonuses, objectives and
 * ports. These are first guesses from the shape of the map, which playtest.h then checks. */
#pragma once

#include "engine/import/source-map.h"
#include "engine/map/board.h"

/* Groups the territories into continents of about seven, each named after its largest territory.
 * `sizes` gives the size of each territory in any unit. */
void oc_propose_continents(OcSourceMap *source, const guint *sizes);

/* Sets each continent's bonus from its size and from the territories that must be defended. */
void oc_propose_bonuses(OcSourceMap *source);

/* Adds objectives of continents that together hold about a third of the map. */
void oc_propose_objectives(OcSourceMap *source);

/* Replaces the map's ports with up to `n_ports` spread round its outer coast. `board` is the same
 * map compiled, with any ports. A map with too little coast gets none. */
void oc_propose_ports(OcMap *map, const OcBoard *board, guint n_ports);
