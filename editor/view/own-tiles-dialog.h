/* The dialog in which the user enters how many tiles of each colour and shape they own. Every
 * change is stored at once, as ui/settings/own-tiles.h describes. */
#pragma once

#include "engine/map/map.h"

#include <gtk/gtk.h>

/* Shows the dialog over the window of `owner`. */
void oc_own_tiles_dialog_present(GtkWidget *owner);

/* Returns the translated name of a colour of tiles: "Grey", "Side A" or "Side B". */
const char *oc_tile_colour_name(OcSide side);
