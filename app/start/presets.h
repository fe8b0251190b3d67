/* The player's own presets: rulesets that are saved in the settings under a name. The duel and the
 * classic game each have their own. */
#pragma once

#include "app/start/ruleset.h"

/* Returns the names of a game's presets, the oldest first. */
GStrv oc_presets_list(OcMode mode);

/* Returns a new copy of a preset, or NULL if there is none with this name. */
OcRuleset *oc_presets_load(OcMode mode, const char *name);

/* Saves a preset, in place of any with the same name. A NULL `set` deletes that one. */
void oc_presets_save(OcMode mode, const char *name, const OcRuleset *set);
