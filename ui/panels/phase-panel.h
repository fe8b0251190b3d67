/* Whose turn it is, and the phases of the turn or of the set-up with the current one marked. A
 * phase that passed by itself is struck through and named. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_PHASE_PANEL (oc_phase_panel_get_type())
G_DECLARE_FINAL_TYPE(OcPhasePanel, oc_phase_panel, OC, PHASE_PANEL, OcPanel)
