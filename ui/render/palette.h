/* The colours of the game. The six players' colours stay distinct in greyscale and under the common
 * kinds of colour blindness, and each player also has a shape of their own (see pieces.h). */
#pragma once

#include <cairo.h>

#include "engine/rules/setup.h"

/* The grey of neutral armies, tiles and dice. Everything in ui/render takes it as an OcColour. */
#define OC_COLOUR_NEUTRAL OC_N_COLOURS

/* Each component runs from 0 to 1. */
typedef struct {
    double r, g, b;
} OcRgb;

/* Flags that choose the colour scheme. */
typedef enum {
    OC_LOOK_LIGHT = 0,
    OC_LOOK_DARK = 1 << 0,
    OC_LOOK_HIGH_CONTRAST = 1 << 1,
    OC_LOOK_PAPER = 1 << 2, /* The sea is pale, to save a printer's ink. */
} OcLook;

/* Converts 0xRRGGBB. */
static inline OcRgb oc_rgb(guint32 hex)
{
    return (OcRgb){(hex >> 16 & 0xff) / 255.0, (hex >> 8 & 0xff) / 255.0, (hex & 0xff) / 255.0};
}

/* Returns the colour that lies the fraction `share` of the way from one colour to another. */
OcRgb oc_rgb_mix(OcRgb from, OcRgb to, double share);
void oc_set_source(cairo_t *cr, OcRgb colour, double alpha);

/* Returns the colour of a player's pieces, which is the same in every look. */
OcRgb oc_palette_player(OcColour colour);

/* Returns black or white, whichever reads on a player's colour. */
OcRgb oc_palette_on_player(OcColour colour);

/* Returns the paler colour of the land that a player holds. */
OcRgb oc_palette_ground(OcColour colour);

/* Returns a player's colour for lines and bars on a window's own background, light or dark. */
OcRgb oc_palette_accent(OcColour colour, OcLook look);

/* Returns the default colour of a map's nth continent. */
OcRgb oc_palette_continent(guint index);

/* Returns the colour in which one of a map's continents is painted. A colour that the map chooses
 * keeps its hue, but is brought into a range on which dark text reads. */
OcRgb oc_palette_map_continent(const OcMap *map, guint index);

/* Returns the colour of a heat map for a value from 0, quiet, to 1, the hottest. */
OcRgb oc_palette_heat(double heat);

/* Returns the colour of a seat, or the neutral grey for OC_NOBODY. */
static inline OcColour oc_player_colour(const OcSetup *setup, OcPlayer player)
{
    return player == OC_NOBODY ? OC_COLOUR_NEUTRAL : setup->colours[player];
}
