/* The luck panel shows how often each player rolled each face, and how many armies they lost
 * compared with the exact expectation. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_LUCK_PANEL (oc_luck_panel_get_type())
G_DECLARE_FINAL_TYPE(OcLuckPanel, oc_luck_panel, OC, LUCK_PANEL, OcPanel)
