/* Offers to recover the maps that were being edited when the program was last ended or crashed. */
#pragma once

#include "app/shell/navigator.h"

/* Looks for drafts on a worker thread, and asks about each in turn until one is recovered. */
void oc_offer_drafts(OcNavigator *navigator);
