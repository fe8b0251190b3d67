/* The colours of the game. The six players' stay apart in greyscale and under the common kinds of
 * colour blindness, and each has a shape and a pattern of its own as well (see pieces.h). */
#pragma once

#include <cairo.h>

#include "engine/rules/setup.h"

/* The grey of neutral armies, tiles and dice. Everything in ui/render takes it as an OcColour. */
#define OC_COLOUR_NEUTRAL OC_N_COLOURS

typedef struct {
    double r, g, b;
} OcRgb;

/* Flags. */
typedef enum {
    OC_LOOK_LIGHT = 0,
    OC_LOOK_DARK = 1 << 0,
    OC_LOOK_HIGH_CONTRAST = 1 << 1,
    OC_LOOK_PAPER = 1 << 2, /* a pale sea, to spare a printer's ink */
} OcLook;

/* From 0xRRGGBB. */
static inline OcRgb oc_rgb(guint32 hex)
{
    return (OcRgb){(hex >> 16 & 0xff) / 255.0, (hex >> 8 & 0xff) / 255.0, (hex & 0xff) / 255.0};
}

/* `share` of the way from one colour to another. */
OcRgb oc_rgb_mix(OcRgb from, OcRgb to, double share);
void oc_set_source(cairo_t *cr, OcRgb colour, double alpha);

/* The colour of a player's pieces, the same in every look. */
OcRgb oc_palette_player(OcColour colour);

/* Black or white, whichever reads on that colour. */
OcRgb oc_palette_on_player(OcColour colour);

/* The player's colour for lines and bars on a window's own background, light or dark. */
OcRgb oc_palette_accent(OcColour colour, OcLook look);

/* The tint of the map's nth continent. */
OcRgb oc_palette_continent(guint index);

/* Returns the colour that a map gives one of its continents, or else the default one above. */
OcRgb oc_palette_map_continent(const OcMap *map, guint index);

/* For a heat map: from 0, quiet, to 1, the hottest. */
OcRgb oc_palette_heat(double heat);

/* The colour of a seat, or the neutral grey for OC_NOBODY. */
static inline OcColour oc_player_colour(const OcSetup *setup, OcPlayer player)
{
    return player == OC_NOBODY ? OC_COLOUR_NEUTRAL : setup->colours[player];
}
