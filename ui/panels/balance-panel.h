/* The balance panel plays a map in the background and shows how fair it is. The quick figures of
 * `easy` come at once, and those of strong play replace them. It is a plain column, at least about
 * 260 pixels wide, with neither a title nor scrolling of its own. For a classic map it offers the
 * number of players, and for a duel that fails the check it offers Make It Fair.
 *
 * Signals:
 *   heat-changed    ()               oc_balance_panel_get_heat() has a new answer.
 *   map-rebalanced  (const OcMap *)  The person accepted this changed copy of the panel's map. */
#pragma once

#include <adwaita.h>

#include "engine/analysis/balance.h"

#define OC_TYPE_BALANCE_PANEL (oc_balance_panel_get_type())
G_DECLARE_FINAL_TYPE(OcBalancePanel, oc_balance_panel, OC, BALANCE_PANEL, AdwBin)

GtkWidget *oc_balance_panel_new(void);

/* Call this after every edit. It returns at once, and cancels the previous run. The panel keeps a
 * reference, so the map must not change afterwards. For NULL, or a map with faults, the panel says
 * that there is nothing to play yet. It plays only while it is mapped or its heat map is wanted. */
void oc_balance_panel_set_map(OcBalancePanel *self, const OcMap *map);

/* Sets the boolean property "show-heat", which the panel's own switch also sets. */
void oc_balance_panel_set_show_heat(OcBalancePanel *self, gboolean show_heat);

/* Returns how much fighting each hex sees, from 0 to OC_MAX_HEAT. It returns NULL while "show-heat"
 * is off or there are no figures. The table is valid until the next "heat-changed". */
const OcCellTable *oc_balance_panel_get_heat(OcBalancePanel *self);

/* Returns the figures on show, or NULL if none have arrived for the current map. */
const OcBalance *oc_balance_panel_get_balance(OcBalancePanel *self);
