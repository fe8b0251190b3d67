/* Paints the land of a classic map. Each continent has a wide frame in its own colour, and the
 * borders inside it are thin lines. In a game a territory is filled with its holder's colour. So
 * the frame tells the continent, the fill tells the holder, and outlines are left for the marks. */
#include "ui/render/painter-private.h"

/* The painter has two outlines for each continent. Filling one over the other draws the dark edge
 * much more quickly than a stroke would. */
enum {
    FRAME_EDGE,
    FRAME_SURFACE,
    N_FRAME_OUTLINES,
};

/* The widest frame, in units. A wider one would close the narrowest straits. */
#define MAX_FRAME_WIDTH 0.7

static const OcOutline *frame_outline(const OcPainter *painter, guint continent, guint which)
{
    return painter->frames->pdata[continent * N_FRAME_OUTLINES + which];
}

static double line_width(const OcPainter *painter)
{
    const double pixels = sqrt(painter->scene->territory_size * painter->scale) / 9;

    return MIN(oc_painter_px(painter, CLAMP(pixels, 0.4, 1.4)) * painter->theme.weight, 0.25);
}

void oc_arrange_classic_land(OcPainter *painter)
{
    const OcScene *scene = painter->scene;
    const double line = line_width(painter);
    const double frame =
        MIN(MIN(scene->territory_size * 0.074, MAX_FRAME_WIDTH), oc_painter_px(painter, 11));
    /* On a coast the frame lies on the sea. Where two continents meet it takes from the land, and
     * leaves a dark gap between them. */
    const double gap = line + frame * 0.1;

    painter->frame_width = frame;
    g_ptr_array_set_size(painter->frames, 0);
    g_ptr_array_set_size(painter->faces, 0);
    for (guint c = 0; c < scene->continents->len; c++) {
        const OcOutline *outline = scene->continents->pdata[c];

        g_ptr_array_add(painter->frames, oc_outline_inset_marked(outline, -frame - line, -line));
        g_ptr_array_add(painter->frames, oc_outline_inset_marked(outline, -frame, gap));
    }
    for (guint t = 0; t < scene->n_regions; t++)
        g_ptr_array_add(painter->faces, oc_outline_inset_marked(scene->regions[t].outline,
                                                                -line * 0.15, gap + frame * 0.8));
}

static OcRgb frame_colour(const OcPainter *painter, guint continent)
{
    const OcMap *map = painter->scene->map;

    if (continent == map->continents->len || painter->picture.highlight)
        return oc_darker(painter->theme.card, 0.25);
    if (oc_painter_continent_holder(painter, continent) != OC_COLOUR_NEUTRAL)
        return oc_palette_player(oc_painter_continent_holder(painter, continent));
    return oc_palette_map_continent(map, continent);
}

static OcRgb face_colour(const OcPainter *painter, guint territory)
{
    const OcPicture *picture = &painter->picture;
    const int continent = painter->scene->regions[territory].continent;
    const double shade = oc_noise((int)territory, 0, 9) * painter->theme.ornament;

    if (picture->highlight)
        return oc_set_has(picture->highlight, territory)
                   ? oc_palette_player(picture->highlight_colour)
                   : OC_IVORY;
    if (picture->state)
        return oc_palette_ground(oc_painter_holder(painter, (OcTerritory)territory));
    if (continent < 0)
        return painter->theme.card;
    return oc_rgb_mix(oc_palette_map_continent(picture->map, (guint)continent), OC_IVORY,
                      0.5 + 0.2 * shade);
}

/* The frame of a continent that is held is studded, so that it shows without colour too. */
static void paint_studs(const OcPainter *painter, cairo_t *cr, guint continent, OcBox within)
{
    g_autoptr(OcOutline) middle = oc_outline_inset(frame_outline(painter, continent, FRAME_SURFACE),
                                                   painter->frame_width * 0.46);
    OcPoint last = {INFINITY, INFINITY};

    for (guint i = 0; i < middle->corners->len; i++) {
        const OcPoint at = oc_outline_corner(middle, i)->at;

        if (oc_point_distance(at, last) < painter->frame_width * 1.8)
            continue;
        last = at;
        if (oc_box_has(within, at))
            oc_draw_circle(cr, at.x, at.y, painter->frame_width * 0.26);
    }
    oc_fill(cr, oc_palette_on_player(oc_painter_continent_holder(painter, continent)), 1);
}

static void paint_frames(const OcPainter *painter, cairo_t *cr, const OcBox *within)
{
    const guint count = painter->scene->continents->len;

    for (guint c = 0; c < count; c++)
        oc_draw_outline(cr, frame_outline(painter, c, FRAME_EDGE), within);
    oc_fill(cr, OC_NIGHT, 1);
    for (guint c = 0; c < count; c++) {
        if (!oc_box_meets(frame_outline(painter, c, FRAME_SURFACE)->box, *within))
            continue;
        oc_draw_outline(cr, frame_outline(painter, c, FRAME_SURFACE), within);
        oc_fill(cr, oc_darker(frame_colour(painter, c), painter->theme.dimming), 1);
        if (c + 1 < count && oc_painter_continent_holder(painter, c) != OC_COLOUR_NEUTRAL)
            paint_studs(painter, cr, c, *within);
    }
}

/* The land's shadow is its outer edge moved down and to the right. */
static void paint_shadow(const OcPainter *painter, cairo_t *cr, const OcBox *within)
{
    const double depth = painter->frame_width * 0.65;

    cairo_save(cr);
    cairo_translate(cr, depth * 0.35, depth);
    for (guint c = 0; c < painter->scene->continents->len; c++)
        oc_draw_outline(cr, frame_outline(painter, c, FRAME_EDGE), within);
    oc_fill(cr, oc_rgb(0x041426), painter->picture.look & OC_LOOK_PAPER ? 0.2 : 0.42);
    cairo_restore(cr);
}

static void paint_territory(const OcPainter *painter, cairo_t *cr, guint territory,
                            const OcBox *within)
{
    const OcOutline *face = painter->faces->pdata[territory];
    const OcRgb colour = oc_darker(face_colour(painter, territory), painter->theme.dimming);
    g_autoptr(OcOutline) inner = oc_outline_inset(face, line_width(painter) * 0.85);

    oc_draw_outline(cr, face, within);
    oc_fill(cr, oc_darker(colour, painter->theme.ornament > 0 ? 0.78 : 1), 1);
    oc_draw_outline(cr, inner, within);
    oc_fill(cr, colour, 1);
}

void oc_paint_classic_land(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const OcBox within = oc_box_grow(view, painter->frame_width + oc_painter_px(painter, 2));

    paint_shadow(painter, cr, &within);
    paint_frames(painter, cr, &within);
    for (guint t = 0; t < painter->faces->len; t++)
        if (oc_box_meets(((const OcOutline *)painter->faces->pdata[t])->box, within))
            paint_territory(painter, cr, t, &within);
}
