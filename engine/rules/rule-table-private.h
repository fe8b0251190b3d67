/* The tables of rule options and presets, which rule-table.c defines and rule-options.c reads.
 * Other code uses rule-options.h. */
#pragma once

#include "engine/rules/rule-options.h"

#define OC_TOURNAMENT_ROUNDS 30

extern const OcRuleOption oc_rule_table[];
extern const guint oc_rule_table_length;

extern const OcPreset oc_preset_table[];
extern const guint oc_preset_table_length;
