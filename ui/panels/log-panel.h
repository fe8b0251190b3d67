/* The panel that tells the match so far in words, with the newest line at the bottom. It has its
 * own scroller, so give it room to expand. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_LOG_PANEL (oc_log_panel_get_type())
G_DECLARE_FINAL_TYPE(OcLogPanel, oc_log_panel, OC, LOG_PANEL, OcPanel)
