/* A picture of a map or a match. It is painted on another thread, at the size that it is given,
 * and only once it has come into view. */
#pragma once

#include <gtk/gtk.h>

#include "engine/game/game.h"

#define OC_TYPE_THUMBNAIL (oc_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(OcThumbnail, oc_thumbnail, OC, THUMBNAIL, GtkWidget)

/* `map` may be NULL, for open sea. `sides` are the two colours of a duel, or NULL for the usual. */
void oc_thumbnail_set_map(OcThumbnail *self, const OcMap *map, const OcColour *sides);

/* The game must never change again. */
void oc_thumbnail_set_game(OcThumbnail *self, OcGame *game);

/* For one outside the gallery: it is painted ahead of the others, and when room is short it can be
 * as low as its height request instead of keeping its shape. */
void oc_thumbnail_make_prominent(OcThumbnail *self);
