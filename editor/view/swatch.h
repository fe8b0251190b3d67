/* A small picture of some hexes, for the editor's buttons and lists. */
#pragma once

#include "ui/render/palette.h"

#include <gtk/gtk.h>

#define OC_TYPE_SWATCH (oc_swatch_get_type())
G_DECLARE_FINAL_TYPE(OcSwatch, oc_swatch, OC, SWATCH, GtkDrawingArea)

/* `size` is the width and the height, in pixels. */
OcSwatch *oc_swatch_new(int size);

/* Shows a duel tile as the board paints it. `hex_size` is from centre to corner, in pixels. */
void oc_swatch_show_tile(OcSwatch *self, const GArray *cells, OcSide side, double hex_size);

/* Shows one hex of a side's colour, with the side's letter. */
void oc_swatch_show_side(OcSwatch *self, OcSide side, double hex_size);

/* Shows flat hexes in the colour of the text, to picture a brush's size. */
void oc_swatch_show_cells(OcSwatch *self, const GArray *cells, double hex_size);

/* Shows one hex in the colour of a map's continent. */
void oc_swatch_show_continent(OcSwatch *self, const OcMap *map, guint continent);

/* Returns the colour that a side has on a map outside a match. */
OcColour oc_side_colour(OcSide side);

/* Returns a colour as 0xRRGGBB. */
guint32 oc_rgb_pack(OcRgb colour);
