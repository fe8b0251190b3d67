/* The match so far in words, newest at the bottom. It scrolls by itself, so give it room to expand
 * outside any other scrolled window. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_LOG_PANEL (oc_log_panel_get_type())
G_DECLARE_FINAL_TYPE(OcLogPanel, oc_log_panel, OC, LOG_PANEL, OcPanel)
