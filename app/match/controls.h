/* The bar under the board, with whatever the stage of the match calls for. Its height never
 * changes. Everything in it activates one of the page's "match" actions. */
#pragma once

#include <adwaita.h>

#include "app/match/play.h"

#define OC_TYPE_CONTROLS (oc_controls_get_type())
G_DECLARE_FINAL_TYPE(OcControls, oc_controls, OC, CONTROLS, AdwBin)

/* Call it after the actions have been enabled for the same stage. */
void oc_controls_show(OcControls *self, const OcPlay *play, gboolean has_hint);

/* Opens the list of the ports that can be upgraded. */
void oc_controls_offer_upgrades(OcControls *self);

/* Whose seat the button would take back; NULL if there is only one person. */
void oc_controls_name_lender(OcControls *self, const char *name);
