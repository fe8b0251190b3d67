/* The rules in the set-up: the presets, the tiles, who starts, the goal and the variants. Its last
 * row opens a dialog with every rule option.
 *
 * Signals:
 *   changed  ()  the person changed the choices; answer with oc_rules_group_show() */
#pragma once

#include <adwaita.h>

#include "app/start/choices.h"

#define OC_TYPE_RULES_GROUP (oc_rules_group_get_type())
G_DECLARE_FINAL_TYPE(OcRulesGroup, oc_rules_group, OC, RULES_GROUP, GtkBox)

/* Shows the choices, and what oc_choices_fit() made of them. `choices` must outlive the group. */
void oc_rules_group_show(OcRulesGroup *self, OcChoices *choices, const OcFit *fit);
