/* The panel that says whose turn it is, and marks the current phase among those of the turn or of
 * the set-up. A phase that passed by itself is struck through. In a tournament's last rounds it
 * also gives the closing roll's threshold. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_PHASE_PANEL (oc_phase_panel_get_type())
G_DECLARE_FINAL_TYPE(OcPhasePanel, oc_phase_panel, OC, PHASE_PANEL, OcPanel)
