/* A small picture of some hexes, for the editor's buttons and lists. */
#pragma once

#include "ui/render/palette.h"

#include <gtk/gtk.h>

#define OC_TYPE_SWATCH (oc_swatch_get_type())
G_DECLARE_FINAL_TYPE(OcSwatch, oc_swatch, OC, SWATCH, GtkDrawingArea)

OcSwatch *oc_swatch_new(int size);

/* A tile of the duel, painted as on the board. `hex_size` is in pixels. */
void oc_swatch_show_tile(OcSwatch *self, const GArray *cells, OcSide side, double hex_size);

/* One hex of a side, with its letter. */
void oc_swatch_show_side(OcSwatch *self, OcSide side, double hex_size);

/* Flat hexes in the colour of the text: the size of a brush. */
void oc_swatch_show_cells(OcSwatch *self, const GArray *cells, double hex_size);

/* One hex in the tint of the map's nth continent. */
void oc_swatch_show_continent(OcSwatch *self, guint continent);

/* The colour that a side has on a bare map. */
OcColour oc_side_colour(OcSide side);
