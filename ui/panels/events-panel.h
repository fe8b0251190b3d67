/* The panel that lists the event tokens, face down and in force. One token in force also gives its
 * effect: the last one revealed, or the one that was clicked. Pointing at a row, or focusing it,
 * highlights the token's territory. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_EVENTS_PANEL (oc_events_panel_get_type())
G_DECLARE_FINAL_TYPE(OcEventsPanel, oc_events_panel, OC, EVENTS_PANEL, OcPanel)
