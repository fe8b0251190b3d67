/* How marks look. Washes and rims go below the pieces; signs, labels, ghosts and arrows above.
 * Every rim is a light line cased in a dark one, so that it shows on any colour of land or sea. */
#include "ui/render/mark-list.h"
#include "ui/render/painter-private.h"

#define ARROW_BEND 0.2
#define GHOST_ALPHA 0.66

/* On a board in play every wash is white, as a coloured one could be taken for a printed colour. */
typedef struct {
    guint32 line, casing, wash;
    double width; /* in widths of the usual rim; a wider one has a halo */
    double wash_alpha;
    double dash, gap; /* in widths of this one; no gap is a solid line */
} Rim;

static const Rim RIMS[] = {
    [OC_MARK_CHOICE] = {0xffffff, 0x17365a, 0xffffff, 0.75, 0.26},
    [OC_MARK_SELECTED] = {0x10161f, 0xffffff, 0xffffff, 1.5, 0.4},
    [OC_MARK_TARGET] = {0xffffff, 0xb3121c, 0xffffff, 1, 0.3, 3.4, 2.2},
    [OC_MARK_DESTINATION] = {0xffffff, 0x0b5d4b, 0xffffff, 1, 0.24, 0.01, 2.1},
    [OC_MARK_POINTED] = {0x5fe3ff, 0x0a3a66, 0xffffff, 1.4, 0.36},
    [OC_MARK_FAULT] = {0xd91e2a, 0xffffff, 0xffffff, 0.9, 0},
    [OC_MARK_SUGGESTED] = {0xd6ffe4, 0x0b5d4b, 0x8ff0b4, 0.55, 0.2, 3, 3},
    [OC_MARK_REFUSED] = {0xd91e2a, 0xffffff, 0xffffff, 0.9, 0.15},
    [OC_MARK_LOST] = {0x10161f, 0xffffff, 0xffffff, 0.6, 0},
    [OC_MARK_OBJECTIVE] = {0xf2b93b, 0x10161f, 0xffffff, 1, 0.2},
};
static const Rim HOVER_RIM = {0xffffff, 0x17365a, 0xffffff, 0.6, 0.14};
static const Rim FOCUS_RIM = {0xff8a1e, 0x10161f, 0xffffff, 1.25, 0};

static double rim_width(const OcPainter *painter)
{
    const double usual = oc_painter_is_duel(painter) ? 0.07 : painter->piece * 0.11;

    return CLAMP(usual, oc_painter_px(painter, 1.8), oc_painter_px(painter, 5)) *
           sqrt(painter->theme.weight);
}

/* On small hexes a label shrinks, as far as it can be read, to keep within the width of its own. */
static double label_size(const OcPainter *painter)
{
    const double least = oc_painter_is_duel(painter) ? CLAMP(0.7 * painter->scale, 11, 16) : 14;

    return oc_painter_px(
        painter, CLAMP((painter->troops ? painter->piece * painter->scale * 0.72 : 0), least, 28) *
                     painter->text_scale);
}

static gboolean has_place(const OcMark *mark, const OcPainter *painter)
{
    const guint count = oc_painter_count_territories(painter);

    return mark->n_cells > 0 || mark->type == OC_MARK_TYPE_BAND ||
           (mark->territory < count && mark->to < count);
}

static OcPoint start_of(const OcMark *mark, const OcPainter *painter)
{
    return mark->n_cells > 0 ? oc_cell_centre(mark->cells[0])
                             : oc_painter_anchor(painter, mark->territory);
}

static OcPoint end_of(const OcMark *mark, const OcPainter *painter)
{
    return mark->n_cells > 0 ? oc_cell_centre(mark->cells[1])
                             : oc_painter_anchor(painter, mark->to);
}

/* An arrow keeps clear of the numbers at both its ends. */
static guint arrow_curves(const OcPainter *painter, OcPoint from, OcPoint to, OcCurve curves[2])
{
    const double heading = oc_scene_wraps(painter->scene, from, to) ? (from.x < to.x ? G_PI : 0)
                                                                    : oc_point_heading(from, to);
    const double clear = MIN(painter->piece * 0.55, oc_point_distance(from, to) * 0.2);

    return oc_scene_join(painter->scene, oc_point_step(from, heading, clear),
                         oc_point_step(to, heading, -clear), ARROW_BEND, curves);
}

OcBox oc_painter_arrow_box(const OcPainter *painter, OcPoint from, OcPoint to)
{
    OcCurve curves[2];
    const guint n_curves = arrow_curves(painter, from, to, curves);

    return oc_box_grow(oc_box_union(oc_curve_box(&curves[0]), oc_curve_box(&curves[n_curves - 1])),
                       label_size(painter));
}

/* A shaft that widens from its tail, and a head. */
static void draw_arrow(cairo_t *cr, const OcCurve *curve, double grown, double size)
{
    enum {
        STEPS = 12
    };
    const double length = MAX(oc_point_distance(curve->p[0], curve->p[3]), 1e-6);
    const double head = MIN(size, length * grown * 0.6);
    const double neck = grown - head / length;
    const OcPoint tip = oc_curve_at(curve, grown);

    for (int i = -STEPS; i <= STEPS; i++) {
        const double along = neck * (STEPS - ABS(i) + (i != 0)) / STEPS;
        const OcPoint at = oc_curve_at(curve, MIN(along, neck));
        const double heading = oc_point_heading(at, oc_curve_at(curve, MIN(along, neck) + 0.01));
        const double half = head * (0.11 + 0.15 * along / neck);

        if (i == 0) {
            const double aim = oc_point_heading(at, tip);
            const OcPoint left = oc_point_step(at, aim - G_PI_2, head * 0.6);
            const OcPoint right = oc_point_step(at, aim + G_PI_2, head * 0.6);
            cairo_line_to(cr, left.x, left.y);
            cairo_line_to(cr, tip.x, tip.y);
            cairo_line_to(cr, right.x, right.y);
        } else {
            const OcPoint edge = oc_point_step(at, heading + (i < 0 ? -G_PI_2 : G_PI_2), half);
            cairo_line_to(cr, edge.x, edge.y);
        }
    }
    cairo_close_path(cr);
}

void oc_painter_paint_arrow(const OcPainter *painter, cairo_t *cr, OcPoint from, OcPoint to,
                            OcRgb colour, double grown)
{
    OcCurve curves[2];
    const guint n_curves = arrow_curves(painter, from, to, curves);
    const double size = label_size(painter) * 1.2;

    if (grown <= 0 || oc_point_distance(from, to) == 0)
        return;
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint c = 0; c < n_curves; c++) {
        draw_arrow(cr, &curves[c], grown, size);
        oc_stroke_under(cr, OC_NIGHT, 0.85, size * 0.26);
        oc_stroke_under(cr, OC_WHITE, 1, size * 0.13);
        oc_fill(cr, colour, 1);
    }
}

static OcPoint label_place(const OcMark *mark, const OcPainter *painter)
{
    OcPoint at = start_of(mark, painter);

    if (mark->type == OC_MARK_TYPE_ARROW) {
        OcCurve curves[2];
        arrow_curves(painter, at, end_of(mark, painter), curves);
        at = oc_curve_at(&curves[0], 0.45);
        at.y -= label_size(painter);
    } else if (mark->type == OC_MARK_TYPE_CAPTION) {
        at.y -= 0.42;
    } else if (oc_painter_is_duel(painter)) {
        at.y -= painter->troops ? 0.66 : painter->piece * 0.36 + label_size(painter) / 2;
    } else if (mark->n_cells == 0) {
        /* On the side away from the name. */
        const OcBox name = oc_painter_plot(painter, mark->territory)->name;
        const gboolean above = !oc_box_is_empty(name) && name.y0 > at.y;
        at.y += (above ? -0.5 : 0.5) * (painter->piece + label_size(painter));
    }
    return at;
}

static double sign_size(const OcPainter *painter)
{
    return MIN(MAX(0.8, oc_painter_px(painter, 14)), OC_MAX_SIGN_SIZE);
}

/* A warning sign that would cover its territory's name goes above it. */
static OcPoint sign_place(const OcMark *mark, const OcPainter *painter)
{
    const OcPoint at = start_of(mark, painter);
    const double half = sign_size(painter) / 2;
    const int region = oc_painter_is_duel(painter) ? -1 : oc_scene_region_at(painter->scene, at);
    const OcBox name = region >= 0 ? oc_painter_plot(painter, region)->name : OC_EMPTY_BOX;

    return oc_box_has(oc_box_grow(name, half), at) ? (OcPoint){at.x, name.y0 - half} : at;
}

OcBox oc_mark_extent(const OcMark *mark, const OcPainter *painter)
{
    OcBox box = mark->box;

    if (!has_place(mark, painter))
        return OC_EMPTY_BOX;
    if (mark->type == OC_MARK_TYPE_TINT)
        return box;
    if (mark->type == OC_MARK_TYPE_BORDER)
        box = oc_box_add(oc_box_around(start_of(mark, painter), 0, 0), end_of(mark, painter));
    else if (mark->type == OC_MARK_TYPE_ARROW)
        box = oc_painter_arrow_box(painter, start_of(mark, painter), end_of(mark, painter));
    else if (mark->n_cells == 0 && mark->type != OC_MARK_TYPE_BAND)
        box = oc_painter_is_duel(painter) ? oc_cell_box(oc_painter_cell(painter, mark->territory))
                                          : oc_painter_extent(painter, mark->territory);
    if (mark->kind == OC_MARK_FAULT)
        box = oc_box_union(box, oc_box_around(sign_place(mark, painter), sign_size(painter) / 2,
                                              sign_size(painter) / 2));
    if (mark->label) {
        const double size = label_size(painter);
        box = oc_box_union(box, oc_box_around(label_place(mark, painter),
                                              oc_tag_width(size, mark->label) / 2, size / 2));
    }
    return oc_box_grow(box, mark->type == OC_MARK_TYPE_GHOST_TILE ? MAX(0.5, 5 * rim_width(painter))
                                                                  : 5 * rim_width(painter));
}

static OcOutline *outline_of(const OcMark *mark, const OcPainter *painter, double inset)
{
    if (mark->n_cells == 0)
        return oc_painter_outline(painter, mark->territory, inset);

    g_autoptr(OcOutline) outline = oc_outline_new(mark->cells, mark->n_cells, OC_TILE_ROUND);
    return oc_outline_inset(outline, inset);
}

static void paint_hatching(cairo_t *cr, const OcOutline *outline, OcBox view, double width)
{
    const double step = 4.5 * width;
    const OcBox box = {MAX(outline->box.x0, view.x0), MAX(outline->box.y0, view.y0),
                       MIN(outline->box.x1, view.x1), MIN(outline->box.y1, view.y1)};

    cairo_save(cr);
    oc_draw_outline(cr, outline, NULL);
    cairo_clip(cr);
    for (int i = (int)floor((box.x0 + box.y0) / step); (i - 1) * step < box.x1 + box.y1; i++) {
        cairo_move_to(cr, i * step - box.y0 + step, box.y0 - step);
        cairo_line_to(cr, i * step - box.y1 - step, box.y1 + step);
    }
    oc_stroke(cr, OC_ALARM, 0.5, width);
    cairo_restore(cr);
}

static void paint_rim(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMark *mark,
                      const Rim *rim)
{
    const double usual = rim_width(painter);
    const double width = usual * rim->width;
    const double dashes[] = {rim->dash * width, rim->gap * width};
    /* A classic territory's border shows its holder, which a mere invitation must not hide. */
    const gboolean keeps_holder = rim->width < 0.8 && mark->n_cells == 0 &&
                                  painter->picture.state && !oc_painter_is_duel(painter);
    const double inset = rim == &FOCUS_RIM ? -usual * 1.5
                         : keeps_holder    ? oc_painter_border(painter) + width / 2
                                           : width * 0.75;
    g_autoptr(OcOutline) outline = outline_of(mark, painter, inset);
    const OcBox within = oc_box_grow(view, 4 * usual);

    /* A draft's territory may have no hexes at all. */
    if (!oc_box_meets(outline->box, within))
        return;
    if (rim == &RIMS[OC_MARK_FAULT] || rim == &RIMS[OC_MARK_LOST])
        paint_hatching(cr, outline, view, usual * 0.8);
    if (rim == &RIMS[OC_MARK_DESTINATION] && mark->n_cells > 1) {
        for (guint i = 0; i < mark->n_cells; i++)
            if (oc_box_meets(oc_cell_box(mark->cells[i]), within))
                oc_draw_hex(cr, mark->cells[i], 1);
        oc_stroke(cr, OC_WHITE, 0.35, oc_painter_px(painter, 1));
    }
    oc_draw_outline(cr, outline, rim->gap > 0 ? NULL : &within);
    if (rim->wash_alpha > 0) {
        oc_set_source(cr, oc_rgb(rim->wash), rim->wash_alpha);
        cairo_fill_preserve(cr);
    }
    if (rim->width > 1)
        oc_stroke_under(cr, OC_WHITE, 0.6, width + usual * 3.6);
    if (!keeps_holder)
        oc_stroke_under(cr, oc_rgb(rim->casing), rim->width < 0.8 ? 0.6 : 1, width + usual * 0.75);
    cairo_set_dash(cr, dashes, rim->gap > 0 ? 2 : 0, 0);
    oc_stroke(cr, oc_rgb(rim->line), 1, width);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_sign(const OcPainter *painter, cairo_t *cr, OcMarkKind kind, OcPoint at)
{
    oc_draw_begin(cr, at.x, at.y, sign_size(painter));
    if (kind == OC_MARK_FAULT) {
        oc_draw_figure(cr, "M0-44 L46 36-46 36 Z");
        oc_stroke_under(cr, OC_WHITE, 1, 20);
        oc_fill_edged(cr, OC_ALARM, OC_ALARM, 9);
        oc_draw_figure(cr, "M0-16 L0 8 M0 24 L0 25");
        oc_stroke(cr, OC_WHITE, 1, 11);
    } else if (kind == OC_MARK_SUGGESTED) {
        oc_draw_figure(cr, "M0-28 L0 28 M-28 0 L28 0");
        oc_stroke_under(cr, oc_rgb(RIMS[kind].casing), 0.8, 22);
        oc_stroke(cr, oc_rgb(RIMS[kind].line), 1, 12);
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
    cairo_rectangle(cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
    cairo_clip(cr);
    cairo_push_group(cr);
    if (mark->type == OC_MARK_TYPE_GHOST_TILE)
        oc_paint_tile(cr, at.x, at.y, 1, colour, mark->cells, mark->n_cells);
    else if (mark->type == OC_MARK_TYPE_GHOST_SHIP)
        oc_paint_ship(cr, at.x, at.y, 1.7, colour,
                      oc_scene_heading(painter->scene, mark->cells[0]));
    else
        oc_paint_token(cr, at.x, at.y, 1.1);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, GHOST_ALPHA);
    cairo_restore(cr);

    paint_rim(painter, cr, view, mark, mark->good ? &HOVER_RIM : &RIMS[OC_MARK_REFUSED]);
    for (guint i = 0; !mark->good && i < mark->n_cells; i++)
        paint_sign(painter, cr, OC_MARK_REFUSED, oc_cell_centre(mark->cells[i]));
}

static void paint_border(const OcPainter *painter, cairo_t *cr, const OcMark *mark)
{
    const OcPoint from = start_of(mark, painter);
    const OcPoint to = end_of(mark, painter);
    const double width = oc_painter_px(painter, 1.5);
    const double dashes[] = {3 * width, 3 * width};

    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    oc_stroke_under(cr, OC_WHITE, 0.8, 2.4 * width);
    cairo_set_dash(cr, dashes, mark->border == OC_BORDER_BY_SEA ? 2 : 0, 0);
    oc_stroke(cr, OC_NAVY, 1, width);
    cairo_set_dash(cr, NULL, 0, 0);
    if (mark->border == OC_BORDER_ONE_WAY)
        oc_draw_arrowhead(cr, oc_point_mix(from, to, 0.65), oc_point_heading(from, to), 7 * width);
    oc_draw_circle(cr, from.x, from.y, 2 * width);
    oc_draw_circle(cr, to.x, to.y, 2 * width);
    oc_fill_edged(cr, OC_NAVY, OC_WHITE, width / 2);
}

void oc_paint_marks_below(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks)
{
    for (guint i = 0; i < marks->list->len; i++) {
        const OcMark *mark = oc_marks_get(marks, i);

        if (!oc_box_meets(oc_mark_extent(mark, painter), view))
            continue;
        if (mark->type == OC_MARK_TYPE_TINT) {
            /* Without antialiasing, neighbouring tints meet without a seam. */
            cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
            oc_draw_hex(cr, mark->cells[0], 1);
            oc_fill(cr, mark->colour, mark->alpha);
            cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
        } else if (mark->type == OC_MARK_TYPE_BORDER) {
            paint_border(painter, cr, mark);
        } else if (mark->type == OC_MARK_TYPE_OUTLINE) {
            paint_rim(painter, cr, view, mark, &RIMS[mark->kind]);
        } else if (mark->type == OC_MARK_TYPE_HOVER || mark->type == OC_MARK_TYPE_FOCUS) {
            paint_rim(painter, cr, view, mark,
                      mark->type == OC_MARK_TYPE_HOVER ? &HOVER_RIM : &FOCUS_RIM);
        }
    }
}

static void paint_above(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMark *mark)
{
    switch (mark->type) {
    case OC_MARK_TYPE_OUTLINE:
        /* A sign would hide a territory's armies. */
        if (mark->n_cells > 0 || !painter->picture.state)
            paint_sign(painter, cr, mark->kind,
                       (mark->kind == OC_MARK_FAULT ? sign_place : start_of)(mark, painter));
        break;
    case OC_MARK_TYPE_ARROW:
        oc_painter_paint_arrow(painter, cr, start_of(mark, painter), end_of(mark, painter), OC_GOLD,
                               1);
        break;
    case OC_MARK_TYPE_GHOST_TILE:
    case OC_MARK_TYPE_GHOST_SHIP:
    case OC_MARK_TYPE_GHOST_TOKEN:
        paint_ghost(painter, cr, view, mark);
        break;
    case OC_MARK_TYPE_BAND:
        cairo_rectangle(cr, mark->box.x0, mark->box.y0, mark->box.x1 - mark->box.x0,
                        mark->box.y1 - mark->box.y0);
        oc_stroke_under(cr, OC_NAVY, 0.7, oc_painter_px(painter, 3));
        oc_stroke_under(cr, OC_WHITE, 1, oc_painter_px(painter, 1.4));
        oc_fill(cr, OC_WHITE, 0.16);
        break;
    default:
        break;
    }
}

void oc_paint_marks_labels(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks)
{
    for (guint i = 0; i < marks->list->len; i++) {
        const OcMark *mark = oc_marks_get(marks, i);

        if (mark->label && oc_box_meets(oc_mark_extent(mark, painter), view)) {
            const OcPoint at = label_place(mark, painter);
            oc_paint_tag(cr, at.x, at.y, label_size(painter), mark->label, OC_NIGHT, OC_WHITE);
        }
    }
}

void oc_paint_marks_above(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks)
{
    for (guint i = 0; i < marks->list->len; i++)
        if (oc_box_meets(oc_mark_extent(oc_marks_get(marks, i), painter), view))
            paint_above(painter, cr, view, oc_marks_get(marks, i));
    oc_paint_marks_labels(painter, cr, view, marks);
}
