/* The side panel of the start page. It shows the chosen map, the players, the rules, and the Play
 * button, which activates "start.play". Whatever the map does not allow is turned off, with the
 * reason. */
#pragma once

#include <gtk/gtk.h>

#include "app/start/map-item.h"
#include "engine/game/game.h"

#define OC_TYPE_SETUP_PANEL (oc_setup_panel_get_type())
G_DECLARE_FINAL_TYPE(OcSetupPanel, oc_setup_panel, OC, SETUP_PANEL, GtkBox)

/* Returns the key of the map last shown, now or at the last start, or "" if there was none. */
const char *oc_setup_panel_get_map_key(OcSetupPanel *self);

void oc_setup_panel_set_item(OcSetupPanel *self, const OcMapItem *item);

/* Returns a new match as it is set up. */
OcGame *oc_setup_panel_create_game(OcSetupPanel *self, GError **error);

/* Puts the focus on the main button. */
void oc_setup_panel_focus_play(OcSetupPanel *self);
