/* A panel that plays a map in the background and shows how it fares: win rates, the first player's
 * advantage, length, endings and warnings. It is a plain column, about 260 pixels wide at least,
 * with neither title nor scrolling of its own.
 *
 *   heat-changed  ()  oc_balance_panel_get_heat() has a new answer
 */
#pragma once

#include <adwaita.h>

#include "engine/analysis/balance.h"

#define OC_TYPE_BALANCE_PANEL (oc_balance_panel_get_type())
G_DECLARE_FINAL_TYPE(OcBalancePanel, oc_balance_panel, OC, BALANCE_PANEL, AdwBin)

GtkWidget *oc_balance_panel_new(void);

/* Call it after every edit: it returns at once, and cancels the run before. The panel keeps a
 * reference, so the map must not change afterwards. For NULL, or a map with faults, it says that
 * there is nothing to play yet. Games are played only while the panel is mapped or its heat map is
 * wanted. */
void oc_balance_panel_set_map(OcBalancePanel *self, const OcMap *map);

/* Whether the heat map is wanted: the boolean property "show-heat", which the panel's own switch
 * sets too. */
void oc_balance_panel_set_show_heat(OcBalancePanel *self, gboolean show_heat);

/* For each hex, how much fighting it sees, from 0 to OC_MAX_HEAT. NULL while "show-heat" is off or
 * there are no figures. It holds until the next "heat-changed". */
const OcCellTable *oc_balance_panel_get_heat(OcBalancePanel *self);

/* The figures on show, or NULL if none have arrived for the current map. */
const OcBalance *oc_balance_panel_get_balance(OcBalancePanel *self);
