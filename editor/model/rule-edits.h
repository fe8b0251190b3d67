/* Reads and edits the rules that a map asks for. The map stores only those that differ from the
 * standard game, so a map that asks for none is still written in version 1 of the format. */
#pragma once

#include "engine/rules/map-rules.h"
#include "engine/rules/rule-options.h"

/* The keys of the two variants among a map's rules. */
#define OC_VARIANT_PORTS "ports"
#define OC_VARIANT_EVENTS "events"

/* Sets what oc_map_asks_for() returns. */
void oc_map_rules_set_variant(OcMap *map, const char *variant, gboolean on);

/* Returns a set-up with the map's rule options, whether or not they go together. A classic map gets
 * four players. Unlike oc_setup_apply_map_rules(), this works on a map with faults too. */
OcSetup oc_map_rules_get_setup(const OcMap *map);

/* Gives an option a value. The value is stored only if the option would otherwise have another. */
void oc_map_rules_set(OcMap *map, const OcRuleOption *option, guint value);

/* Stores a value for an option even if it is the default. */
void oc_map_rules_store(OcMap *map, const OcRuleOption *option, guint value);
