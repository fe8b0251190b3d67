/* Paints what joins and parts the territories of a classic map: routes, walls and signs. */
#include "ui/render/painter-private.h"

/* The letter at the map's edge is left out while a badge is lower than this many pixels. */
#define MIN_LETTER_PIXELS 15

/* Below this many pixels per unit a wall is a row of dots instead of mountains. */
#define MIN_MOUNTAIN_SCALE 4

static void paint_mountain(cairo_t *cr, OcBox box, gconstpointer data)
{
    const OcTheme *theme = data;

    oc_draw_begin(cr, oc_box_centre(box).x, oc_box_centre(box).y, oc_box_height(box));
    oc_draw_figure(cr, "M-50 32 L0-46 50 32 Z");
    oc_fill_edged(cr, oc_rgb(0xf1e8d6), theme->line, 10);
    oc_draw_figure(cr, "M0-46 L50 32 8 32 14 4 2-10 Z");
    oc_fill(cr, theme->line, 0.85);
    cairo_restore(cr);
}

static void paint_dot(cairo_t *cr, OcBox box, gconstpointer data)
{
    const OcTheme *theme = data;

    oc_draw_circle(cr, oc_box_centre(box).x, oc_box_centre(box).y, oc_box_height(box) * 0.4);
    oc_fill(cr, theme->line, 1);
}

static void paint_walls(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const GArray *points = painter->scene->wall_points;
    const gboolean mountains = painter->scale >= MIN_MOUNTAIN_SCALE;
    char key[32];

    g_snprintf(key, sizeof key, "wall %d %d", mountains, painter->picture.look);
    for (guint i = 0; i < points->len; i++)
        if (oc_box_has(oc_box_grow(view, 1.2), oc_polyline_point(points, i)))
            oc_sprite_cache_paint(painter->sprites, cr,
                                  oc_box_around(oc_polyline_point(points, i), 0.68, 0.68), key,
                                  mountains ? paint_mountain : paint_dot, &painter->theme);
}

static gboolean is_upgraded(const OcPainter *painter, guint port)
{
    const OcState *state = painter->picture.state;

    return state && state->territories[painter->scene->ports[port].territory].upgraded;
}

/* Shows the direction of a route that can be crossed one way only. */
static void paint_direction(const OcPainter *painter, cairo_t *cr, const GArray *leg,
                            gboolean forwards, OcRgb ink)
{
    const double length = oc_polyline_length(leg);
    const double size = painter->piece * 0.6;
    const guint count = length > 8 * painter->piece ? 3 : 1;

    for (guint i = 1; i <= count; i++) {
        const double along = length * i / (count + 1);
        const OcPoint at = oc_polyline_at(leg, along);
        const double heading =
            oc_point_heading(at, oc_polyline_at(leg, along + (forwards ? size : -size) / 2));

        oc_draw_arrowhead(cr, oc_point_step(at, heading, size / 2), heading, size);
        oc_fill_edged(cr, ink, OC_NAVY, size * 0.08);
    }
}

/* Where a route leaves the map, an arrowhead and a port's letter say that it continues. */
static void paint_edge_signs(const OcPainter *painter, cairo_t *cr, const OcRoute *route, OcRgb ink)
{
    const double size = painter->piece * 0.5;

    for (guint i = 0; i < 2; i++) {
        const GArray *leg = route->legs[i];
        const OcPoint end = i == 0 ? oc_polyline_last(leg) : oc_polyline_point(leg, 0);
        const OcPoint before = oc_polyline_at(leg, i == 0 ? oc_polyline_length(leg) - size : size);
        const double heading = oc_point_heading(before, end);

        oc_draw_arrowhead(cr, oc_point_step(end, heading, size * 0.2), heading, size);
        oc_fill(cr, ink, 1);
        if (oc_route_joins_ports(route) && painter->piece * painter->scale >= MIN_LETTER_PIXELS)
            oc_paint_text_within(
                cr, OC_FONT_BOLD,
                oc_map_port(painter->scene->map, i ? route->from : route->to)->letter,
                (end.x + before.x) / 2, end.y + size * (before.y < end.y - size / 4 ? 0.9 : -0.95),
                size, size * 2);
    }
}

static void paint_route(const OcPainter *painter, cairo_t *cr, const OcRoute *route)
{
    const gboolean lane = !oc_route_joins_ports(route);
    const gboolean upgraded_link = route->kind == OC_ROUTE_UPGRADED;
    const gboolean out = upgraded_link ? is_upgraded(painter, route->from) : route->one_way;
    const gboolean back = upgraded_link && is_upgraded(painter, route->to);
    const gboolean closed = upgraded_link && !out && !back;
    const gboolean cased =
        route->kind == OC_ROUTE_BRIDGE || (!closed && !(painter->picture.look & OC_LOOK_PAPER));
    const OcRgb ink = route->kind == OC_ROUTE_BRIDGE ? OC_IVORY
                      : lane                         ? painter->theme.route
                                                     : painter->theme.port_route;
    const double width = painter->piece * (closed ? 0.06 : 0.085) * painter->theme.weight;
    const double dashes[] = {width * (lane ? 1.8 : closed ? 0.01 : 5), width * 2.3};

    if (closed && painter->picture.state)
        return;
    for (guint i = 0; i < route->n_legs; i++)
        oc_draw_polyline(cr, route->legs[i]);
    if (cased)
        oc_stroke_under(cr, OC_NAVY, lane ? 0.85 : 0.4, width * 2.1);
    cairo_set_dash(cr, dashes, upgraded_link && !closed ? 0 : 2, 0);
    oc_stroke(cr, ink, 1, width);
    cairo_set_dash(cr, NULL, 0, 0);

    if (lane) {
        const OcPoint start = oc_polyline_point(route->legs[0], 0);
        const OcPoint end = oc_polyline_last(route->legs[route->n_legs - 1]);

        oc_draw_circle(cr, start.x, start.y, width * 1.4);
        oc_draw_circle(cr, end.x, end.y, width * 1.4);
        oc_fill_edged(cr, OC_IVORY, OC_NAVY, width * 0.6);
    }
    for (guint i = 0; out != back && i < route->n_legs; i++)
        paint_direction(painter, cr, route->legs[i], out, ink);
    if (route->n_legs > 1)
        paint_edge_signs(painter, cr, route, ink);
}

static void paint_lane_sign(cairo_t *cr, OcBox box, gconstpointer data)
{
    const OcSign *sign = data;
    char number[8] = "…";

    if (sign->number > 0)
        g_snprintf(number, sizeof number, "%u", sign->number);
    oc_draw_begin(cr, oc_box_centre(box).x, oc_box_centre(box).y, oc_box_height(box));
    if (sign->outward) {
        oc_draw_arrowhead(cr, oc_point_step((OcPoint){0, 0}, sign->heading, 66), sign->heading, 60);
        oc_fill_edged(cr, OC_IVORY, OC_NAVY, 5);
    }
    oc_draw_circle(cr, 0, 0, 38);
    oc_fill_edged(cr, OC_NAVY, OC_IVORY, 6);
    oc_set_source(cr, OC_IVORY, 1);
    oc_paint_text_within(cr, OC_FONT_BOLD, number, 0, sign->number > 0 ? 0 : -14, 58, 60);
    cairo_restore(cr);
}

static void paint_sign(const OcPainter *painter, cairo_t *cr, const OcSign *sign)
{
    const double size = painter->layout->sign_size;

    if (sign->kind == OC_SIGN_LANE) {
        g_autofree char *key = g_strdup_printf("lane %u %ld", sign->number,
                                               sign->outward ? lround(sign->heading * 100) : 999);

        oc_sprite_cache_paint(painter->sprites, cr, oc_box_around(sign->at, size / 2, size / 2),
                              key, paint_lane_sign, sign);
        return;
    }
    oc_draw_begin(cr, sign->at.x, sign->at.y, size);
    cairo_rotate(cr, sign->heading);
    oc_draw_figure(cr, "M-44-13 L0-13 0-34 46 0 0 34 0 13-44 13 Z");
    oc_fill_edged(cr, OC_IVORY, OC_NIGHT, 9);
    cairo_restore(cr);
}

void oc_paint_connections(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    const OcScene *scene = painter->scene;
    const OcBox near = oc_box_grow(view, painter->piece);

    paint_walls(painter, cr, view);
    /* A picture that only points out some territories is clearer without routes. */
    if (painter->picture.highlight)
        return;
    for (guint i = 0; i < scene->routes->len; i++) {
        const OcRoute *route = oc_scene_route(scene, i);

        if ((!oc_route_joins_ports(route) || oc_painter_shows_ports(painter)) &&
            (oc_box_meets(near, route->boxes[0]) ||
             oc_box_meets(near, route->boxes[route->n_legs - 1])))
            paint_route(painter, cr, route);
    }
    for (guint i = 0; i < scene->signs->len; i++)
        if (oc_box_has(near, oc_scene_sign(scene, i)->at))
            paint_sign(painter, cr, oc_scene_sign(scene, i));
}
