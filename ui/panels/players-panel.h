/* The panel with a table of each player's territories, armies, income, cards, ports and points in
 * the classic game. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_PLAYERS_PANEL (oc_players_panel_get_type())
G_DECLARE_FINAL_TYPE(OcPlayersPanel, oc_players_panel, OC, PLAYERS_PANEL, OcPanel)
