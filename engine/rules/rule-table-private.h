/* The rows of rule-table.c, for rule-options.c alone. Others use rule-options.h. */
#pragma once

#include "engine/rules/rule-options.h"

#define OC_TOURNAMENT_ROUNDS 30

extern const OcRuleOption oc_rule_table[];
extern const guint oc_rule_table_length;

extern const OcPreset oc_preset_table[];
extern const guint oc_preset_table_length;
