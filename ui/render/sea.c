/* The sea chart: bands of depth, the graticule, a compass rose with its rhumb lines, and waves. */
#include "ui/render/painter-private.h"

#define RHUMBS 16
#define MIN_GRID_SCALE 4

static void paint_bands(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    static const double paleness[OC_SHORE_BANDS] = {0.86, 0.52, 0.27, 0.11};
    const OcTheme *theme = &painter->theme;
    const OcBox within = oc_box_grow(view, oc_painter_px(painter, 2));

    oc_set_source(cr, theme->deep, 1);
    cairo_paint(cr);
    for (guint band = OC_SHORE_BANDS; band-- > 0;) {
        oc_draw_outline(cr, painter->scene->bands[band], &within);
        oc_fill(cr, oc_rgb_mix(theme->deep, theme->shallow, paleness[band]), 1);
    }
}

static void paint_graticule(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const OcScene *scene = painter->scene;
    const double step = scene->rose_radius * 3.2;
    const double thin = oc_painter_px(painter, 1);

    for (int i = (int)floor((view.x0 - scene->rose.x) / step);
         scene->rose.x + i * step < view.x1 + thin; i++)
        cairo_rectangle(cr, scene->rose.x + i * step - thin / 2, view.y0, thin, view.y1 - view.y0);
    for (int i = (int)floor((view.y0 - scene->rose.y) / step);
         scene->rose.y + i * step < view.y1 + thin; i++)
        cairo_rectangle(cr, view.x0, scene->rose.y + i * step - thin / 2, view.x1 - view.x0, thin);
    oc_fill(cr, painter->theme.chart, 0.085 * painter->theme.ornament);
}

static void paint_rhumbs(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const OcScene *scene = painter->scene;
    const OcPoint middle = oc_box_centre(view);
    const double radius = hypot(view.x1 - view.x0, view.y1 - view.y0) / 2;
    const double distance = oc_point_distance(scene->rose, middle);

    for (guint i = 0; i < RHUMBS; i++) {
        const double heading = 2 * G_PI * i / RHUMBS;
        const OcPoint from =
            oc_point_step(scene->rose, heading, MAX(scene->rose_radius, distance - radius));
        const OcPoint to =
            oc_point_step(scene->rose, heading, MAX(scene->rose_radius, distance + radius));

        if (i % (RHUMBS / 4) == 0 ||
            !oc_box_meets(oc_box_add(oc_box_around(from, 0, 0), to), oc_box_grow(view, 0.1)))
            continue;
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
    }
    oc_stroke(cr, painter->theme.chart, 0.07 * painter->theme.ornament, oc_painter_px(painter, 1));
}

static void paint_rose(const OcPainter *painter, cairo_t *cr)
{
    const OcScene *scene = painter->scene;
    const OcRgb ink = painter->theme.chart;
    const double strength = painter->theme.ornament;

    oc_draw_begin(cr, scene->rose.x, scene->rose.y, 2 * scene->rose_radius);
    oc_draw_figure(cr, "O0 0 37 O0 0 33 O0 0 19");
    for (guint i = 0; i < 32; i++) {
        const OcPoint from = oc_point_step((OcPoint){0, 0}, G_PI * i / 16, 33);
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, from.x * 37 / 33, from.y * 37 / 33);
    }
    oc_stroke(cr, ink, 0.32 * strength, 0.7);
    for (guint i = 0; i < 8; i++) {
        const gboolean cardinal = i >= 4;

        cairo_save(cr);
        cairo_rotate(cr, G_PI_2 * i + (cardinal ? 0 : G_PI_4));
        oc_draw_figure(cr, cardinal ? "M0 0 L-7-7 0-49 7-7 Z" : "M0 0 L-6-7 0-30 6-7 Z");
        oc_fill_edged(cr, painter->theme.deep,
                      oc_rgb_mix(painter->theme.deep, ink, 0.45 * strength), 0.7);
        oc_draw_figure(cr, cardinal ? "M0 0 L0-49 7-7 Z" : "M0 0 L0-30 6-7 Z");
        oc_fill(cr, i == 4 ? OC_GOLD : ink, (i == 4 ? 0.8 : 0.42) * strength);
        cairo_restore(cr);
    }
    cairo_restore(cr);
}

static void paint_waves(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const OcScene *scene = painter->scene;
    const double step = scene->rose_radius * 1.5;
    const double size = step * 0.24;

    if (size * painter->scale < 7)
        return;
    for (int row = (int)floor(view.y0 / step); row * step < view.y1; row++) {
        for (int column = (int)floor(view.x0 / step); column * step < view.x1; column++) {
            const OcPoint at = {(column + 0.2 + 0.6 * oc_noise(column, row, 3)) * step,
                                (row + 0.2 + 0.6 * oc_noise(column, row, 4)) * step};

            if (oc_noise(column, row, 5) < 0.55 || oc_scene_region_at(scene, at) >= 0 ||
                oc_point_distance(at, scene->rose) < scene->rose_radius * 1.3)
                continue;
            oc_draw_begin(cr, at.x, at.y, size);
            oc_draw_figure(cr, "M-50 0 C-38 2-30-4-25-13-17 4 10 4 17-13 22-4 30 2 42 0 "
                               "M-22 24 C-12 25-6 20-2 13 3 22 12 25 24 24");
            oc_stroke(cr, painter->theme.chart, 0.17 * painter->theme.ornament, 4.5);
            cairo_restore(cr);
        }
    }
}

/* Whether the land will hide the left and upper edges of a cell. */
static gboolean is_inland(const OcScene *scene, OcCell cell)
{
    for (guint direction = 1; direction <= 3; direction++)
        if (!oc_cell_table_has(scene->land, oc_cell_neighbour(cell, direction)))
            return FALSE;
    return oc_cell_table_has(scene->land, cell);
}

/* Each row of the grid is a zigzag with uprights below it. */
static void paint_grid(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const double half = OC_SQRT3 / 2;

    for (int row = (int)floor(view.y0 / 1.5) - 1; row * 1.5 - 1 < view.y1; row++) {
        const double y = row * 1.5 - 0.5;
        const double start = (2 * floor(view.x0 / OC_SQRT3) - 1 - (row & 1)) * half;

        for (int i = 0; start + i * OC_SQRT3 < view.x1 + half; i++) {
            const double x = start + i * OC_SQRT3;

            if (is_inland(painter->scene, oc_cell_at((OcPoint){x + half, y + 0.5})))
                continue;
            cairo_move_to(cr, x, y + 1);
            cairo_rel_line_to(cr, 0, -1);
            cairo_rel_line_to(cr, half, -0.5);
            cairo_rel_line_to(cr, half, 0.5);
        }
    }
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    oc_stroke(cr, painter->theme.chart, MIN(0.14, painter->scale / 100) * painter->theme.weight,
              oc_painter_px(painter, 1));
    cairo_restore(cr);
}

void oc_paint_sea(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const OcScene *scene = painter->scene;

    paint_bands(painter, cr, view);
    if (painter->grid) {
        if (painter->scale >= MIN_GRID_SCALE)
            paint_grid(painter, cr, view);
        return;
    }
    if (painter->theme.ornament == 0 || scene->rose_radius * painter->scale < 4)
        return;
    paint_graticule(painter, cr, view);
    paint_rhumbs(painter, cr, view);
    paint_waves(painter, cr, view);
    if (oc_box_has(oc_box_grow(view, scene->rose_radius), scene->rose))
        paint_rose(painter, cr);
}
