/* The names of a map's places as nouns, with their articles, to pass to oc_sentence(). grammar.h
 * explains nouns. They are in the interface's language, and nobody frees them. */
#pragma once

#include "engine/base/grammar.h"
#include "engine/map/board.h"

/* These take an index into the map's territories or continents. */
const char *oc_map_territory_noun(const OcMap *map, guint territory);
const char *oc_map_continent_noun(const OcMap *map, guint continent);

/* Returns the noun for a territory, a hex or a ship. */
const char *oc_board_noun(const OcBoard *board, OcTerritory territory);
