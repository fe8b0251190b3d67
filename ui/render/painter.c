#include "ui/render/painter-private.h"

#include "engine/rules/events.h"

/* Below this many pixels to the unit, a duel hex shows its number alone. */
#define MIN_TROOPS_SCALE 23

static void plot_clear(gpointer data)
{
    OcPlot *plot = data;

    for (guint i = 0; i < OC_NAME_LINES; i++)
        g_free(plot->lines[i]);
}

void oc_painter_init(OcPainter *painter, const OcPicture *picture, const OcScene *scene)
{
    *painter = (OcPainter){.picture = *picture, .scene = scene, .scale = 1, .text_scale = 1};
    painter->sprites = oc_sprite_cache_new();
    painter->plots = g_array_new(FALSE, TRUE, sizeof(OcPlot));
    painter->banners = g_array_new(FALSE, TRUE, sizeof(OcPlot));
    g_array_set_clear_func(painter->plots, plot_clear);
    g_array_set_clear_func(painter->banners, plot_clear);
}

void oc_painter_clear(OcPainter *painter)
{
    g_clear_pointer(&painter->sprites, oc_sprite_cache_free);
    g_clear_pointer(&painter->plots, g_array_unref);
    g_clear_pointer(&painter->banners, g_array_unref);
}

void oc_painter_arrange(OcPainter *painter, double scale)
{
    const double large = painter->text_scale;

    painter->scale = scale;
    painter->theme = oc_theme_for_look(painter->picture.look);
    g_array_set_size(painter->plots, 0);
    g_array_set_size(painter->banners, 0);
    if (oc_painter_is_duel(painter)) {
        painter->troops = scale >= MIN_TROOPS_SCALE * large;
        painter->piece =
            painter->troops ? MAX(0.6, 17 * large / scale) : CLAMP(17 * large / scale, 0.9, 1.3);
    } else {
        const double grain = painter->scene->territory_size * scale;
        const double pixels = MAX(MIN(grain * 0.3, 24 + grain * 0.06), 16) * large;

        painter->piece = MIN(pixels, grain * 0.6) / scale;
        painter->troops = grain >= 56 * large;
        oc_arrange_plots(painter);
    }
}

/* Begins painting, and returns what the clip shows. End with cairo_restore(). */
static OcBox begin(cairo_t *cr)
{
    OcBox view;

    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_tolerance(cr, 0.2);
    cairo_clip_extents(cr, &view.x0, &view.y0, &view.x1, &view.y1);
    return view;
}

static void paint_events(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const OcState *state = painter->picture.state;

    for (guint i = 0; state && i < state->n_events; i++) {
        double size;
        const OcPoint at = oc_painter_event_anchor(painter, state->events[i].territory, &size);

        if (!(painter->hidden_events >> i & 1) && oc_box_has(oc_box_grow(view, size), at))
            oc_paint_event(cr, at.x, at.y, size,
                           oc_events_revealed(painter->picture.rules, state, i));
    }
}

void oc_painter_paint_background(const OcPainter *painter, cairo_t *cr)
{
    const OcBox view = begin(cr);

    oc_paint_sea(painter, cr, view);
    (oc_painter_is_duel(painter) ? oc_paint_duel_land : oc_paint_classic_land)(painter, cr, view);
    cairo_restore(cr);
}

void oc_painter_paint_foreground(const OcPainter *painter, cairo_t *cr, const OcMarks *const *marks,
                                 guint n_marks)
{
    const OcBox view = begin(cr);
    const gboolean duel = oc_painter_is_duel(painter);

    oc_paint_routes(painter, cr, view);
    for (guint i = 0; i < n_marks; i++)
        if (marks[i])
            oc_paint_marks_below(painter, cr, view, marks[i]);
    (duel ? oc_paint_duel_pieces : oc_paint_classic_pieces)(painter, cr, view);
    paint_events(painter, cr, view);
    for (guint i = 0; i < n_marks; i++)
        if (marks[i])
            oc_paint_marks_above(painter, cr, view, marks[i]);
    cairo_restore(cr);
}

void oc_painter_paint_overlay(const OcPainter *painter, cairo_t *cr, const OcMarks *overlay,
                              const OcMarks *const *marks, guint n_marks)
{
    const OcBox view = begin(cr);

    oc_paint_marks_below(painter, cr, view, overlay);
    oc_paint_marks_above(painter, cr, view, overlay);
    for (guint i = 0; i < n_marks; i++)
        if (marks[i])
            oc_paint_marks_labels(painter, cr, view, marks[i]);
    cairo_restore(cr);
}

guint oc_painter_count_territories(const OcPainter *painter)
{
    if (painter->picture.rules)
        return painter->picture.rules->board->n_territories;
    return oc_painter_is_duel(painter) ? 0 : painter->scene->n_regions;
}

OcCell oc_painter_cell(const OcPainter *painter, OcTerritory territory)
{
    const OcBoard *board = painter->picture.rules->board;

    if (oc_board_is_ship(board, territory))
        return oc_shore_cell(board->shore, painter->picture.state->berths[territory]);
    return board->territories[territory].cell;
}

OcColour oc_painter_holder(const OcPainter *painter, OcTerritory territory)
{
    return oc_player_colour(&painter->picture.rules->setup,
                            painter->picture.state->territories[territory].owner);
}

OcPoint oc_painter_anchor(const OcPainter *painter, OcTerritory territory)
{
    if (oc_painter_is_duel(painter))
        return oc_cell_centre(oc_painter_cell(painter, territory));
    return oc_painter_plot(painter, territory)->count;
}

OcBox oc_painter_extent(const OcPainter *painter, OcTerritory territory)
{
    if (oc_painter_is_duel(painter))
        return oc_box_around(oc_painter_anchor(painter, territory), 1.6, 1.3);
    return oc_box_union(oc_box_grow(painter->scene->regions[territory].outline->box, 0.3),
                        oc_box_grow(oc_painter_plot(painter, territory)->pieces, painter->piece));
}

gboolean oc_painter_shows_name(const OcPainter *painter, OcTerritory territory)
{
    if (oc_painter_is_duel(painter))
        return painter->picture.names && painter->troops;
    return !oc_box_is_empty(oc_painter_plot(painter, territory)->name);
}

OcOutline *oc_painter_outline(const OcPainter *painter, OcTerritory territory, double inset)
{
    if (!oc_painter_is_duel(painter))
        return oc_outline_inset(painter->scene->regions[territory].outline, inset);

    const OcCell cell = oc_painter_cell(painter, territory);
    g_autoptr(OcOutline) hex = oc_outline_new(&cell, 1, OC_TILE_ROUND);
    return oc_outline_inset(hex, inset);
}

static OcTerritory pick_classic(const OcPainter *painter, OcPoint point)
{
    const OcScene *scene = painter->scene;
    const int region = oc_scene_region_at(scene, point);
    OcTerritory picked = region >= 0 ? (OcTerritory)region : OC_NO_TERRITORY;
    double nearest = painter->piece / 2;

    if (!painter->picture.state)
        return picked;
    for (guint t = 0; t < scene->n_regions; t++) {
        const OcPlot *plot = oc_painter_plot(painter, t);
        const double distance = oc_point_distance(plot->count, point);

        if (distance < nearest || (picked == OC_NO_TERRITORY && oc_box_has(plot->pieces, point))) {
            nearest = MIN(nearest, distance);
            picked = (OcTerritory)t;
        }
    }
    if (picked != OC_NO_TERRITORY || !oc_painter_shows_ports(painter))
        return picked;
    for (guint i = 0; i < scene->map->ports->len; i++)
        if (oc_point_distance(scene->ports[i].at, point) < oc_painter_port_size(painter) / 2)
            return (OcTerritory)scene->ports[i].territory;
    return OC_NO_TERRITORY;
}

OcTerritory oc_painter_pick(const OcPainter *painter, OcPoint point)
{
    if (!oc_painter_is_duel(painter))
        return pick_classic(painter, point);
    if (!painter->picture.rules)
        return OC_NO_TERRITORY;

    const OcCell cell = oc_cell_at(point);
    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++)
        if (oc_cell_equal(oc_painter_cell(painter, ship), cell))
            return ship;
    return oc_board_territory_at(painter->picture.rules->board, cell);
}

OcPoint oc_painter_event_anchor(const OcPainter *painter, OcTerritory territory, double *size)
{
    const OcPoint spot = oc_painter_anchor(painter, territory);

    if (!oc_painter_is_duel(painter)) {
        *size = painter->piece * 1.05;
        return (OcPoint){spot.x + painter->piece * 1.08, spot.y};
    }
    *size = painter->troops ? 0.56 : 0.75;
    return (OcPoint){spot.x + 0.57, spot.y + (painter->troops ? 0.3 : -0.45)};
}

int oc_painter_pick_port(const OcPainter *painter, OcPoint point)
{
    const OcScene *scene = painter->scene;

    for (guint i = 0; oc_painter_shows_ports(painter) && i < scene->map->ports->len; i++)
        if (scene->ports[i].territory >= 0 &&
            oc_point_distance(scene->ports[i].at, point) < oc_painter_port_size(painter) / 2)
            return (int)i;
    return -1;
}

static int pick_label(const GArray *plots, OcPoint point)
{
    for (guint i = 0; i < plots->len; i++)
        if (oc_box_has(g_array_index(plots, OcPlot, i).name, point))
            return (int)i;
    return -1;
}

int oc_painter_pick_name(const OcPainter *painter, OcPoint point)
{
    return pick_label(painter->plots, point);
}

int oc_painter_pick_continent_label(const OcPainter *painter, OcPoint point)
{
    return pick_label(painter->banners, point);
}

OcBox oc_painter_bounds(const OcPainter *painter, OcTerritory territory)
{
    if (oc_painter_is_duel(painter))
        return oc_cell_box(oc_painter_cell(painter, territory));

    const OcPlot *plot = oc_painter_plot(painter, territory);
    return oc_box_union(painter->scene->regions[territory].outline->box,
                        oc_box_union(plot->pieces, plot->name));
}
