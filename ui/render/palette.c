#include "ui/render/palette.h"

#include "ui/render/theme.h"

/* The players' colours climb in even steps of lightness (black, purple, red, blue, green, yellow),
 * which is what keeps them apart when hues are lost. */
static const guint32 PLAYERS[OC_N_COLOURS + 1] = {
    [OC_COLOUR_RED] = 0xd2302c,     [OC_COLOUR_YELLOW] = 0xffd93b, [OC_COLOUR_GREEN] = 0x55c46e,
    [OC_COLOUR_BLUE] = 0x3b8ff0,    [OC_COLOUR_BLACK] = 0x22252b,  [OC_COLOUR_PURPLE] = 0x6d2ba3,
    [OC_COLOUR_NEUTRAL] = 0xa5a29d,
};

/* The land that each player holds keeps the same order of lightness. */
static const guint32 GROUNDS[OC_N_COLOURS + 1] = {
    [OC_COLOUR_RED] = 0xf2a69c,     [OC_COLOUR_YELLOW] = 0xfdf3b4, [OC_COLOUR_GREEN] = 0xbfe9bf,
    [OC_COLOUR_BLUE] = 0xaacff7,    [OC_COLOUR_BLACK] = 0x8d9099,  [OC_COLOUR_PURPLE] = 0xbb98d9,
    [OC_COLOUR_NEUTRAL] = 0xf7f3ea,
};

/* These are stronger than the colours of the land, so that a frame stands out from any holder. */
static const guint32 CONTINENTS[] = {
    0xf2962e, 0xee7798, 0x86dcdf, 0xbf8b54, 0x97b73c, 0xe596df,
    0xdcd3bb, 0x3fb8a0, 0xf27a58, 0x8f9ff0, 0xd9bb3a, 0xb48ae6,
};

OcRgb oc_rgb_mix(OcRgb from, OcRgb to, double share)
{
    return (OcRgb){from.r + (to.r - from.r) * share, from.g + (to.g - from.g) * share,
                   from.b + (to.b - from.b) * share};
}

void oc_set_source(cairo_t *cr, OcRgb colour, double alpha)
{
    cairo_set_source_rgba(cr, colour.r, colour.g, colour.b, alpha);
}

OcRgb oc_palette_player(OcColour colour)
{
    return oc_rgb(PLAYERS[MIN(colour, OC_COLOUR_NEUTRAL)]);
}

OcRgb oc_palette_on_player(OcColour colour)
{
    const gboolean dark =
        colour == OC_COLOUR_RED || colour == OC_COLOUR_BLACK || colour == OC_COLOUR_PURPLE;
    return dark ? OC_WHITE : oc_rgb(0x0e1116);
}

OcRgb oc_palette_ground(OcColour colour)
{
    return oc_rgb(GROUNDS[MIN(colour, OC_COLOUR_NEUTRAL)]);
}

OcRgb oc_palette_accent(OcColour colour, OcLook look)
{
    static const guint32 on_light[OC_N_COLOURS + 1] = {0xc62824, 0xb88a00, 0x25904a, 0x2274d6,
                                                       0x22252b, 0x6d2ba3, 0x77746f};
    static const guint32 on_dark[OC_N_COLOURS + 1] = {0xf2615a, 0xffd93b, 0x55c46e, 0x5aa4f5,
                                                      0xc9ced8, 0xb57ae6, 0x93908b};
    return oc_rgb((look & OC_LOOK_DARK ? on_dark : on_light)[MIN(colour, OC_COLOUR_NEUTRAL)]);
}

OcRgb oc_palette_continent(guint index)
{
    const guint lap = index / G_N_ELEMENTS(CONTINENTS) % 3;
    const OcRgb tint = oc_rgb(CONTINENTS[index % G_N_ELEMENTS(CONTINENTS)]);
    return lap == 2 ? oc_lighter(tint, 0.4) : oc_darker(tint, 0.14 * lap);
}

/* Limits a colour's saturation, and mixes it with ivory until it is light enough. */
static OcRgb soften(OcRgb colour)
{
    const double max_chroma = 0.62;
    const double min_luma = 0.56;
    const double luma = 0.3 * colour.r + 0.59 * colour.g + 0.11 * colour.b;
    const double chroma =
        MAX(colour.r, MAX(colour.g, colour.b)) - MIN(colour.r, MIN(colour.g, colour.b));
    const OcRgb muted = oc_rgb_mix((OcRgb){luma, luma, luma}, colour,
                                   chroma > max_chroma ? max_chroma / chroma : 1);

    return luma < min_luma ? oc_rgb_mix(muted, OC_IVORY, (min_luma - luma) / (0.96 - luma)) : muted;
}

OcRgb oc_palette_map_continent(const OcMap *map, guint index)
{
    const OcMapContinent *continent = oc_map_continent(map, index);

    return continent->has_colour ? soften(oc_rgb(continent->colour)) : oc_palette_continent(index);
}

OcRgb oc_palette_heat(double heat)
{
    const double along = CLAMP(heat, 0, 1) * 2;
    return along < 1 ? oc_rgb_mix(oc_rgb(0xfff2a8), oc_rgb(0xf58a2a), along)
                     : oc_rgb_mix(oc_rgb(0xf58a2a), oc_rgb(0x8f0f3a), along - 1);
}

OcTheme oc_theme_for_look(OcLook look)
{
    OcTheme theme = {
        .deep = oc_rgb(0x1c5482),
        .shallow = oc_rgb(0x62b0c6),
        .chart = oc_rgb(0xe2f3f8),
        .card = oc_rgb(0xe7dfcc),
        .line = oc_rgb(0x4a3d2c),
        .text = oc_rgb(0x2b2318),
        .route = oc_rgb(0xfdf6e3),
        .port_route = oc_rgb(0xffce6b),
        .ornament = 1,
        .weight = 1,
    };

    if (look & OC_LOOK_PAPER) {
        theme.deep = oc_rgb(0xf3f9fc);
        theme.shallow = oc_rgb(0xbfe0ee);
        theme.chart = theme.route = oc_rgb(0x1c5482);
        theme.port_route = oc_rgb(0xa35a00);
    } else if (look & OC_LOOK_DARK) {
        theme.deep = oc_rgb(0x0c2238);
        theme.shallow = oc_rgb(0x27647f);
        theme.ornament = 0.75;
        theme.dimming = 0.08;
    }
    if (look & OC_LOOK_HIGH_CONTRAST) {
        theme.deep = oc_rgb(0x04101e);
        theme.shallow = oc_rgb(0x123a58);
        theme.card = oc_rgb(0xf7f4ec);
        theme.line = theme.text = oc_rgb(0x000000);
        theme.route = OC_WHITE;
        theme.ornament = theme.dimming = 0;
        theme.weight = 1.6;
    }
    return theme;
}
