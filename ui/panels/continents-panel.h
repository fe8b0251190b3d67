/* The panel that lists each continent's bonus, and how its territories are shared among the
 * players. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_CONTINENTS_PANEL (oc_continents_panel_get_type())
G_DECLARE_FINAL_TYPE(OcContinentsPanel, oc_continents_panel, OC, CONTINENTS_PANEL, OcPanel)
