/* The row for one option in the table of rules: its name, a control, and a line that explains the
 * value or says why the option is unavailable. Named values are chosen from a list, and numbers in
 * a spin button. The row reports a choice by activating "rules.choose" with "KEY=VALUE". */
#pragma once

#include <adwaita.h>

#include "app/start/choices.h"
#include "engine/rules/rule-options.h"

#define OC_TYPE_RULE_ROW (oc_rule_row_get_type())
G_DECLARE_FINAL_TYPE(OcRuleRow, oc_rule_row, OC, RULE_ROW, AdwPreferencesRow)

/* The row's widget name is the option's key. With `shows_source`, the explanation says when a rule
 * is not a published one. */
OcRuleRow *oc_rule_row_new(const OcRuleOption *option, gboolean shows_source);

/* Shows the option as it stands on a board. Returns whether it can be changed there. */
gboolean oc_rule_row_show(OcRuleRow *self, const OcFit *fit, const OcBoard *board);
