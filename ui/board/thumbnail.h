/* A widget that shows a small picture of a map or a match. The picture is painted on another
 * thread, at the size that the widget is given, and only once it has come into view. */
#pragma once

#include <gtk/gtk.h>

#include "engine/game/game.h"

#define OC_TYPE_THUMBNAIL (oc_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(OcThumbnail, oc_thumbnail, OC, THUMBNAIL, GtkWidget)

/* The widget has no natural width. Its height is five eighths of the width that it is given. */
GtkWidget *oc_thumbnail_new(void);

/* Shows a map, or the open sea for NULL. `sides` are a duel's two colours, or NULL for the usual.
 */
void oc_thumbnail_set_map(OcThumbnail *self, const OcMap *map, const OcColour *sides);

/* Shows a copy of the game's current position. */
void oc_thumbnail_set_game(OcThumbnail *self, OcGame *game);

/* Shows some territories of the current classic map in a player's colour, and the others plain: an
 * objective as a small map. Call it after oc_thumbnail_set_map(). NULL restores the usual picture.
 */
void oc_thumbnail_set_highlight(OcThumbnail *self, const OcSet *territories, OcColour colour);

/* Adds the names of the territories to the pictures that are set from now on. */
void oc_thumbnail_show_names(OcThumbnail *self);

/* A prominent thumbnail is painted ahead of the others. When room is short it can also be as low as
 * its height request, instead of keeping its shape. */
void oc_thumbnail_make_prominent(OcThumbnail *self);
