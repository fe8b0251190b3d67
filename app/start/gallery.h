/* The gallery has a card for everything to play on, in three sections of which one is shown at a
 * time: the duel's maps and the tiles to lay, the classic maps, and the user's own maps.
 *
 * Signals:
 *   listed  ()  the library has been read, and its cards are up to date */
#pragma once

#include <gtk/gtk.h>

#include "app/start/map-item.h"

typedef enum {
    OC_SECTION_DUEL,
    OC_SECTION_CLASSIC,
    OC_SECTION_OWN,
    OC_N_SECTIONS,
} OcSection;

#define OC_TYPE_GALLERY (oc_gallery_get_type())
G_DECLARE_FINAL_TYPE(OcGallery, oc_gallery, OC, GALLERY, GtkBox)

/* Reads the library again, on another thread. */
void oc_gallery_refresh(OcGallery *self);

/* Returns the item of the card with this key, or NULL. */
const OcMapItem *oc_gallery_find(OcGallery *self, const char *key);

/* Marks the item's card, and returns its section. A file that has no card yet gets one. */
OcSection oc_gallery_choose(OcGallery *self, const OcMapItem *item);

void oc_gallery_show_section(OcGallery *self, OcSection section);

/* Returns the item last chosen in a section, or else its first, or NULL if it has no maps. */
const OcMapItem *oc_gallery_suggest(OcGallery *self, OcSection section);

/* Scrolls to the chosen card, as soon as it has been laid out. */
void oc_gallery_reveal_chosen(OcGallery *self);
