/* Reads the rules that a map carries as its own defaults. formats/options.h combines them with the
 * event deck and with what the player chose. */
#pragma once

#include "engine/rules/setup.h"

/* Says whether the map switches on a variant, which is "ports" or "events". */
gboolean oc_map_asks_for(const OcMap *map, const char *variant);

/* Applies the rule options of the board's map, whether or not they go together. */
void oc_setup_apply_map_rules(OcSetup *setup, const OcBoard *board);
