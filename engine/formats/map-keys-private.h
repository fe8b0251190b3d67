/* The keys of each kind of object in a map or deck file. The readers keep any other member as an
 * extra, the writers keep extras from colliding with these keys, and the warnings compare an
 * unknown key with them. */
#pragma once

#include "engine/json/json-extras.h"
#include "engine/map/map.h"

OcJsonKeys oc_map_keys(OcMode mode, int version);

/* Returns the keys of a map's "rules": the variants, "preset", and then the rule options. */
OcJsonKeys oc_map_rule_keys(void);

/* An article, colour or label that cannot be read is kept as an extra, because the first release
 * opened such files. So these two list those keys only if the element has a value for them. Given
 * NULL, they list every key. */
OcJsonKeys oc_continent_keys(const OcMapContinent *continent);
OcJsonKeys oc_territory_keys(const OcMapTerritory *territory);

extern const OcJsonKeys oc_tile_keys;
extern const OcJsonKeys oc_ship_keys;
extern const OcJsonKeys oc_port_keys;
extern const OcJsonKeys oc_objective_keys;
extern const OcJsonKeys oc_position_keys;
extern const OcJsonKeys oc_position_territory_keys;
extern const OcJsonKeys oc_puzzle_keys;
extern const OcJsonKeys oc_deck_keys;
extern const OcJsonKeys oc_event_keys;
