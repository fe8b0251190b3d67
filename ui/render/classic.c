/* A classic map: territories, walls, routes, ports, names and armies. */
#include "ui/render/painter-private.h"

#define MIN_EDGE_LABEL_PIXELS 15

static OcRgb tint_of(const OcPainter *painter, const OcRegion *region)
{
    const OcTheme *theme = &painter->theme;
    const OcRgb tint = region->continent >= 0
                           ? oc_palette_map_continent(painter->scene->map, (guint)region->continent)
                           : theme->card;
    const double shade = oc_noise((int)(region - painter->scene->regions), 0, 9);

    if (painter->picture.highlight)
        return oc_set_has(painter->picture.highlight, (guint)(region - painter->scene->regions))
                   ? oc_palette_player(painter->picture.highlight_colour)
                   : theme->card;

    /* In a game the continents' tints step back, so as not to be taken for the players' colours. */
    const OcRgb muted = oc_rgb_mix(tint, oc_rgb(0xe9e3d5), painter->picture.state ? 0.36 : 0);

    return oc_darker(oc_lighter(muted, theme->ornament > 0 ? 0.04 + 0.24 * shade : 0.45),
                     theme->dimming);
}

/* As in an old atlas, the colour gathers along the border: the continent's on a bare map,
 * the holder's in a game. */
static void paint_region(const OcPainter *painter, cairo_t *cr, guint index, double line,
                         const OcBox *within)
{
    const OcRegion *region = &painter->scene->regions[index];
    const OcRgb tint = tint_of(painter, region);
    const gboolean held = painter->picture.state != NULL;
    const OcRgb rim = held ? oc_palette_player(oc_painter_holder(painter, (OcTerritory)index))
                           : oc_darker(tint, 0.2);
    const double width = oc_painter_border(painter);

    for (guint step = 0; step <= 2; step++) {
        g_autoptr(OcOutline) inner =
            oc_outline_inset(region->outline, line / 2 + width * step * 0.85);

        oc_draw_outline(cr, inner, within);
        if (step == 0)
            oc_fill(cr, oc_rgb_mix(tint, rim, held ? 0.94 : 0.55), 1);
        else
            oc_fill(cr, oc_rgb_mix(tint, rim, step == 1 ? 0.26 : held ? 0.07 : 0), 1);
    }
}

/* A wall is a range of mountains along the edges that the two territories share. */
static void paint_wall(const OcPainter *painter, cairo_t *cr, const OcMapPair *wall, OcBox near)
{
    const OcScene *scene = painter->scene;
    const int a = oc_map_find_territory(scene->map, wall->a);
    const int b = oc_map_find_territory(scene->map, wall->b);

    if (a < 0 || b < 0 || !oc_box_meets(scene->regions[a].outline->box, near))
        return;
    for (guint i = 0; i < scene->regions[a].hexes->len; i++) {
        const OcCell cell = g_array_index(scene->regions[a].hexes, OcCell, i);
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell other = oc_cell_neighbour(cell, d);
            const OcPoint at = oc_point_mix(oc_cell_centre(cell), oc_cell_centre(other), 0.5);

            if (oc_cell_table_get(scene->land, other) != b || !oc_box_has(near, at))
                continue;
            oc_draw_begin(cr, at.x, at.y, 1.3);
            oc_draw_figure(cr, "M-50 32 L0-46 50 32 Z");
            oc_fill_edged(cr, oc_rgb(0xf1e8d6), painter->theme.line, 9);
            oc_draw_figure(cr, "M0-46 L50 32 8 32 14 4 2-10 Z");
            oc_fill(cr, painter->theme.line, 0.85);
            cairo_restore(cr);
        }
    }
}

void oc_paint_classic_land(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const OcScene *scene = painter->scene;
    const double thickness = MIN(scene->territory_size * 0.035, oc_painter_px(painter, 6));
    const double line =
        oc_painter_px(painter,
                      CLAMP(sqrt(painter->scene->territory_size * painter->scale) / 7, 0.4, 1.6)) *
        painter->theme.weight;
    const OcBox within = oc_box_grow(view, 3 * thickness + oc_painter_px(painter, 3));

    oc_paint_card_edge(painter, cr, scene->coast, thickness, &within);
    /* The borders are what shows of this between the territories, which is quicker than lines. */
    oc_draw_outline(cr, scene->coast, &within);
    oc_fill(cr, oc_darker(painter->theme.line, 0.25), 1);
    for (guint i = 0; i < scene->n_regions; i++)
        if (oc_box_meets(scene->regions[i].outline->box, within))
            paint_region(painter, cr, i, line, &within);
    for (guint i = 0; i < scene->continents->len; i++)
        oc_draw_outline(cr, scene->continents->pdata[i], &within);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    oc_stroke(cr, oc_darker(painter->theme.line, 0.4), 1, line * 1.4);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < scene->map->walls->len; i++)
        paint_wall(painter, cr, &g_array_index(scene->map->walls, OcMapPair, i),
                   oc_box_grow(view, 1));
}

static gboolean is_upgraded(const OcPainter *painter, guint port)
{
    const OcState *state = painter->picture.state;

    return state && state->territories[painter->scene->ports[port].territory].upgraded;
}

static void paint_route_arrow(const OcPainter *painter, cairo_t *cr, const OcCurve *curve,
                              gboolean forwards)
{
    for (guint i = 1; i <= 3; i++) {
        const OcPoint at = oc_curve_at(curve, i / 4.0);
        const OcPoint ahead = oc_curve_at(curve, i / 4.0 + (forwards ? 0.01 : -0.01));
        const double heading = oc_point_heading(at, ahead);

        if (i != 2 && oc_point_distance(curve->p[0], curve->p[3]) < 8 * painter->piece)
            continue;
        oc_draw_arrowhead(cr, oc_point_step(at, heading, painter->piece * 0.3), heading,
                          painter->piece * 0.66);
        oc_fill_edged(cr, painter->theme.port_route, OC_NAVY, painter->piece * 0.05);
    }
}

/* Where a route leaves the map, a sign says where it comes back. */
static void paint_edge_signs(const OcPainter *painter, cairo_t *cr, const OcRoute *route, OcRgb ink)
{
    const double size = painter->piece * 0.62;

    for (guint c = 0; c < 2; c++) {
        const OcPoint end = route->curves[c].p[c ? 0 : 3];
        const double heading = oc_point_heading(route->curves[c].p[c ? 1 : 2], end);
        const OcPoint inside = oc_point_step(end, heading, -size * 0.8);

        oc_draw_arrowhead(cr, end, heading, size * 0.75);
        oc_fill(cr, ink, 1);
        if (route->kind != OC_ROUTE_LANE &&
            painter->piece * painter->scale >= MIN_EDGE_LABEL_PIXELS)
            oc_paint_text_within(
                cr, OC_FONT_BOLD,
                oc_map_port(painter->scene->map, c ? route->from : route->to)->letter, inside.x,
                inside.y - size * 0.85, size * 0.85, size * 2);
    }
}

static void paint_route(const OcPainter *painter, cairo_t *cr, const OcRoute *route)
{
    const gboolean lane = route->kind == OC_ROUTE_LANE;
    const gboolean second = route->kind == OC_ROUTE_UPGRADED;
    const gboolean out = second && is_upgraded(painter, route->from);
    const gboolean back = second && is_upgraded(painter, route->to);
    const gboolean dormant = second && !out && !back;
    const OcRgb ink = lane ? painter->theme.route : painter->theme.port_route;
    const double width = painter->piece * (dormant ? 0.06 : 0.085) * painter->theme.weight;
    const double dashes[] = {width * (lane ? 1.8 : dormant ? 0.01 : 5), width * 2.3};

    if (dormant && painter->picture.state)
        return;
    for (guint c = 0; c < route->n_curves; c++)
        oc_draw_curve(cr, &route->curves[c]);
    if (!dormant && !(painter->picture.look & OC_LOOK_PAPER))
        oc_stroke_under(cr, OC_NAVY, 0.4, width * 2.1);
    cairo_set_dash(cr, dashes, second && !dormant ? 0 : 2, 0);
    oc_stroke(cr, ink, 1, width);
    cairo_set_dash(cr, NULL, 0, 0);

    for (guint c = 0; out != back && c < route->n_curves; c++)
        paint_route_arrow(painter, cr, &route->curves[c], out);
    if (route->n_curves > 1)
        paint_edge_signs(painter, cr, route, ink);
    if (lane) {
        const OcPoint end = route->curves[route->n_curves - 1].p[3];
        oc_draw_circle(cr, route->curves[0].p[0].x, route->curves[0].p[0].y, width * 1.25);
        oc_draw_circle(cr, end.x, end.y, width * 1.25);
        oc_fill_edged(cr, OC_IVORY, OC_NAVY, width * 0.55);
    }
}

void oc_paint_routes(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const GArray *routes = painter->scene->routes;
    const OcBox near = oc_box_grow(view, painter->piece * 1.5);

    for (guint i = 0; i < routes->len; i++) {
        const OcRoute *route = &g_array_index(routes, OcRoute, i);

        if ((route->kind == OC_ROUTE_LANE || oc_painter_shows_ports(painter)) &&
            (oc_box_meets(near, oc_curve_box(&route->curves[0])) ||
             oc_box_meets(near, oc_curve_box(&route->curves[route->n_curves - 1]))))
            paint_route(painter, cr, route);
    }
}

static void paint_harbour(const OcPainter *painter, cairo_t *cr, guint index)
{
    const OcPortSite *site = &painter->scene->ports[index];
    const OcMapPort *port = oc_map_port(painter->scene->map, index);
    const gboolean upgraded = is_upgraded(painter, index);
    const double size = oc_painter_port_size(painter);
    g_autofree char *links = g_strconcat(port->link, upgraded ? port->upgraded_link : NULL, NULL);

    cairo_move_to(cr, site->quay.x, site->quay.y);
    cairo_line_to(cr, site->at.x, site->at.y);
    oc_stroke_under(cr, painter->theme.line, 1, size * 0.2);
    oc_stroke(cr, oc_rgb(0xd9c39a), 1, size * 0.12);
    oc_paint_port(cr, site->at.x, site->at.y, size, port->letter,
                  size * painter->scale >= 24 ? links : NULL, upgraded);
}

static void paint_name(const OcPainter *painter, cairo_t *cr, const OcPlot *plot)
{
    const double x = oc_box_centre(plot->name).x;
    const double step = plot->font * OC_LINE_HEIGHT;

    for (guint i = 0; plot->lines[i]; i++)
        oc_draw_text(cr, OC_FONT_BOLD, plot->lines[i], x, plot->name.y0 + step * (i + 0.5),
                     plot->font);
    cairo_save(cr);
    cairo_set_tolerance(cr, 0.4);
    oc_stroke(cr, oc_darker(OC_IVORY, painter->theme.dimming),
              painter->theme.ornament > 0 ? 0.82 : 1, plot->font * 0.26);
    cairo_restore(cr);
    oc_set_source(cr, painter->theme.text, 1);
    for (guint i = 0; plot->lines[i]; i++)
        oc_paint_text(cr, OC_FONT_BOLD, plot->lines[i], x, plot->name.y0 + step * (i + 0.5),
                      plot->font);
}

static void paint_banner(const OcPainter *painter, cairo_t *cr, guint continent)
{
    const OcPlot *banner = oc_painter_banner(painter, continent);
    const gboolean paper = (painter->picture.look & OC_LOOK_PAPER) != 0;

    oc_set_source(
        cr, oc_rgb_mix(oc_palette_continent(continent), painter->theme.chart, paper ? 0.8 : 0.1),
        1);
    for (guint i = 0; banner->lines[i]; i++)
        oc_paint_text(cr, OC_FONT_TITLE, banner->lines[i], oc_box_centre(banner->name).x,
                      banner->name.y0 + banner->font * OC_LINE_HEIGHT * (i + 0.5), banner->font);
}

static void paint_armies(const OcPainter *painter, cairo_t *cr, OcTerritory territory)
{
    const OcPoint at = oc_painter_plot(painter, territory)->count;
    const OcColour colour = oc_painter_holder(painter, territory);
    const guint32 armies = painter->picture.state->territories[territory].armies;
    const double piece = painter->piece;

    if (oc_painter_plot(painter, territory)->troops)
        oc_sprite_cache_paint_troops(painter->sprites, cr, (OcPoint){at.x - piece * 0.98, at.y},
                                     piece * (armies == 1 ? 1.6 : 1.35), colour, armies,
                                     piece * painter->scale < 30 ? 2 : 3);
    oc_sprite_cache_paint_count(painter->sprites, cr, at, piece * 0.94, colour, armies);
}

void oc_paint_classic_pieces(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const OcScene *scene = painter->scene;
    const OcBox near = oc_box_grow(view, painter->piece);

    for (guint i = 0; oc_painter_shows_ports(painter) && i < scene->map->ports->len; i++) {
        const OcPortSite *site = &scene->ports[i];
        if (site->territory >= 0 &&
            oc_box_meets(near, oc_box_add(oc_box_around(site->at, 0, 0), site->quay)))
            paint_harbour(painter, cr, i);
    }
    for (guint i = 0; i < painter->banners->len; i++)
        if (oc_box_meets(oc_painter_banner(painter, i)->name, near))
            paint_banner(painter, cr, i);
    for (guint t = 0; t < scene->n_regions; t++) {
        const OcPlot *plot = oc_painter_plot(painter, t);
        if (oc_box_meets(oc_box_grow(plot->name, plot->font / 3), view))
            paint_name(painter, cr, plot);
    }
    for (guint t = 0; painter->picture.state && t < scene->n_regions; t++)
        if (oc_box_meets(oc_painter_plot(painter, t)->pieces, near))
            paint_armies(painter, cr, (OcTerritory)t);
}
