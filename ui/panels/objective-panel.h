/* The panel that shows one player's secret objective: its words, the progress made and, for a
 * tournament objective, a small map and the score. Whoever holds the panel decides whose objective
 * may be seen. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_OBJECTIVE_PANEL (oc_objective_panel_get_type())
G_DECLARE_FINAL_TYPE(OcObjectivePanel, oc_objective_panel, OC, OBJECTIVE_PANEL, OcPanel)

/* OC_NOBODY, as at first, removes every trace of the objective, from a screen reader too. */
void oc_objective_panel_set_player(OcObjectivePanel *self, OcPlayer player);

/* Returns the territories that a player's objective names. It may name none. */
OcSet oc_objective_places(OcGame *game, OcPlayer player);
