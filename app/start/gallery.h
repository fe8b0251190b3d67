/* The cards of everything to play on: built-in maps, tiles to lay, and the user's library.
 *
 *   listed  ()  the library has been read, and its cards are new */
#pragma once

#include <gtk/gtk.h>

#include "app/start/map-item.h"

#define OC_TYPE_GALLERY (oc_gallery_get_type())
G_DECLARE_FINAL_TYPE(OcGallery, oc_gallery, OC, GALLERY, GtkBox)

/* Reads the library again, on another thread. */
void oc_gallery_refresh(OcGallery *self);

/* The item of the card with this key, or NULL. */
const OcMapItem *oc_gallery_find(OcGallery *self, const char *key);

/* Marks the item's card. A file that has no card yet gets one. */
void oc_gallery_choose(OcGallery *self, const OcMapItem *item);

/* Scrolls to the chosen card, as soon as it has its place. */
void oc_gallery_reveal_chosen(OcGallery *self);
