/* The players' pieces: badges, tanks, flags, ships and dice. */
#include "ui/render/pieces.h"

#include "ui/render/text.h"

/* How far a badge widens for a long number, before the figures shrink instead. */
#define MAX_STRETCH 1.6

/* Returns the colour of a piece's edge, which is dark except on the black player's. */
static OcRgb edge_of(OcColour colour)
{
    return colour == OC_COLOUR_BLACK ? oc_rgb(0x9aa3b2) : oc_darker(oc_palette_player(colour), 0.8);
}

static void draw_badge(cairo_t *cr, OcColour colour)
{
    switch (colour) {
    case OC_COLOUR_RED:
        oc_draw_circle(cr, 0, 0, 44);
        break;
    case OC_COLOUR_YELLOW:
        oc_draw_figure(cr, "M-8-47 C-3-52 3-52 8-47 L47-8 C52-3 52 3 47 8 L8 47 C3 52-3 52-8 47 "
                           "L-47 8 C-52 3-52-3-47-8 Z");
        break;
    case OC_COLOUR_GREEN:
        oc_draw_figure(
            cr,
            "M-11-44 C-6-53 6-53 11-44 L49 24 C54 33 50 41 40 41 L-40 41 C-50 41-54 33-49 24 Z");
        break;
    case OC_COLOUR_BLUE:
        oc_draw_figure(cr, "M-40-40 L40-40 40 4 C40 28 20 40 0 50-20 40-40 28-40 4 Z");
        break;
    case OC_COLOUR_BLACK:
        oc_draw_rounded(cr, (OcBox){-40, -40, 40, 40}, 7);
        break;
    case OC_COLOUR_PURPLE:
        oc_draw_star(cr, 0, 0, 8, 51, 38);
        break;
    default:
        oc_draw_rounded(cr, (OcBox){-42, -32, 42, 32}, 30);
    }
}

void oc_paint_badge(cairo_t *cr, double x, double y, double size, OcColour colour)
{
    oc_draw_begin(cr, x, y, size * 0.92);
    draw_badge(cr, colour);
    oc_fill_edged(cr, oc_palette_player(colour),
                  colour == OC_COLOUR_PURPLE ? oc_rgb(0x9d66cc) : edge_of(colour), 6);
    cairo_restore(cr);
}

/* How a number is set on a badge, in hundredths of the badge's height. */
typedef struct {
    char text[16];
    double font_size, room;
    double stretch; /* This is the factor by which the badge widens. */
} Number;

static Number set_number(OcColour colour, guint32 armies)
{
    Number number = {.font_size = armies < 10 ? 66 : 60,
                     .room = colour == OC_COLOUR_GREEN ? 60 : 68};

    if (armies >= 10000)
        g_snprintf(number.text, sizeof number.text, "%uk", armies / 1000);
    else
        g_snprintf(number.text, sizeof number.text, "%u", armies);
    number.stretch =
        CLAMP(oc_measure_text(OC_FONT_BOLD, number.text) * number.font_size / number.room, 1,
              MAX_STRETCH);
    return number;
}

double oc_count_aspect(OcColour colour, guint32 armies)
{
    return set_number(colour, armies).stretch * 1.05;
}

void oc_paint_count(cairo_t *cr, double x, double y, double size, OcColour colour, guint32 armies)
{
    const Number number = set_number(colour, armies);
    const double drop = colour == OC_COLOUR_GREEN ? 7 : colour == OC_COLOUR_BLUE ? -2 : 0;

    oc_draw_begin(cr, x, y, size);
    cairo_save(cr);
    cairo_scale(cr, number.stretch, 1);
    cairo_save(cr);
    cairo_translate(cr, 1, 6);
    cairo_scale(cr, 1.14, 1.14);
    draw_badge(cr, colour);
    cairo_restore(cr);
    oc_fill(cr, OC_NIGHT, 0.42);
    cairo_save(cr);
    cairo_scale(cr, 1.12, 1.12);
    draw_badge(cr, colour);
    cairo_restore(cr);
    oc_fill(cr, colour == OC_COLOUR_YELLOW ? edge_of(colour) : OC_IVORY, 1);
    cairo_scale(cr, 0.98, 0.98);
    draw_badge(cr, colour);
    oc_fill(cr, oc_palette_player(colour), 1);
    cairo_restore(cr);

    oc_set_source(cr, oc_palette_on_player(colour), 1);
    oc_paint_text_within(cr, OC_FONT_BOLD, number.text, 0, drop, number.font_size,
                         number.room * MAX_STRETCH);
    cairo_restore(cr);
}

/* One part of a moulded piece: its colour made lighter, or darker if `light` is negative. */
typedef struct {
    const char *figure;
    double light;
    gboolean edged;
} Part;

static void paint_moulded(cairo_t *cr, OcColour colour, const char *shadow, const Part *parts,
                          guint n_parts)
{
    const OcRgb body = oc_palette_player(colour);

    oc_draw_figure(cr, shadow);
    oc_fill(cr, OC_NIGHT, 0.25);
    for (const Part *part = parts; part < parts + n_parts; part++) {
        const OcRgb shade =
            part->light < 0 ? oc_darker(body, -part->light) : oc_lighter(body, part->light);

        oc_draw_figure(cr, part->figure);
        if (part->edged)
            oc_fill_edged(cr, shade, edge_of(colour), 3.5);
        else
            oc_fill(cr, shade, 1);
    }
}

void oc_paint_tank(cairo_t *cr, double x, double y, double size, OcColour colour)
{
    static const Part parts[] = {
        {"M-34 6 L30 6 C46 6 44 29 28 29 L-32 29 C-48 29-50 6-34 6 Z", -0.5, TRUE},
        {"O-31 19 6 O-12 19 6 O7 19 6 O26 19 6", 0.2},
        {"M-46 10 L-41-6-27-6 C-27-20-23-26-14-26 L0-26 C6-26 9-24 11-21 L47-24 48-15 15-12 16-6 "
         "28-6 43 10 Z",
         0, TRUE},
        {"M-21-14 C-20-19-18-21-13-21 L2-21 4-17-13-17 Z M-38-2 L26-2 29 2-39 2 Z", 0.42},
    };

    oc_draw_begin(cr, x, y, size);
    paint_moulded(cr, colour, "M-38 24 L42 24 C52 26 50 35 38 35 L-32 35 C-44 35-46 26-38 24 Z",
                  parts, G_N_ELEMENTS(parts));
    cairo_restore(cr);
}

void oc_paint_flag(cairo_t *cr, double x, double y, double size, OcColour colour)
{
    static const Part parts[] = {
        {"M-21-44 L-15-44-15 32 C-6 33-1 37 0 42 L-36 42 C-35 37-30 33-21 32 Z", -0.3, TRUE},
        {"M-15-41 C5-52 20-30 42-40 L33-19 42 2 C20 12 5-10-15 1 Z", 0, TRUE},
        {"M-11-38 C-4-42 3-41 9-39 L9-4 C3-6-4-7-11-5 Z", 0.28},
    };

    oc_draw_begin(cr, x, y, size);
    paint_moulded(cr, colour, "M-40 42 C-40 50 10 50 10 42 10 36-40 36-40 42 Z", parts,
                  G_N_ELEMENTS(parts));
    cairo_restore(cr);
}

void oc_paint_troops(cairo_t *cr, double x, double y, double size, OcColour colour, guint32 armies,
                     guint most)
{
    /* Places go from back to front, in hundredths of the group's width. Flags take the first
     * places. */
    static const struct {
        double size;
        OcPoint places[5];
    } formations[] = {
        {62, {{0, 0}}},
        {54, {{-22, -7}, {22, 5}}},
        {47, {{0, -13}, {-26, 9}, {26, 9}}},
        {43, {{-17, -13}, {27, -13}, {-27, 10}, {17, 10}}},
        {38, {{-19, -13}, {19, -13}, {-36, 9}, {0, 9}, {36, 9}}},
    };
    const guint flags = MIN(armies / 10, most);
    const guint count = MIN(flags + armies % 10, MIN(most, G_N_ELEMENTS(formations)));

    if (count == 0)
        return;
    oc_draw_begin(cr, x, y, size);
    for (guint i = 0; i < count; i++) {
        const OcPoint at = formations[count - 1].places[i];
        const double piece = formations[count - 1].size;
        if (i < flags)
            oc_paint_flag(cr, at.x, at.y + piece * 0.02, piece * 0.88, colour);
        else
            oc_paint_tank(cr, at.x, at.y, piece, colour);
    }
    cairo_restore(cr);
}

void oc_paint_ship(cairo_t *cr, double x, double y, double size, OcColour colour, double heading)
{
    static const char hull[] =
        "M49 0 C36-15 18-19 0-19 L-30-18 C-52-16-52 16-30 18 L0 19 C18 19 36 15 49 0 Z";
    const OcRgb body = oc_palette_player(colour);
    const OcRgb edge = edge_of(colour);

    oc_draw_begin(cr, x, y, size);
    cairo_save(cr);
    cairo_translate(cr, 1, 4);
    cairo_rotate(cr, heading);
    oc_draw_figure(cr, hull);
    oc_fill(cr, OC_NIGHT, 0.35);
    cairo_restore(cr);

    cairo_rotate(cr, heading);
    oc_draw_figure(cr, "M46-8 C36-18 22-23 6-24 M46 8 C36 18 22 23 6 24");
    oc_stroke(cr, OC_WHITE, 0.6, 1.6);
    oc_draw_figure(cr, hull);
    oc_fill_edged(cr, body, edge, 2);
    oc_draw_figure(cr, "M41 0 C30-11 16-14 0-14 L-29-13 C-45-12-45 12-29 13 L0 14 C16 14 30 11 41 "
                       "0 Z");
    oc_fill(cr, oc_lighter(body, 0.38), 1);
    oc_draw_figure(cr, "M25-2 L36-2 M25 2 L36 2 M-29-2 L-40-2 M-29 2 L-40 2");
    oc_stroke(cr, oc_darker(body, 0.7), 1, 2);
    oc_draw_figure(cr, "O23 0 6 O-26 0 6 M-15-8 L7-8 13-4 13 4 7 8-15 8 Z");
    oc_fill_edged(cr, body, edge, 1.6);
    oc_draw_figure(cr, "O-8 0 3 O2 0 3");
    oc_fill(cr, edge, 1);
    cairo_restore(cr);
}

void oc_paint_die(cairo_t *cr, double x, double y, double size, OcColour colour, guint face,
                  double angle)
{
    /* Each face has a bit for each of the nine places of a pip, row by row. */
    static const guint pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
    const OcRgb body = oc_palette_player(colour);

    oc_draw_begin(cr, x, y, size);
    cairo_rotate(cr, angle);
    oc_draw_rounded(cr, (OcBox){-47, -47, 47, 47}, 20);
    oc_fill_edged(cr, oc_darker(body, 0.26), edge_of(colour), 3);
    oc_draw_rounded(cr, (OcBox){-45, -45, 45, 39}, 18);
    oc_fill(cr, body, 1);
    oc_draw_figure(cr, "M-39-22 C-39-34-34-39-22-39 L22-39");
    oc_stroke(cr, OC_WHITE, 0.35, 3.5);
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++)
            if (pips[MIN(face, 6)] >> (row * 3 + column + 4) & 1)
                oc_draw_circle(cr, column * 23, row * 22 - 2, face == 1 ? 12 : 8.5);
    oc_fill(cr, oc_palette_on_player(colour), 1);
    cairo_restore(cr);
}

double oc_tag_width(double height, const char *text)
{
    return height * MAX(1, oc_measure_text(OC_FONT_BOLD, text) * 0.8 + 0.5);
}

void oc_paint_tag(cairo_t *cr, OcBox box, const char *text, OcRgb paper, OcRgb ink)
{
    const double width = 100 * oc_box_width(box) / oc_box_height(box);

    oc_draw_begin(cr, oc_box_centre(box).x, oc_box_centre(box).y, oc_box_height(box));
    oc_draw_rounded(cr, oc_box_around((OcPoint){0, 0}, width / 2 - 3, 47), 47);
    oc_fill_edged(cr, paper, ink, 6);
    oc_set_source(cr, ink, 1);
    oc_paint_text_within(cr, OC_FONT_BOLD, text, 0, 0, 80, width - 30);
    cairo_restore(cr);
}
