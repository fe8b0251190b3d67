/* Paints marks. Outlines and arrows go below the pieces; signs, previews and labels go above them.
 * Every outline is a light line in a dark casing, or the reverse, so it shows on any ground. */
#include "ui/render/painter-private.h"

#define GHOST_ALPHA 0.66
#define DIMMING_ALPHA 0.62
#define MAX_FULL_BORDERS 2000

typedef struct {
    guint32 line, casing; /* 0xRRGGBB */
    double width;         /* The width is a multiple of oc_mark_line_width(). */
    double dash, gap;     /* These are in widths of this line. A gap of 0 makes it solid. */
    double casing_width;  /* how much wider than the line the casing is, if not the usual 0.7 */
    /* This is the opacity of the white that lightens a cell, or a territory without a holder. */
    double wash_alpha;
    gboolean lit; /* A classic territory takes its holder's full colour. */
    gboolean glow;
} Style;

static const Style STYLES[OC_N_MARK_KINDS] = {
    [OC_MARK_CHOICE] = {0xffffff, 0x10161f, 0.95, .casing_width = 0.8, .wash_alpha = 0.2,
                        .lit = TRUE},
    [OC_MARK_SELECTED] = {0x10161f, 0xffffff, 1.3, .wash_alpha = 0.3, .lit = TRUE, .glow = TRUE},
    [OC_MARK_TARGET] = {0xffffff, 0xb3121c, 1.1, 2.2, 2.4, .wash_alpha = 0.2, .lit = TRUE},
    [OC_MARK_DESTINATION] = {0xffffff, 0x0b5d4b, 1.15, 0.01, 1.9, .wash_alpha = 0.24, .lit = TRUE},
    [OC_MARK_POINTED] = {0x5fe3ff, 0x0a3a66, 1.3, .wash_alpha = 0.3, .glow = TRUE},
    [OC_MARK_FAULT] = {0xd91e2a, 0xffffff, 0.9},
    [OC_MARK_SUGGESTED] = {0xd6ffe4, 0x0b5d4b, 0.55, 3, 3, .wash_alpha = 0.18},
    [OC_MARK_REFUSED] = {0xd91e2a, 0xffffff, 0.9, .wash_alpha = 0.15},
    [OC_MARK_LOST] = {0x10161f, 0x10161f, 0.15},
    [OC_MARK_OBJECTIVE] = {0xffc531, 0x10161f, 0.85},
};
static const Style HOVER_STYLE = {0xffffff, 0x17365a, 0.55, .wash_alpha = 0.12};
static const Style FOCUS_STYLE = {0xff8a1e, 0x10161f, 1.2};

static OcOutline *outline_of(const OcMark *mark, const OcPainter *painter, double inset)
{
    if (mark->n_cells == 0)
        return oc_painter_outline(painter, mark->territory, inset);

    g_autoptr(OcOutline) outline = oc_outline_new(mark->cells, mark->n_cells, OC_TILE_ROUND);
    return oc_outline_inset(outline, inset);
}

static void paint_hatching(cairo_t *cr, const OcOutline *outline, OcBox view, double width,
                           OcRgb colour)
{
    const double step = 5.5 * width;
    const OcBox box = {MAX(outline->box.x0, view.x0), MAX(outline->box.y0, view.y0),
                       MIN(outline->box.x1, view.x1), MIN(outline->box.y1, view.y1)};

    cairo_save(cr);
    oc_draw_outline(cr, outline, NULL);
    cairo_clip(cr);
    for (int i = (int)floor((box.x0 + box.y0) / step); (i - 1) * step < box.x1 + box.y1; i++) {
        cairo_move_to(cr, i * step - box.y0 + step, box.y0 - step);
        cairo_line_to(cr, i * step - box.y1 - step, box.y1 + step);
    }
    oc_stroke(cr, colour, 0.5, width);
    cairo_restore(cr);
}

/* Returns how far inside its place an outline runs, in units. The focus and hover outlines run
 * outside a territory, so that they do not hide the outline that says what a click there does. */
static double find_inset(const OcPainter *painter, const OcMark *mark, const Style *style)
{
    const double usual = oc_mark_line_width(painter);
    const gboolean on_hexes = mark->n_cells > 0 || oc_painter_is_duel(painter);

    if (style == &FOCUS_STYLE)
        return -usual * 1.3;
    if (style == &HOVER_STYLE && mark->n_cells == 0)
        return -usual * (on_hexes ? 0.5 : 1);
    return usual * style->width * (on_hexes ? 0.75 : 0.5);
}

static void paint_outline(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMark *mark,
                          const Style *style)
{
    const double usual = oc_mark_line_width(painter);
    const double width = usual * style->width;
    const double casing = width + usual * MAX(style->casing_width, 0.7);
    const double dashes[] = {style->dash * width, style->gap * width};
    const gboolean washed = mark->n_cells > 0 || !painter->picture.state || style == &HOVER_STYLE;
    g_autoptr(OcOutline) outline = outline_of(mark, painter, find_inset(painter, mark, style));
    const OcBox within = oc_box_grow(view, 4 * usual);

    /* A draft's territory may have no hexes at all. */
    if (!oc_box_meets(outline->box, within))
        return;
    if (style == &STYLES[OC_MARK_FAULT] || style == &STYLES[OC_MARK_LOST])
        paint_hatching(cr, outline, view, usual * 0.55, oc_rgb(style->line));
    if (style == &STYLES[OC_MARK_DESTINATION] && mark->n_cells > 1) {
        for (guint i = 0; i < mark->n_cells; i++)
            if (oc_box_meets(oc_cell_box(mark->cells[i]), within))
                oc_draw_hex(cr, mark->cells[i], 1);
        oc_stroke(cr, OC_WHITE, 0.35, oc_painter_px(painter, 1));
    }
    oc_draw_outline(cr, outline, style->gap > 0 ? NULL : &within);
    if (washed && style->wash_alpha > 0) {
        oc_set_source(cr, OC_WHITE, style->wash_alpha);
        cairo_fill_preserve(cr);
    }
    if (!washed && style->lit && !oc_painter_is_duel(painter)) {
        const OcColour holder = oc_painter_holder(painter, mark->territory);

        oc_set_source(cr, holder == OC_COLOUR_NEUTRAL ? OC_WHITE : oc_palette_player(holder), 0.58);
        cairo_fill_preserve(cr);
    }
    if (style->glow)
        oc_stroke_under(cr, OC_WHITE, 0.6, width + usual * 3);
    oc_stroke_under(cr, oc_rgb(style->casing), style->width < 0.8 ? 0.6 : 1, casing);
    cairo_set_dash(cr, dashes, style->gap > 0 ? 2 : 0, 0);
    oc_stroke(cr, oc_rgb(style->line), 1, width);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_dimming(const OcPainter *painter, cairo_t *cr, const OcMark *mark)
{
    g_autoptr(OcOutline) outline = outline_of(mark, painter, 0);

    oc_draw_outline(cr, outline, NULL);
    oc_fill(cr, OC_NAVY, DIMMING_ALPHA);
}

static void paint_sign(cairo_t *cr, OcMarkKind kind, OcBox box)
{
    oc_draw_begin(cr, oc_box_centre(box).x, oc_box_centre(box).y, oc_box_height(box));
    if (kind == OC_MARK_FAULT) {
        oc_draw_figure(cr, "M0-44 L46 36-46 36 Z");
        oc_stroke_under(cr, OC_WHITE, 1, 20);
        oc_fill_edged(cr, OC_ALARM, OC_ALARM, 9);
        oc_draw_figure(cr, "M0-16 L0 8 M0 24 L0 25");
        oc_stroke(cr, OC_WHITE, 1, 11);
    } else if (kind == OC_MARK_SUGGESTED) {
        oc_draw_figure(cr, "M0-28 L0 28 M-28 0 L28 0");
        oc_stroke_under(cr, oc_rgb(STYLES[kind].casing), 0.8, 22);
        oc_stroke(cr, oc_rgb(STYLES[kind].line), 1, 12);
    } else if (kind == OC_MARK_REFUSED) {
        oc_draw_figure(cr, "M-30-30 L30 30 M-30 30 L30-30");
        oc_stroke_under(cr, OC_WHITE, 1, 28);
        oc_stroke(cr, OC_ALARM, 1, 16);
    }
    cairo_restore(cr);
}

static void paint_ghost(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMark *mark)
{
    const OcPoint at = oc_box_centre(mark->box);
    const OcColour colour = oc_painter_side(painter, mark->side);
    const OcBox box = oc_mark_extent(mark, painter);

    cairo_save(cr);
    oc_draw_box(cr, box);
    cairo_clip(cr);
    cairo_push_group(cr);
    if (mark->type == OC_MARK_TYPE_GHOST_TILE)
        oc_paint_tile(cr, at.x, at.y, 1, colour, mark->cells, mark->n_cells);
    else if (mark->type == OC_MARK_TYPE_GHOST_SHIP)
        oc_paint_ship(cr, at.x, at.y, 1.7, colour,
                      oc_scene_heading(painter->scene, mark->cells[0]));
    else
        oc_paint_token(cr, at.x, at.y + 0.17, 1.08);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, GHOST_ALPHA);
    cairo_restore(cr);

    paint_outline(painter, cr, view, mark, mark->good ? &HOVER_STYLE : &STYLES[OC_MARK_REFUSED]);

    const double half = oc_box_height(oc_mark_sign_box(mark, painter)) / 2;

    for (guint i = 0; !mark->good && i < mark->n_cells; i++)
        paint_sign(cr, OC_MARK_REFUSED, oc_box_around(oc_cell_centre(mark->cells[i]), half, half));
}

/* Cuts a line down to its part inside a box. Returns FALSE if there is none. */
static gboolean clip_line(OcPoint *from, OcPoint *to, OcBox box)
{
    const OcPoint start = *from;
    const double dx = to->x == start.x ? 1e-9 : to->x - start.x;
    const double dy = to->y == start.y ? 1e-9 : to->y - start.y;
    const double xs[] = {(box.x0 - start.x) / dx, (box.x1 - start.x) / dx};
    const double ys[] = {(box.y0 - start.y) / dy, (box.y1 - start.y) / dy};
    const double enter = MAX(0, MAX(xs[dx < 0], ys[dy < 0]));
    const double leave = MIN(1, MIN(xs[dx > 0], ys[dy > 0]));

    *from = oc_point_mix(start, *to, enter);
    *to = oc_point_mix(start, *to, leave);
    return enter < leave;
}

static void paint_border(const OcPainter *painter, cairo_t *cr, OcBorderKind kind, OcPoint from,
                         OcPoint to)
{
    const double width = oc_painter_px(painter, 1.5);
    const double dashes[] = {3 * width, 3 * width};

    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    oc_stroke_under(cr, OC_WHITE, 0.8, 2.4 * width);
    cairo_set_dash(cr, dashes, kind == OC_BORDER_BY_SEA ? 2 : 0, 0);
    oc_stroke(cr, OC_NAVY, 1, width);
    cairo_set_dash(cr, NULL, 0, 0);
    if (kind == OC_BORDER_ONE_WAY)
        oc_draw_arrowhead(cr, oc_point_mix(from, to, 0.65), oc_point_heading(from, to), 7 * width);
    oc_draw_circle(cr, from.x, from.y, 2 * width);
    oc_draw_circle(cr, to.x, to.y, 2 * width);
    oc_fill_edged(cr, OC_NAVY, OC_WHITE, width / 2);
}

/* Pointing at a territory shows where its lanes without a course lead. */
static void paint_unrouted_lanes(const OcPainter *painter, cairo_t *cr, const OcMark *mark)
{
    if (mark->n_cells > 0 || oc_painter_is_duel(painter))
        return;
    OC_SET_FOREACH (t, &painter->scene->regions[mark->territory].unrouted, OC_SET_WORDS) {
        const OcPoint from = oc_painter_anchor(painter, mark->territory);
        const OcPoint to = oc_painter_anchor(painter, t);
        const double clear = MIN(0.4, painter->piece * 0.65 / MAX(oc_point_distance(from, to), 1));

        paint_border(painter, cr, OC_BORDER_BY_SEA, oc_point_mix(from, to, clear),
                     oc_point_mix(to, from, clear));
    }
}

static gboolean is_in_view(const OcMark *mark, const OcPainter *painter, OcBox view)
{
    return oc_box_meets(oc_mark_extent(mark, painter), view);
}

static void paint_below(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMark *mark)
{
    switch (mark->type) {
    case OC_MARK_TYPE_TINT:
        /* Without antialiasing, neighbouring tints meet without a seam. */
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
        oc_draw_hex(cr, mark->cells[0], 1);
        oc_fill(cr, mark->colour, mark->alpha);
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
        break;
    case OC_MARK_TYPE_OUTLINE:
        if (mark->kind == OC_MARK_DIMMED)
            paint_dimming(painter, cr, mark);
        else
            paint_outline(painter, cr, view, mark, &STYLES[mark->kind]);
        break;
    case OC_MARK_TYPE_HOVER:
    case OC_MARK_TYPE_FOCUS:
        paint_outline(painter, cr, view, mark,
                      mark->type == OC_MARK_TYPE_HOVER ? &HOVER_STYLE : &FOCUS_STYLE);
        paint_unrouted_lanes(painter, cr, mark);
        break;
    default:
        break;
    }
}

/* Among very many borders each is a plain hairline, which is clearer and much quicker. */
static void paint_border_mark(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMark *mark,
                              gboolean hairline)
{
    const OcPoint from = oc_painter_anchor(painter, mark->territory);
    const OcPoint to = oc_painter_anchor(painter, mark->to);
    OcPoint part[] = {from, to};

    if (!clip_line(&part[0], &part[1],
                   oc_box_grow(view, oc_painter_px(painter, hairline ? 1 : 10))))
        return;
    if (!hairline) {
        paint_border(painter, cr, mark->border, from, to);
        return;
    }
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_move_to(cr, part[0].x, part[0].y);
    cairo_line_to(cr, part[1].x, part[1].y);
    oc_stroke(cr, OC_NAVY, 1, oc_painter_px(painter, 0.6));
    cairo_restore(cr);
}

void oc_paint_marks_below(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks)
{
    for (guint i = 0; i < oc_marks_count(marks); i++) {
        const OcMark *mark = oc_marks_get(marks, i);

        if (!is_in_view(mark, painter, view))
            continue;
        if (mark->type == OC_MARK_TYPE_BORDER)
            paint_border_mark(painter, cr, view, mark, oc_marks_count(marks) > MAX_FULL_BORDERS);
        else
            paint_below(painter, cr, view, mark);
    }
}

void oc_paint_marks_arrows(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks)
{
    for (guint i = 0; i < oc_marks_count(marks); i++) {
        const OcMark *mark = oc_marks_get(marks, i);

        if (mark->type == OC_MARK_TYPE_ARROW && is_in_view(mark, painter, view))
            oc_arrow_paint(oc_mark_arrow(mark, painter), cr, OC_GOLD, 1);
    }
}

/* A tag is no wider than its text needs. */
static void paint_label(cairo_t *cr, const OcMark *mark, OcBox room)
{
    const gboolean arrow = mark->type == OC_MARK_TYPE_ARROW;
    const OcRgb text = mark->kind == OC_MARK_OBJECTIVE ? oc_lighter(OC_GOLD, 0.3) : OC_WHITE;
    const double height = oc_box_height(room);
    const double width = MIN(oc_tag_width(height, mark->label), oc_box_width(room));

    oc_paint_tag(cr, oc_box_around(oc_box_centre(room), width / 2, height / 2), mark->label,
                 arrow ? OC_GOLD : OC_NIGHT, arrow ? OC_NIGHT : text);
}

static void paint_above(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMark *mark)
{
    switch (mark->type) {
    case OC_MARK_TYPE_OUTLINE:
        /* A sign would hide a territory's armies. */
        if (mark->n_cells > 0 || !painter->picture.state)
            paint_sign(cr, mark->kind, oc_mark_sign_box(mark, painter));
        break;
    case OC_MARK_TYPE_GHOST_TILE:
    case OC_MARK_TYPE_GHOST_SHIP:
    case OC_MARK_TYPE_GHOST_TOKEN:
        paint_ghost(painter, cr, view, mark);
        break;
    case OC_MARK_TYPE_BAND:
        oc_draw_box(cr, mark->box);
        oc_stroke_under(cr, OC_NAVY, 0.7, oc_painter_px(painter, 3));
        oc_stroke_under(cr, OC_WHITE, 1, oc_painter_px(painter, 1.4));
        oc_fill(cr, OC_WHITE, 0.16);
        break;
    default:
        break;
    }
    if (mark->label && mark->n_cells > 0)
        paint_label(cr, mark, oc_mark_cell_label_box(mark, painter));
}

void oc_paint_marks_above(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks)
{
    for (guint i = 0; i < oc_marks_count(marks); i++)
        if (is_in_view(oc_marks_get(marks, i), painter, view))
            paint_above(painter, cr, view, oc_marks_get(marks, i));
}

void oc_paint_territory_labels(const OcPainter *painter, cairo_t *cr,
                               const OcAnnotations *annotations)
{
    for (guint t = 0; t < oc_painter_count_territories(painter); t++)
        if (annotations->labels[t])
            paint_label(cr, annotations->labels[t], oc_painter_tag_box(painter, (OcTerritory)t));
}
