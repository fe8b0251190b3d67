/* The duel's panel that shows both players' armies and income, and how near each is to both
 * victories. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_VICTORY_PANEL (oc_victory_panel_get_type())
G_DECLARE_FINAL_TYPE(OcVictoryPanel, oc_victory_panel, OC, VICTORY_PANEL, OcPanel)
