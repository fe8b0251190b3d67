/* The maps and the event deck that come with the program. Each is read once, when first asked for,
 * and kept: callers do not own them. Any thread may ask. */
#pragma once

#include "engine/map/deck.h"
#include "engine/map/map.h"

/* Returns the ids of the maps in the order in which they are shown, ending with NULL. */
const char *const *oc_builtin_map_ids(void);

/* Returns the ids of the retired maps, ending with NULL. An id means the same board for good, so a
 * map that has been replaced still loads, but the window no longer offers it. */
const char *const *oc_builtin_retired_map_ids(void);

/* Returns the map with an id, or NULL if there is none. */
const OcMap *oc_builtin_map(const char *id);

/* Returns the deck of the twelve standard events. */
const OcDeck *oc_builtin_deck(void);
