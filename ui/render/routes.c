#include "ui/render/routes.h"

#include "ui/render/border-signs.h"
#include "ui/render/sea-router.h"

/* Only a map that is this many territories wide is taken for a whole world. */
#define MIN_WORLD_WIDTH 8

/* Only this many lanes, the shortest, are given a course. The others get signs. */
#define MAX_ROUTED_LANES 800

/* How far beyond the land a course may go. */
#define SEA_MARGIN 5.2

typedef struct {
    OcScene *scene;
    OcSeaRouter *router;
    GPtrArray *shores; /* for each territory, an array of Landing */
} Builder;

/* A place on a territory's shore where a lane can end. */
typedef struct {
    OcCourseEnd end;
    int water;
    double inland; /* This is the distance to the territory's centre. */
} Landing;

gboolean oc_routes_wrap(const OcScene *scene, OcPoint a, OcPoint b)
{
    const double width = scene->land_box.x1 - scene->land_box.x0;

    return scene->map->mode == OC_MODE_CLASSIC && width > MIN_WORLD_WIDTH * scene->territory_size &&
           fabs(a.x - b.x) > 0.7 * width;
}

guint oc_routes_join(const OcScene *scene, OcPoint from, OcPoint to, double bend, OcCurve curves[2])
{
    if (!oc_routes_wrap(scene, from, to)) {
        /* The curve arches upwards whichever way it goes. */
        const double up = from.x <= to.x ? bend : -bend;
        curves[0] = oc_curve_bent(from, to, up, up);
        return 1;
    }

    const OcBox box = oc_box_grow(scene->land_box, OC_WRAP_MARGIN);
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

/* Returns the distance between two points, by the edges of the map if the way wraps. */
static double way_length(const OcScene *scene, OcPoint a, OcPoint b)
{
    const double width = scene->land_box.x1 - scene->land_box.x0 + 2 * OC_WRAP_MARGIN;

    if (oc_routes_wrap(scene, a, b))
        b.x += b.x > a.x ? -width : width;
    return oc_point_distance(a, b);
}

static void route_clear(gpointer data)
{
    OcRoute *route = data;

    for (guint i = 0; i < G_N_ELEMENTS(route->legs); i++)
        g_clear_pointer(&route->legs[i], g_array_unref);
}

static void add_route(OcScene *scene, OcRoute route)
{
    for (guint leg = 0; leg < route.n_legs; leg++) {
        const GArray *line = route.legs[leg];

        route.boxes[leg] = oc_polyline_box(line);
        for (guint i = 0; i < line->len; i++) {
            const OcCell cell = oc_cell_at(oc_polyline_point(line, i));

            if (!oc_cell_table_has(scene->route_cells, cell))
                oc_cell_table_set(scene->route_cells, cell, route.kind);
        }
    }
    g_array_append_val(scene->routes, route);
}

static OcCourseEnd end_at_sea(OcPoint at)
{
    return (OcCourseEnd){at, oc_cell_at(at)};
}

/* Adds the route if it has a course over the sea, each leg at most `detour` times as long as the
 * straight line, give or take two territories. */
static gboolean try_route(Builder *builder, OcRoute route, OcCourseEnd from, OcCourseEnd to,
                          double detour)
{
    OcCurve straight[2];

    route.n_legs = oc_routes_join(builder->scene, from.at, to.at, 0, straight);
    for (guint leg = 0; leg < route.n_legs; leg++) {
        const OcPoint *p = straight[leg].p;

        route.legs[leg] = oc_sea_router_find(builder->router, leg == 0 ? from : end_at_sea(p[0]),
                                             leg + 1 == route.n_legs ? to : end_at_sea(p[3]),
                                             detour * oc_point_distance(p[0], p[3]) +
                                                 2 * builder->scene->territory_size);
        if (!route.legs[leg]) {
            route_clear(&route);
            return FALSE;
        }
    }
    add_route(builder->scene, route);
    return TRUE;
}

static const GArray *get_shore(Builder *builder, guint territory)
{
    const OcRegion *region = &builder->scene->regions[territory];
    GArray *shore = builder->shores->pdata[territory];

    if (shore)
        return shore;
    shore = builder->shores->pdata[territory] = g_array_new(FALSE, FALSE, sizeof(Landing));
    for (guint i = 0; i < region->hexes->len; i++) {
        const OcCell cell = g_array_index(region->hexes, OcCell, i);

        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell water = oc_cell_neighbour(cell, d);
            const OcPoint at = oc_point_mix(oc_cell_centre(cell), oc_cell_centre(water), 0.35);
            const Landing landing = {{at, water},
                                     oc_sea_router_get_water(builder->router, water),
                                     oc_point_distance(at, region->centre)};

            if (landing.water >= 0)
                g_array_append_val(shore, landing);
        }
    }
    return shore;
}

/* A lane joins the nearest shores on one body of water, leaning towards the territories' centres.
 * About `samples` places on each shore are tried. */
static gboolean try_sea_lane(Builder *builder, const OcLink *lane, guint samples)
{
    const GArray *first = get_shore(builder, lane->from);
    const GArray *second = get_shore(builder, lane->to);
    OcCourseEnd ends[2] = {0};
    double best = INFINITY;

    for (guint i = 0; i < first->len; i += 1 + first->len / samples) {
        for (guint j = 0; j < second->len; j += 1 + second->len / samples) {
            const Landing *a = &g_array_index(first, Landing, i);
            const Landing *b = &g_array_index(second, Landing, j);
            const double cost =
                way_length(builder->scene, a->end.at, b->end.at) + 0.3 * (a->inland + b->inland);

            if (a->water == b->water && cost < best) {
                best = cost;
                ends[0] = a->end;
                ends[1] = b->end;
            }
        }
    }
    return isfinite(best) &&
           try_route(builder, (OcRoute){OC_ROUTE_LANE, lane->from, lane->to, lane->one_way},
                     ends[0], ends[1], 2);
}

/* Territories that miss each other by a cell or two are joined by a short straight line. */
static gboolean try_bridge(OcScene *scene, const OcLink *lane)
{
    const GArray *first = scene->regions[lane->from].hexes;
    const GArray *second = scene->regions[lane->to].hexes;
    OcCell ends[2] = {0};
    guint best = 4;

    if (!oc_box_meets(oc_box_grow(scene->regions[lane->from].outline->box, 5),
                      scene->regions[lane->to].outline->box))
        return FALSE;
    for (guint i = 0; i < first->len; i += 1 + first->len / 150) {
        for (guint j = 0; j < second->len; j += 1 + second->len / 150) {
            const OcCell a = g_array_index(first, OcCell, i);
            const OcCell b = g_array_index(second, OcCell, j);

            if (oc_cell_distance(a, b) < best) {
                best = oc_cell_distance(a, b);
                ends[0] = a;
                ends[1] = b;
            }
        }
    }
    if (best == 4)
        return FALSE;

    const OcCurve line = oc_curve_bent(oc_cell_centre(ends[0]), oc_cell_centre(ends[1]), 0, 0);

    add_route(scene, (OcRoute){OC_ROUTE_BRIDGE,
                               lane->from,
                               lane->to,
                               lane->one_way,
                               1,
                               {oc_polyline_from_curve(&line, 4)}});
    return TRUE;
}

static int compare_lengths(gconstpointer first, gconstpointer second, gpointer data)
{
    const OcRegion *regions = data;
    const OcLink *a = first;
    const OcLink *b = second;
    const double difference = oc_point_distance(regions[a->from].centre, regions[a->to].centre) -
                              oc_point_distance(regions[b->from].centre, regions[b->to].centre);

    return (difference > 0) - (difference < 0);
}

static void add_lanes(Builder *builder, GArray *lanes, const OcSet *one_way)
{
    OcScene *scene = builder->scene;
    g_autoptr(GArray) unrouted = g_array_new(FALSE, FALSE, sizeof(OcLink));

    g_array_sort_with_data(lanes, compare_lengths, scene->regions);
    for (guint i = 0; i < lanes->len; i++) {
        OcLink lane = g_array_index(lanes, OcLink, i);

        if (oc_set_has(&one_way[lane.to], lane.from))
            lane = (OcLink){lane.to, lane.from};
        lane.one_way = oc_set_has(&one_way[lane.from], lane.to);
        if (i >= MAX_ROUTED_LANES ||
            !(try_sea_lane(builder, &lane, lanes->len > 100 ? 24 : 64) || try_bridge(scene, &lane)))
            g_array_append_val(unrouted, lane);
    }
    oc_border_signs_add_lanes(scene, unrouted);
}

/* Returns how badly a place would suit a port: close to other land, a lane or an earlier port. */
static double crowding(const OcScene *scene, guint port, OcPoint at)
{
    const double room = scene->territory_size * 0.42;
    double cost = 0;

    /* A route that leaves by the edge needs room to show. */
    cost += 3 * MAX(0, MAX(scene->land_box.x0 - at.x, at.x - scene->land_box.x1) + room);
    for (guint d = 0; d < 12; d++) {
        const OcPoint near = oc_point_step(at, G_PI * d / 6, room * (d % 2 ? 0.7 : 0.4));
        const int region = oc_scene_region_at(scene, near);

        if (region >= 0)
            cost += region == scene->ports[port].territory ? 0.5 : 2;
        if (oc_cell_table_has(scene->route_cells, oc_cell_at(near)))
            cost += room;
    }
    for (guint i = port > 30 ? port - 30 : 0; i < port; i++)
        if (scene->ports[i].territory >= 0)
            cost += 4 * MAX(0, 1.5 * room - oc_point_distance(at, scene->ports[i].at));
    return cost;
}

/* A port stands on the ocean beside its territory, facing the port that it leads to. Failing that
 * it stands on a lake, or just inside the border. */
static void place_port(Builder *builder, guint port)
{
    const OcScene *scene = builder->scene;
    OcPortSite *site = &scene->ports[port];
    const OcRegion *region = &scene->regions[site->territory];
    const int link = oc_map_find_port(scene->map, oc_map_port(scene->map, port)->link);
    const int far = link >= 0 ? scene->ports[link].territory : -1;
    const OcPoint goal = far >= 0 ? scene->regions[far].centre : region->centre;
    const guint samples = scene->map->ports->len > 50 ? 12 : 100;
    g_autoptr(OcOutline) offshore =
        oc_outline_inset(region->outline, -scene->territory_size * 0.18);
    double best = INFINITY;

    for (guint i = 0; i < offshore->corners->len; i += 1 + offshore->corners->len / samples) {
        const OcPoint at = oc_outline_corner(offshore, i)->at;
        const OcPoint quay = oc_outline_corner(region->outline, i)->at;
        const int water = oc_sea_router_get_water(builder->router, oc_cell_at(at));
        const double cost = (water < 0           ? 2000
                             : water != OC_OCEAN ? 1000
                                                 : 0) +
                            crowding(scene, port, at) + 0.45 * way_length(scene, at, goal) +
                            0.5 * oc_point_distance(at, region->centre);

        if (cost < best) {
            best = cost;
            site->quay = quay;
            site->at = water < 0 ? oc_point_mix(quay, region->centre, 0.25) : at;
        }
    }
}

static void avoid_port(Builder *builder, guint port, int count)
{
    oc_sea_router_avoid(builder->router, builder->scene->ports[port].at,
                        builder->scene->territory_size * 0.35, count);
}

/* A mutual link is one route. A link without a course is shown only by the letters on the token. */
static void add_port_link(Builder *builder, guint port, OcRouteKind kind)
{
    const OcScene *scene = builder->scene;
    const OcMapPort *here = oc_map_port(scene->map, port);
    const char *letter = kind == OC_ROUTE_PORT ? here->link : here->upgraded_link;
    const int far = letter ? oc_map_find_port(scene->map, letter) : -1;

    if (far < 0 || far == (int)port || scene->ports[far].territory < 0)
        return;

    const OcMapPort *there = oc_map_port(scene->map, far);
    const char *back = kind == OC_ROUTE_PORT ? there->link : there->upgraded_link;

    if (far < (int)port && g_strcmp0(back, here->letter) == 0)
        return;
    avoid_port(builder, port, -1);
    avoid_port(builder, (guint)far, -1);
    try_route(builder, (OcRoute){kind, port, (guint)far}, end_at_sea(scene->ports[port].at),
              end_at_sea(scene->ports[far].at), 6);
    avoid_port(builder, port, 1);
    avoid_port(builder, (guint)far, 1);
}

static int find_territory(GHashTable *indices, const char *id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(indices, id)) - 1;
}

static void add_ports(Builder *builder, GHashTable *indices)
{
    OcScene *scene = builder->scene;
    const guint n_ports = scene->map->ports->len;

    for (guint i = 0; i < scene->routes->len; i++) {
        const OcRoute *lane = oc_scene_route(scene, i);

        oc_sea_router_avoid(builder->router, oc_polyline_point(lane->legs[0], 0), 1.5, 1);
        oc_sea_router_avoid(builder->router, oc_polyline_last(lane->legs[lane->n_legs - 1]), 1.5,
                            1);
    }
    for (guint i = 0; i < n_ports; i++)
        scene->ports[i].territory = find_territory(indices, oc_map_port(scene->map, i)->territory);
    for (guint i = 0; i < n_ports; i++) {
        if (scene->ports[i].territory < 0)
            continue;
        place_port(builder, i);
        avoid_port(builder, i, 1);
        for (guint other = 0; other < i; other++)
            if (scene->ports[other].territory >= 0)
                scene->port_room = MIN(scene->port_room, oc_point_distance(scene->ports[i].at,
                                                                           scene->ports[other].at));
    }
    for (guint i = 0; i < n_ports; i++) {
        if (scene->ports[i].territory >= 0) {
            add_port_link(builder, i, OC_ROUTE_PORT);
            add_port_link(builder, i, OC_ROUTE_UPGRADED);
        }
    }
}

/* Returns a table from the id of each territory that has land to its index plus one. */
static GHashTable *index_territories(const OcScene *scene)
{
    GHashTable *indices = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < MIN(scene->map->territories->len, OC_MAX_TERRITORIES); i++)
        if (scene->regions[i].hexes->len > 0)
            g_hash_table_insert(indices, oc_map_territory(scene->map, i)->id,
                                GINT_TO_POINTER((int)i + 1));
    return indices;
}

/* Converts an array of OcMapPair to a new array of OcLink, without the pairs that cannot be drawn.
 */
static GArray *resolve(GHashTable *indices, const GArray *pairs)
{
    GArray *links = g_array_new(FALSE, FALSE, sizeof(OcLink));

    for (guint i = 0; i < pairs->len; i++) {
        const int a = find_territory(indices, g_array_index(pairs, OcMapPair, i).a);
        const int b = find_territory(indices, g_array_index(pairs, OcMapPair, i).b);
        const OcLink link = {(guint)a, (guint)b};

        if (a >= 0 && b >= 0 && a != b)
            g_array_append_val(links, link);
    }
    return links;
}

/* Returns a new array with a set for each territory: those that `pairs` lead to from it. */
static OcSet *resolve_to_sets(const OcScene *scene, GHashTable *indices, const GArray *pairs,
                              gboolean both_ways)
{
    g_autoptr(GArray) links = resolve(indices, pairs);
    OcSet *sets = g_new0(OcSet, scene->n_regions);

    for (guint i = 0; i < links->len; i++) {
        const OcLink *link = &g_array_index(links, OcLink, i);

        oc_set_add(&sets[link->from], link->to);
        if (both_ways)
            oc_set_add(&sets[link->to], link->from);
    }
    return sets;
}

static void free_shore(gpointer shore)
{
    if (shore)
        g_array_unref(shore);
}

void oc_routes_build(OcScene *scene)
{
    const OcMap *map = scene->map;

    scene->routes = g_array_new(FALSE, FALSE, sizeof(OcRoute));
    scene->route_cells = oc_cell_table_new();
    scene->signs = g_array_new(FALSE, FALSE, sizeof(OcSign));
    scene->wall_points = g_array_new(FALSE, FALSE, sizeof(OcPoint));
    scene->ports = g_new0(OcPortSite, map->ports->len);
    scene->port_room = INFINITY;
    g_array_set_clear_func(scene->routes, route_clear);
    if (map->mode == OC_MODE_DUEL)
        return;

    g_autoptr(GHashTable) indices = index_territories(scene);
    g_autoptr(GArray) lanes = resolve(indices, map->lanes);
    g_autofree OcSet *walls = resolve_to_sets(scene, indices, map->walls, TRUE);
    g_autofree OcSet *one_way = resolve_to_sets(scene, indices, map->one_way, FALSE);
    g_autoptr(GPtrArray) shores = g_ptr_array_new_with_free_func(free_shore);
    g_autoptr(OcSeaRouter) router = oc_sea_router_new(
        scene->land, oc_box_grow(scene->land_box, MAX(SEA_MARGIN, scene->territory_size * 0.3)));
    Builder builder = {scene, router, shores};

    g_ptr_array_set_size(shores, (int)scene->n_regions);
    oc_border_signs_add_land(scene, walls, one_way);
    add_lanes(&builder, lanes, one_way);
    add_ports(&builder, indices);
}
