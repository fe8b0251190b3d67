/* The start page: choose a map and play, or go back to a stored match. Commands on maps and stored
 * matches are the window's actions.
 *
 *   play            (OcGame *)  a new match has been set up
 *   guide-declined  ()          the offer of the guided match was turned down */
#pragma once

#include <adwaita.h>

#define OC_TYPE_START_PAGE (oc_start_page_get_type())
G_DECLARE_FINAL_TYPE(OcStartPage, oc_start_page, OC, START_PAGE, AdwBin)

OcStartPage *oc_start_page_new(GMenuModel *primary_menu);

void oc_start_page_offer_guide(OcStartPage *self, gboolean offer);

/* Chooses the map with this key (see map-item.h), and brings its card into view. */
void oc_start_page_select(OcStartPage *self, const char *key);

/* Reads the library and the stored matches again, as it does whenever it is shown. */
void oc_start_page_refresh(OcStartPage *self);

gboolean oc_start_page_is_on_matches(OcStartPage *self);
void oc_start_page_show_matches(OcStartPage *self);
