/* The start page is where a person chooses a map and plays, or goes back to a saved match. Its
 * commands on maps and saved matches are the window's actions.
 *
 * Signals:
 *   play            (OcGame *)  a new match has been set up
 *   guide-declined  ()          the offer of the guided match was turned down */
#pragma once

#include <adwaita.h>

#include "app/start/map-item.h"

#define OC_TYPE_START_PAGE (oc_start_page_get_type())
G_DECLARE_FINAL_TYPE(OcStartPage, oc_start_page, OC, START_PAGE, AdwBin)

OcStartPage *oc_start_page_new(GMenuModel *primary_menu);

void oc_start_page_offer_guide(OcStartPage *self, gboolean offer);

/* Chooses a map, and brings its card into view. */
void oc_start_page_select(OcStartPage *self, const OcMapItem *item);

/* Returns the item on the card with this key, or NULL. */
const OcMapItem *oc_start_page_find_map(OcStartPage *self, const char *key);

/* Reads the library and the stored matches again, as it does whenever it is shown. */
void oc_start_page_refresh(OcStartPage *self);

gboolean oc_start_page_is_on_matches(OcStartPage *self);
void oc_start_page_show_matches(OcStartPage *self);
