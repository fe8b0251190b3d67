/* The rules of the set-up: who starts, the goal, the variants and the house rules.
 *
 *   changed  ()  the person changed the choices; answer with oc_rules_group_show() */
#pragma once

#include <adwaita.h>

#include "app/start/choices.h"

#define OC_TYPE_RULES_GROUP (oc_rules_group_get_type())
G_DECLARE_FINAL_TYPE(OcRulesGroup, oc_rules_group, OC, RULES_GROUP, AdwBin)

/* `choices` must outlive the group. */
void oc_rules_group_set_choices(OcRulesGroup *self, OcChoices *choices);

/* Shows what oc_choices_fit() made of the choices. */
void oc_rules_group_show(OcRulesGroup *self, const OcBoard *board, const OcSetup *setup,
                         const OcObstacles *obstacles);
