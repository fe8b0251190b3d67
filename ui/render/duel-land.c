/* Paints the duel's tiles. A tile's printed colour is a pattern and a frame. The colour under them
 * is that of each hex's holder, or without a position a pale wash of the printed colour. */
#include "ui/render/painter-private.h"

#define THICKNESS 0.19
#define MIN_DETAIL_SCALE 11
#define MIN_SCENERY_SCALE 26

/* Paints the shadow and the cut edge of the cardboard that the tiles are made of. */
static void paint_card_edge(const OcPainter *painter, cairo_t *cr, const OcOutline *coast,
                            double thickness, const OcBox *within)
{
    typedef struct {
        double right, down, alpha;
        guint32 colour;
    } Layer;
    static const Layer fine[] = {
        {0.75, 2.2, 0.1, 0x041426}, {0.5, 1.8, 0.13, 0x041426}, {0.25, 1.4, 0.18, 0x041426},
        {0, 1, 1, 0x6b5638},        {0, 0.55, 1, 0xa88d62},
    };
    static const Layer plain[] = {{0.5, 1.8, 0.3, 0x041426}, {0, 1, 1, 0x8a724d}};
    const gboolean small = thickness * painter->scale < 4;
    const Layer *layers = small ? plain : fine;

    for (guint i = 0; i < (small ? G_N_ELEMENTS(plain) : G_N_ELEMENTS(fine)); i++) {
        cairo_save(cr);
        cairo_translate(cr, layers[i].right * thickness, layers[i].down * thickness);
        oc_draw_outline(cr, coast, within);
        oc_fill(cr, oc_rgb(layers[i].colour), layers[i].alpha);
        cairo_restore(cr);
    }
}

/* Paints a colour's own pattern over one hex. */
static void paint_pattern(cairo_t *cr, OcCell cell, OcColour colour, OcRgb ink)
{
    static const char *const patterns[OC_N_COLOURS] = {
        [OC_COLOUR_RED] = "M-34-8 L-8-34 M-34 10 L5-37 M-31 22 L16-31 M-21 28 L27-25 M-11 34 L34-16"
                          " M0 38 L34 2",
        [OC_COLOUR_YELLOW] = "O0-33 2 O-19-22 2 O19-22 2 O0-11 2 O-28-8 2 O28-8 2 O-14 0 2 O14 0 2 "
                             "O-28 8 2 O28 8 2 O0 11 2 O-19 22 2 O19 22 2 O0 33 2",
        [OC_COLOUR_GREEN] = "M-33-12 L0-31 33-12 M-33 3 L0-16 33 3 M-33 18 L0-1 33 18 M-20 26 L0 14"
                            " 20 26",
        [OC_COLOUR_BLUE] = "M-20-25 C-7-35 7-15 20-25 M-33-9 C-11-24 11 6 33-9 M-33 9 C-11-6 11 24 "
                           "33 9 M-20 25 C-7 15 7 35 20 25",
        [OC_COLOUR_BLACK] = "M-20-27 L-20 27 M0-38 L0 38 M20-27 L20 27 M-32-20 L32-20 M-34 0 L34 0 "
                            "M-32 20 L32 20",
        [OC_COLOUR_PURPLE] = "O0 0 9 O0 0 20 O0 0 31",
    };
    const OcPoint centre = oc_cell_centre(cell);

    oc_draw_begin(cr, centre.x, centre.y, 2);
    oc_draw_figure(cr, patterns[colour]);
    oc_stroke(cr, ink, 1, 2.6);
    cairo_restore(cr);
}

/* Paints flecks in the cardboard, and hills or trees to one side of where the pieces stand. */
static void paint_scenery(cairo_t *cr, OcCell cell, OcRgb ink)
{
    static const char *const figures[] = {
        "M-50 20 L-20-24 4 12 M-6-3 L14-30 50 20 M14-30 L12-6 M-20-24 L-22 0",
        "M-50 16 C-36-16-12-16 4 14 M-8-6 C8-28 34-22 50 14",
        "M-22 22 L-22 8 M-40 8 L-22-30-4 8 Z M22 30 L22 18 M7 18 L22-14 37 18 Z",
        "M-30 14 L-40-8 M-24 14 L-24-16 M-18 14 L-8-8 M20 30 L12 12 M26 30 L26 4 M32 30 L40 12",
    };
    const OcPoint centre = oc_cell_centre(cell);
    const guint choice = (guint)(oc_noise(cell.q, cell.r, 6) * 5.99);
    const double side = oc_noise(cell.q, cell.r, 7) < 0.5 ? -1 : 1;

    for (guint i = 0; i < 9; i++) {
        const OcPoint at = oc_point_step(centre, 0.7 * (i + oc_noise(cell.q, cell.r, 20 + i)),
                                         0.42 + 0.36 * oc_noise(cell.q, cell.r, 40 + i));
        cairo_rectangle(cr, at.x, at.y, 0.028, 0.02);
    }
    oc_fill(cr, ink, 0.7);
    if (choice >= G_N_ELEMENTS(figures))
        return;
    oc_draw_begin(cr, centre.x + side * 0.53, centre.y + 0.3, 0.34);
    oc_draw_figure(cr, figures[choice]);
    oc_stroke(cr, ink, 1, 6);
    cairo_restore(cr);
}

/* Adds the edges that the hexes of one tile share to the path. */
static void draw_creases(cairo_t *cr, const OcCell *cells, guint n_cells)
{
    /* An overgrown tile of a draft is not worth a search through all its pairs. */
    for (guint i = 0; i < n_cells; i++) {
        for (guint j = i + 1; j < MIN(n_cells, i + 16); j++) {
            for (guint d = 0; d < OC_DIRECTIONS; d++) {
                if (oc_cell_equal(oc_cell_neighbour(cells[i], d), cells[j])) {
                    const OcPoint from = oc_cell_corner(cells[i], d);
                    const OcPoint to = oc_cell_corner(cells[i], (d + 1) % OC_DIRECTIONS);
                    cairo_move_to(cr, from.x, from.y);
                    cairo_line_to(cr, to.x, to.y);
                }
            }
        }
    }
}

/* A thin light line inside the edge makes a tile look cut from cardboard. */
static void paint_bevel(cairo_t *cr, const OcOutline *top)
{
    g_autoptr(OcOutline) bevel = oc_outline_inset(top, 0.014);

    oc_draw_outline(cr, bevel, NULL);
    oc_stroke(cr, OC_WHITE, 0.45, 0.028);
}

/* Returns the colour under a hex's pattern. */
static OcRgb ground_colour(const OcPainter *painter, OcCell cell, OcColour printed, double shade)
{
    const OcTheme *theme = &painter->theme;
    const gboolean held = painter->scene && oc_painter_shows_garrisons(painter);
    const OcColour colour = held ? oc_painter_hex_garrison(painter, cell).holder : printed;

    if (colour == OC_COLOUR_NEUTRAL)
        return oc_darker(theme->card, shade + theme->dimming);
    return oc_darker(oc_rgb_mix(oc_palette_ground(colour),
                                held ? oc_palette_player(colour) : OC_IVORY,
                                held ? (colour == OC_COLOUR_YELLOW ? 0.5 : 0.1) : 0.25),
                     theme->dimming);
}

static gboolean is_same_colour(OcRgb a, OcRgb b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static void paint_face(const OcPainter *painter, cairo_t *cr, const OcOutline *outline,
                       const OcCell *cells, guint n_cells, OcColour colour)
{
    const OcTheme *theme = &painter->theme;
    const gboolean neutral = colour == OC_COLOUR_NEUTRAL;
    const double shade = 0.055 * oc_noise(cells[0].q, cells[0].r, 8) * theme->ornament;
    const OcRgb face = ground_colour(painter, cells[0], colour, shade);
    const OcRgb print = colour == OC_COLOUR_YELLOW ? oc_rgb(0xc98a00) : oc_palette_player(colour);
    g_autoptr(OcOutline) top = oc_outline_inset(outline, oc_painter_line(painter, 0.027, 0.6));

    oc_draw_outline(cr, top, NULL);
    oc_fill(cr, face, 1);
    for (guint i = 0; i < n_cells; i++) {
        const OcRgb ground = ground_colour(painter, cells[i], colour, shade);

        if (!is_same_colour(ground, face)) {
            cairo_save(cr);
            oc_draw_outline(cr, top, NULL);
            cairo_clip(cr);
            oc_draw_hex(cr, cells[i], 1.005);
            oc_fill(cr, ground, 1);
            cairo_restore(cr);
        }
        if (!neutral && painter->scale >= MIN_DETAIL_SCALE)
            paint_pattern(cr, cells[i], colour, oc_rgb_mix(ground, print, 0.42 * theme->weight));
        else if (neutral && painter->scale >= MIN_SCENERY_SCALE && theme->ornament > 0)
            paint_scenery(cr, cells[i], oc_rgb_mix(ground, theme->line, 0.36));
    }
    if (painter->scale >= MIN_SCENERY_SCALE && theme->ornament > 0)
        paint_bevel(cr, top);
    draw_creases(cr, cells, n_cells);
    oc_stroke(cr, theme->line, 0.3 * theme->weight, oc_painter_line(painter, 0.018, 0.7));
    if (!neutral) {
        g_autoptr(OcOutline) frame = oc_outline_inset(outline, 0.105);
        oc_draw_outline(cr, frame, NULL);
        if (painter->scale >= MIN_SCENERY_SCALE)
            oc_stroke_under(cr, OC_IVORY, 1, 0.15);
        oc_stroke(cr, print, 1, 0.08);
    }
}

/* Paints the dark line that shows between and around the tiles. */
static void paint_seams(const OcPainter *painter, cairo_t *cr, const OcOutline *coast,
                        const OcBox *within)
{
    paint_card_edge(painter, cr, coast, THICKNESS, within);
    oc_draw_outline(cr, coast, within);
    oc_fill(cr, oc_lighter(painter->theme.line, 0.12), 1);
}

void oc_paint_duel_land(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const OcScene *scene = painter->scene;
    const OcBox within = oc_box_grow(view, 3 * THICKNESS);

    paint_seams(painter, cr, scene->coast, &within);
    /* Round joins and caps are slow to paint, and do not show on small hexes. */
    if (painter->scale < MIN_SCENERY_SCALE) {
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    }
    for (guint i = 0; i < scene->n_regions; i++) {
        const OcRegion *region = &scene->regions[i];
        if (oc_box_meets(region->outline->box, view))
            paint_face(painter, cr, region->outline, (const OcCell *)region->hexes->data,
                       region->hexes->len,
                       oc_painter_side(painter, oc_map_tile(scene->map, i)->side));
    }
}

void oc_paint_tile(cairo_t *cr, double x, double y, double hex_size, OcColour colour,
                   const OcCell *cells, guint n_cells)
{
    if (n_cells == 0 || hex_size <= 0)
        return;

    g_autoptr(OcOutline) outline = oc_outline_new(cells, n_cells, OC_TILE_ROUND);
    const OcPoint middle = oc_box_centre(outline->box);
    OcPoint unit = {hex_size, 0};

    cairo_user_to_device_distance(cr, &unit.x, &unit.y);

    const OcPainter painter = {.theme = oc_theme_for_look(OC_LOOK_LIGHT),
                               .scale = hypot(unit.x, unit.y)};
    oc_draw_begin(cr, x, y, 100 * hex_size);
    cairo_translate(cr, -middle.x, -middle.y);
    paint_seams(&painter, cr, outline, NULL);
    paint_face(&painter, cr, outline, cells, n_cells, colour);
    cairo_restore(cr);
}
