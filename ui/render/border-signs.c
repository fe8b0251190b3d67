#include "ui/render/border-signs.h"

#define MAX_SIGNS_EACH 3
#define MAX_NUMBER 99

GArray *oc_shared_edges(const OcScene *scene, guint a, guint b)
{
    const gboolean a_smaller = scene->regions[a].hexes->len < scene->regions[b].hexes->len;
    const GArray *hexes = scene->regions[a_smaller ? a : b].hexes;
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(OcPoint));

    if (!oc_box_meets(oc_box_grow(scene->regions[a].outline->box, 1),
                      scene->regions[b].outline->box))
        return edges;
    for (guint i = 0; i < hexes->len; i++) {
        const OcCell cell = g_array_index(hexes, OcCell, i);

        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell next = oc_cell_neighbour(cell, d);

            if (oc_cell_table_get(scene->land, next) == (int)(a_smaller ? b : a)) {
                const OcPoint middle =
                    oc_point_mix(oc_cell_centre(cell), oc_cell_centre(next), 0.5);
                g_array_append_val(edges, middle);
            }
        }
    }
    return edges;
}

/* Returns the heading from one territory into another at a point of their border. */
static double crossing_heading(const OcScene *scene, OcPoint at, guint from, guint to)
{
    OcPoint sum = {0, 0};

    for (guint i = 0; i < 36; i++) {
        const int region = oc_scene_region_at(scene, oc_point_step(at, G_PI * i / 18, 1 + i % 3));

        sum = oc_point_step(sum, G_PI * i / 18, (region == (int)to) - (region == (int)from));
    }
    return atan2(sum.y, sum.x);
}

static void add_one_way_sign(OcScene *scene, guint from, guint to, const GArray *edges)
{
    const OcPoint middle = oc_box_centre(oc_polyline_box(edges));
    OcSign sign = {OC_SIGN_ONE_WAY, oc_polyline_point(edges, 0)};

    for (guint i = 1; i < edges->len; i++)
        if (oc_point_distance(oc_polyline_point(edges, i), middle) <
            oc_point_distance(sign.at, middle))
            sign.at = oc_polyline_point(edges, i);
    sign.heading = crossing_heading(scene, sign.at, from, to);
    g_array_append_val(scene->signs, sign);
}

void oc_border_signs_add_land(OcScene *scene, const OcSet *walls, const OcSet *one_way)
{
    for (guint a = 0; a < scene->n_regions; a++) {
        OC_SET_FOREACH (b, &walls[a], OC_SET_WORDS) {
            g_autoptr(GArray) edges = a < b ? oc_shared_edges(scene, a, b) : NULL;

            if (edges)
                g_array_append_vals(scene->wall_points, edges->data, edges->len);
        }
        OC_SET_FOREACH (b, &one_way[a], OC_SET_WORDS) {
            g_autoptr(GArray) edges = oc_shared_edges(scene, a, b);

            if (edges->len > 0 && !oc_set_has(&walls[a], b))
                add_one_way_sign(scene, a, b, edges);
        }
    }
}

/* The signs that one territory has so far. */
typedef struct {
    OcPoint places[MAX_SIGNS_EACH + 1];
    guint count;
    gboolean has_more; /* It has the sign that stands for further lanes. */
} Signs;

/* A sign stands just inside its territory, on the side that faces the lane's other end. */
static void add_lane_sign(OcScene *scene, Signs *signs, guint here, guint there, guint number,
                          gboolean outward)
{
    const OcRegion *region = &scene->regions[here];
    const OcPoint goal = scene->regions[there].centre;
    const guint n_corners = region->outline->corners->len;
    const double room = scene->territory_size * 0.3;
    OcSign sign = {OC_SIGN_LANE, region->centre, 0, number, outward};
    double best = INFINITY;

    for (guint i = 0; i < n_corners; i += 1 + n_corners / 40) {
        const OcPoint corner = oc_outline_corner(region->outline, i)->at;
        const double inland = oc_point_distance(corner, region->centre);
        const OcPoint at = oc_point_mix(corner, region->centre, MIN(0.5, room * 0.45 / inland));
        double cost = oc_point_distance(at, goal) +
                      (oc_scene_region_at(scene, at) == (int)here ? 0 : 10 * room);

        for (guint s = 0; s < signs->count; s++)
            cost += 20 * MAX(0, room - oc_point_distance(at, signs->places[s]));
        if (cost < best) {
            best = cost;
            sign.at = at;
        }
    }
    sign.heading = oc_point_heading(sign.at, goal);
    signs->places[signs->count++] = sign.at;
    signs->has_more |= number == 0;
    g_array_append_val(scene->signs, sign);
}

void oc_border_signs_add_lanes(OcScene *scene, const GArray *lanes)
{
    g_autofree Signs *signs = g_new0(Signs, scene->n_regions);
    guint number = 0;

    for (guint i = 0; i < lanes->len; i++) {
        const OcLink *lane = &g_array_index(lanes, OcLink, i);
        Signs *from = &signs[lane->from];
        Signs *to = &signs[lane->to];

        oc_set_add(&scene->regions[lane->from].unrouted, lane->to);
        oc_set_add(&scene->regions[lane->to].unrouted, lane->from);
        if (number < MAX_NUMBER && MAX(from->count, to->count) < MAX_SIGNS_EACH) {
            add_lane_sign(scene, from, lane->from, lane->to, ++number, TRUE);
            add_lane_sign(scene, to, lane->to, lane->from, number, !lane->one_way);
            continue;
        }
        if (!from->has_more)
            add_lane_sign(scene, from, lane->from, lane->to, 0, FALSE);
        if (!to->has_more)
            add_lane_sign(scene, to, lane->to, lane->from, 0, FALSE);
    }
}
