/* The maps and the event deck that come with the program. Each is read once, when first asked for,
 * and kept: callers do not own them. Any thread may ask. */
#pragma once

#include "engine/map/deck.h"
#include "engine/map/map.h"

/* The ids of the maps in the order in which they are shown, ending with NULL. */
const char *const *oc_builtin_map_ids(void);

/* NULL if there is no map with this id. */
const OcMap *oc_builtin_map(const char *id);

/* The twelve standard events. */
const OcDeck *oc_builtin_deck(void);
