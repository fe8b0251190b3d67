/* The Make It Fair dialog searches for the smallest change that makes a duel map fair. It shows its
 * progress, and then the change, which the person may apply or cancel.
 *
 * Signal:
 *   map-chosen  (const OcMap *)  The person applied the change. The window then closes itself. */
#pragma once

#include <adwaita.h>

#include "engine/rules/rules.h"

#define OC_TYPE_REBALANCE_DIALOG (oc_rebalance_dialog_get_type())
G_DECLARE_FINAL_TYPE(OcRebalanceDialog, oc_rebalance_dialog, OC, REBALANCE_DIALOG, AdwWindow)

/* Starts the search for the map of `rules`. Connect to "map-chosen", and then call
 * gtk_window_present(). Take a reference to keep the map. */
GtkWindow *oc_rebalance_dialog_new(GtkWindow *parent, const OcRules *rules);
