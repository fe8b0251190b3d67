/* The event tokens, hidden and in force. Pointing at one, or focusing it, points at its place. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_EVENTS_PANEL (oc_events_panel_get_type())
G_DECLARE_FINAL_TYPE(OcEventsPanel, oc_events_panel, OC, EVENTS_PANEL, OcPanel)
