/* The courses of lanes and port routes, and the signs that stand for those without one. */
#include "tests/render/image.h"

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "ui/render/scene.h"

static void check_route(const OcScene *scene, const OcRoute *route)
{
    const gboolean ports = oc_route_joins_ports(route);
    const int from = ports ? scene->ports[route->from].territory : (int)route->from;
    const int to = ports ? scene->ports[route->to].territory : (int)route->to;

    g_assert_cmpint(route->kind, !=, OC_ROUTE_BRIDGE);
    for (guint leg = 0; leg < route->n_legs; leg++) {
        const double length = oc_polyline_length(route->legs[leg]);

        for (guint step = 0; step <= 5 * length; step++) {
            const int region =
                oc_scene_region_at(scene, oc_polyline_at(route->legs[leg], step / 5.0));

            /* A lane begins and ends just ashore. */
            if (region >= 0)
                g_assert_true(!ports && ((region == from && step / 5.0 < 1) ||
                                         (region == to && length - step / 5.0 < 1)));
        }
    }
}

static void test_at_sea(gconstpointer data)
{
    const OcMap *map = data;
    g_autoptr(OcScene) scene = oc_scene_new(map);
    guint n_lanes = 0, n_ends = 0;

    for (guint i = 0; i < scene->routes->len; i++) {
        const OcRoute *route = oc_scene_route(scene, i);

        check_route(scene, route);
        n_lanes += route->kind == OC_ROUTE_LANE;
        n_ends += route->kind == OC_ROUTE_PORT ? 2 : 0;
    }
    g_assert_cmpuint(n_lanes, ==, map->lanes->len);
    g_assert_cmpuint(n_ends, >=, map->ports->len);
    for (guint i = 0; i < map->ports->len; i++)
        g_assert_cmpint(oc_scene_region_at(scene, scene->ports[i].at), ==, -1);
}

static void test_only_the_pacific_wraps(void)
{
    const OcMap *world = oc_builtin_map("world");
    g_autoptr(OcScene) scene = oc_scene_new(world);
    g_autoptr(OcScene) italy = oc_scene_new(oc_builtin_map("italy"));
    const guint alaska = (guint)oc_map_find_territory(world, "alaska");

    for (guint i = 0; i < scene->routes->len; i++) {
        const OcRoute *route = oc_scene_route(scene, i);

        if (route->kind == OC_ROUTE_LANE)
            g_assert_cmpuint(route->n_legs, ==,
                             route->from == alaska || route->to == alaska ? 2 : 1);
    }
    for (guint i = 0; i < italy->routes->len; i++)
        g_assert_cmpuint(oc_scene_route(italy, i)->n_legs, ==, 1);
}

/* Adds a territory of the cells that are from `inner` to `outer` steps from a centre. */
static void add_ring(OcMap *map, const char *id, OcCell centre, guint inner, guint outer)
{
    GArray *hexes = oc_map_add_territory(map, id, &(OcText){0}, "")->hexes;

    for (int q = -(int)outer; q <= (int)outer; q++) {
        for (int r = -(int)outer; r <= (int)outer; r++) {
            const OcCell cell = oc_cell_add(centre, oc_cell(q, r));

            if (oc_cell_distance(cell, centre) >= inner && oc_cell_distance(cell, centre) <= outer)
                g_array_append_val(hexes, cell);
        }
    }
}

/* An island lies between the west and the east, and its middle is landlocked. */
static OcMap *make_islands(void)
{
    OcMap *map = oc_map_new(OC_MODE_CLASSIC);

    add_ring(map, "west", oc_cell(-11, 0), 0, 2);
    add_ring(map, "middle", oc_cell(0, 0), 0, 2);
    add_ring(map, "coast", oc_cell(0, 0), 3, 6);
    add_ring(map, "east", oc_cell(11, 0), 0, 2);
    return map;
}

static void test_around_an_island(void)
{
    g_autoptr(OcMap) map = make_islands();

    oc_map_add_lane(map, "west", "east");
    oc_map_add_port(map, "A", "west", "B", NULL);
    oc_map_add_port(map, "B", "east", "A", NULL);
    test_at_sea(map);
}

static void test_signs(void)
{
    g_autoptr(OcMap) map = make_islands();

    oc_map_add_lane(map, "west", "middle");
    oc_map_add_one_way(map, "middle", "west");
    oc_map_add_one_way(map, "middle", "coast");

    g_autoptr(OcScene) scene = oc_scene_new(map);
    const OcSign *arrow = oc_scene_sign(scene, 0);

    g_assert_cmpuint(scene->routes->len, ==, 0);
    g_assert_cmpuint(scene->signs->len, ==, 3);
    g_assert_cmpint(arrow->kind, ==, OC_SIGN_ONE_WAY);
    g_assert_cmpint(oc_scene_region_at(scene, oc_point_step(arrow->at, arrow->heading, 1.5)), ==,
                    2);
    for (guint i = 1; i <= 2; i++) {
        const OcSign *sign = oc_scene_sign(scene, i);

        g_assert_cmpuint(sign->number, ==, 1);
        g_assert_cmpint(oc_scene_region_at(scene, sign->at), ==, sign->outward ? 1 : 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    oc_i18n_init("en");
    add_test_for_classic_maps("/routes/at-sea", test_at_sea);
    g_test_add_func("/routes/only-the-pacific-wraps", test_only_the_pacific_wraps);
    g_test_add_func("/routes/around-an-island", test_around_an_island);
    g_test_add_func("/routes/signs", test_signs);
    return g_test_run();
}
