/* Where a classic map's ports lie, and the courses of its lanes and port routes. */
#include "ui/render/scene.h"

#define EDGE_OVERRUN 2.6
#define CAPE_SAMPLES 48

/* Only a map this many territories wide is taken for a whole world. */
#define LEAST_WORLD_WIDTH 8

gboolean oc_scene_wraps(const OcScene *scene, OcPoint a, OcPoint b)
{
    const double width = scene->land_box.x1 - scene->land_box.x0;

    return scene->map->mode == OC_MODE_CLASSIC &&
           width > LEAST_WORLD_WIDTH * scene->territory_size && fabs(a.x - b.x) > 0.6 * width;
}

guint oc_scene_join(const OcScene *scene, OcPoint from, OcPoint to, double bend, OcCurve curves[2])
{
    if (!oc_scene_wraps(scene, from, to)) {
        /* It arches upwards whichever way it goes. */
        const double up = from.x <= to.x ? bend : -bend;
        curves[0] = oc_curve_bent(from, to, up, up);
        return 1;
    }

    const OcBox box = oc_box_grow(scene->land_box, EDGE_OVERRUN);
    const gboolean westwards = from.x < to.x;
    const double exit = westwards ? box.x0 : box.x1;
    const double entry = westwards ? box.x1 : box.x0;
    const double out = fabs(from.x - exit);
    const double y = from.y + (to.y - from.y) * out / (out + fabs(to.x - entry));
    const double up = westwards ? -bend : bend;

    curves[0] = oc_curve_bent(from, (OcPoint){exit, y}, up, up / 2);
    curves[1] = oc_curve_bent((OcPoint){entry, y}, to, up / 2, up);
    return 2;
}

/* The distance between two points, by the edges if that is the way. */
static double way_length(const OcScene *scene, OcPoint a, OcPoint b)
{
    const double width = scene->land_box.x1 - scene->land_box.x0 + 2 * EDGE_OVERRUN;

    if (oc_scene_wraps(scene, a, b))
        b.x += b.x > a.x ? -width : width;
    return oc_point_distance(a, b);
}

static guint count_land(const OcScene *scene, const OcCurve *curve, guint samples)
{
    guint land = 0;

    for (guint i = 1; i < samples; i++)
        land += oc_scene_region_at(scene, oc_curve_at(curve, (double)i / samples)) >= 0;
    return land;
}

/* No route strays beyond these. */
static OcBox chart_limits(const OcScene *scene)
{
    return oc_box_grow(scene->land_box, EDGE_OVERRUN + 0.1);
}

/* Bends a curve so that it keeps to the water as far as it can. */
static void steer(const OcScene *scene, OcCurve *curve)
{
    static const double bends[] = {0.14, -0.14, 0.3, -0.3, 0.5, -0.5, 0.75, -0.75, 1, -1};
    const OcPoint from = curve->p[0];
    const OcPoint to = curve->p[3];
    const guint samples = (guint)CLAMP(oc_point_distance(from, to), 6, 28);
    const OcBox limits = chart_limits(scene);
    double best = count_land(scene, curve, samples);

    for (guint a = 0; a < G_N_ELEMENTS(bends) && best > 0; a++) {
        for (guint b = 0; b < G_N_ELEMENTS(bends); b++) {
            const double effort = 3 * (bends[a] * bends[a] + bends[b] * bends[b]);
            const OcCurve tried = oc_curve_bent(from, to, bends[a], bends[b]);
            if (effort >= best || !oc_box_has(limits, oc_curve_at(&tried, 0.5)))
                continue;

            const double cost = effort + count_land(scene, &tried, samples);
            if (cost < best) {
                best = cost;
                *curve = tried;
            }
        }
    }
}

static gboolean keeps_to_chart(const OcScene *scene, const OcCurve *curve)
{
    const OcBox limits = chart_limits(scene);

    for (guint i = 1; i < 8; i++)
        if (!oc_box_has(limits, oc_curve_at(curve, i / 8.0)))
            return FALSE;
    return TRUE;
}

/* Takes a long route round capes, by moving its handles for as long as that helps. */
static void round_capes(const OcScene *scene, OcCurve *curve)
{
    const double length = oc_point_distance(curve->p[0], curve->p[3]);
    guint least = length > 2 * scene->territory_size ? count_land(scene, curve, CAPE_SAMPLES) : 0;

    for (guint before = G_MAXUINT; least > 0 && least < before;) {
        const OcCurve start = *curve;

        before = least;
        for (guint move = 0; move < 32; move++) {
            OcCurve tried = start;
            OcPoint *handle = &tried.p[1 + move % 2];

            *handle =
                oc_point_step(*handle, G_PI_4 * (move >> 1 & 7), length * (move < 16 ? 0.12 : 0.3));
            if (!keeps_to_chart(scene, &tried))
                continue;

            const guint land = count_land(scene, &tried, CAPE_SAMPLES);
            if (land < least) {
                least = land;
                *curve = tried;
            }
        }
    }
}

static void add_route(OcScene *scene, OcRoute route, OcPoint from, OcPoint to)
{
    route.n_curves = oc_scene_join(scene, from, to, 0.14, route.curves);
    for (guint c = 0; c < route.n_curves; c++) {
        steer(scene, &route.curves[c]);
        if (route.kind != OC_ROUTE_LANE)
            round_capes(scene, &route.curves[c]);
    }
    g_array_append_val(scene->routes, route);
}

/* A lane runs between the nearest shores, leaning towards the middles of the two territories. */
static void chart_lane(OcScene *scene, guint from, guint to)
{
    const OcRegion *a = &scene->regions[from];
    const OcRegion *b = &scene->regions[to];
    const guint n_a = a->outline->corners->len;
    const guint n_b = b->outline->corners->len;
    OcPoint ends[2] = {{0, 0}, {0, 0}};
    double best = INFINITY;

    if (n_a == 0 || n_b == 0)
        return;
    for (guint i = 0; i < n_a; i += 1 + n_a / 48) {
        const OcPoint start = oc_outline_corner(a->outline, i)->at;
        const double inland = oc_point_distance(start, a->centre);
        for (guint j = 0; j < n_b; j += 1 + n_b / 48) {
            const OcPoint end = oc_outline_corner(b->outline, j)->at;
            const double cost =
                way_length(scene, start, end) + 0.3 * (inland + oc_point_distance(end, b->centre));
            if (cost < best) {
                best = cost;
                ends[0] = start;
                ends[1] = end;
            }
        }
    }
    add_route(scene, (OcRoute){OC_ROUTE_LANE, from, to},
              oc_point_step(ends[0], oc_point_heading(ends[0], a->centre), 0.35),
              oc_point_step(ends[1], oc_point_heading(ends[1], b->centre), 0.35));
}

/* How badly a place would do for a port: near other land, a lane or an earlier port. */
static double crowding(const OcScene *scene, guint port, OcPoint at)
{
    const double room = scene->territory_size * 0.42;
    double cost = 0;

    /* A route that leaves by the edge needs room to show. */
    cost += 3 * MAX(0, MAX(scene->land_box.x0 - at.x, at.x - scene->land_box.x1) + room);
    for (guint d = 0; d < 12; d++) {
        const int region = oc_scene_region_at(scene, oc_point_step(at, G_PI * d / 6, room * 0.7));
        if (region >= 0)
            cost += region == scene->ports[port].territory ? 0.5 : 2;
    }
    for (guint i = 0; i < scene->routes->len; i++) {
        const OcCurve *curve = &g_array_index(scene->routes, OcRoute, i).curves[0];
        if (oc_box_has(oc_box_grow(oc_curve_box(curve), room), at))
            for (guint step = 0; step <= 4; step++)
                cost += MAX(0, room - oc_point_distance(at, oc_curve_at(curve, step / 4.0)));
    }
    for (guint i = 0; i < port; i++)
        if (scene->ports[i].territory >= 0)
            cost += 4 * MAX(0, 1.5 * room - oc_point_distance(at, scene->ports[i].at));
    return cost;
}

/* On open water by its territory, facing the port that it leads to. An inland one stands on the
 * border. */
static void moor(OcScene *scene, guint port)
{
    OcPortSite *site = &scene->ports[port];
    const OcRegion *region = &scene->regions[site->territory];
    const int link = oc_map_find_port(scene->map, oc_map_port(scene->map, port)->link);
    const int far = link >= 0 ? scene->ports[link].territory : -1;
    const OcPoint goal = far >= 0 ? scene->regions[far].centre : region->centre;
    g_autoptr(OcOutline) offing = oc_outline_inset(region->outline, -scene->territory_size * 0.16);
    double best = INFINITY;

    for (guint i = 0; i < offing->corners->len; i += 1 + offing->corners->len / 100) {
        const OcPoint at = oc_outline_corner(offing, i)->at;
        const OcPoint quay = oc_outline_corner(region->outline, i)->at;
        const gboolean dry = oc_scene_region_at(scene, at) >= 0;
        const double cost = (dry ? 1000 : 0) + crowding(scene, port, at) +
                            0.45 * way_length(scene, at, goal) +
                            0.5 * oc_point_distance(at, region->centre);
        if (cost < best) {
            best = cost;
            site->quay = quay;
            site->at = dry ? oc_point_mix(quay, region->centre, 0.25) : at;
        }
    }
}

/* A mutual link is one route. */
static void chart_link(OcScene *scene, guint port, OcRouteKind kind)
{
    const OcMap *map = scene->map;
    const OcMapPort *here = oc_map_port(map, port);
    const char *letter = kind == OC_ROUTE_PORT ? here->link : here->upgraded_link;
    const int far = letter ? oc_map_find_port(map, letter) : -1;

    if (far < 0 || far == (int)port || scene->ports[far].territory < 0)
        return;

    const OcMapPort *there = oc_map_port(map, far);
    const char *back = kind == OC_ROUTE_PORT ? there->link : there->upgraded_link;
    if (far > (int)port || g_strcmp0(back, here->letter) != 0)
        add_route(scene, (OcRoute){kind, port, (guint)far}, scene->ports[port].at,
                  scene->ports[far].at);
}

void oc_scene_chart_routes(OcScene *scene)
{
    const OcMap *map = scene->map;

    scene->routes = g_array_new(FALSE, FALSE, sizeof(OcRoute));
    scene->ports = g_new0(OcPortSite, map->ports->len);

    for (guint i = 0; i < map->lanes->len; i++) {
        const OcMapPair *lane = &g_array_index(map->lanes, OcMapPair, i);
        const int a = oc_map_find_territory(map, lane->a);
        const int b = oc_map_find_territory(map, lane->b);
        if (a >= 0 && b >= 0)
            chart_lane(scene, (guint)a, (guint)b);
    }
    for (guint i = 0; i < map->ports->len; i++) {
        const int t = oc_map_find_territory(map, oc_map_port(map, i)->territory);
        scene->ports[i].territory = t >= 0 && scene->regions[t].hexes->len > 0 ? t : -1;
    }
    for (guint i = 0; i < map->ports->len; i++)
        if (scene->ports[i].territory >= 0)
            moor(scene, i);
    for (guint i = 0; i < map->ports->len; i++) {
        if (scene->ports[i].territory >= 0) {
            chart_link(scene, i, OC_ROUTE_PORT);
            chart_link(scene, i, OC_ROUTE_UPGRADED);
        }
    }
}
