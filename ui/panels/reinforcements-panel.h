/* The panel that shows the armies left to place, and how this turn's reinforcements were counted.
 */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_REINFORCEMENTS_PANEL (oc_reinforcements_panel_get_type())
G_DECLARE_FINAL_TYPE(OcReinforcementsPanel, oc_reinforcements_panel, OC, REINFORCEMENTS_PANEL,
                     OcPanel)
