/* The layout of boards, and painting whatever a map may hold. */
#include "tests/render/image.h"

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "tests/support/maps.h"
#include "ui/render/painter.h"

static void check_names(const OcPicture *picture, double width, double height)
{
    g_autoptr(OcScene) scene = oc_scene_new(picture->map);
    g_auto(OcPainter) painter;

    oc_painter_init(&painter, picture, scene);
    oc_painter_arrange(&painter, MIN(width / (scene->box.x1 - scene->box.x0),
                                     height / (scene->box.y1 - scene->box.y0)));
    for (guint a = 0; a < scene->n_regions; a++) {
        const OcPlot *plot = oc_painter_plot(&painter, a);

        g_assert_false(oc_box_is_empty(plot->name));
        g_assert_cmpfloat(plot->font * painter.scale, >, 7.99);
        g_assert_cmpint(oc_scene_region_at(scene, plot->count), ==, (int)a);
        for (guint b = 0; b < scene->n_regions; b++) {
            g_assert_false(oc_box_meets(plot->name, oc_painter_plot(&painter, b)->pieces));
            g_assert_true(a == b || !oc_box_meets(plot->name, oc_painter_plot(&painter, b)->name));
        }
    }
}

static void test_continent_names(void)
{
    const OcPicture picture = oc_picture_of_map(oc_builtin_map("world"));
    g_autoptr(OcScene) scene = oc_scene_new(picture.map);
    g_auto(OcPainter) painter;

    oc_painter_init(&painter, &picture, scene);
    for (guint width = 500; width < 2500; width += width / 4) {
        oc_painter_arrange(&painter, width / (scene->box.x1 - scene->box.x0));
        for (guint i = 0; i < picture.map->continents->len; i++) {
            const OcBox name = oc_painter_banner(&painter, i)->name;
            g_assert_false(oc_box_is_empty(name));
            g_assert_cmpint(oc_scene_region_at(scene, oc_box_centre(name)), ==, -1);
        }
    }
}

static void test_names(gconstpointer id)
{
    static const char *const languages[] = {"it", "en"};
    g_autoptr(OcGame) game = game_in_progress(oc_builtin_map(id), 4, 0);
    const OcPicture pictures[] = {oc_picture_of_game(game), oc_picture_of_map(oc_builtin_map(id))};

    for (guint l = 0; l < G_N_ELEMENTS(languages); l++) {
        oc_i18n_init(languages[l]);
        for (guint p = 0; p < G_N_ELEMENTS(pictures); p++)
            for (guint width = 750; width < 4000; width += width / 3)
                check_names(&pictures[p], width, width * 0.75);
    }
}

static void test_routes(void)
{
    const OcMap *world = oc_builtin_map("world");
    g_autoptr(OcScene) scene = oc_scene_new(world);
    g_autoptr(OcScene) italy = oc_scene_new(oc_builtin_map("italy"));
    const guint alaska = (guint)oc_map_find_territory(world, "alaska");

    g_assert_cmpuint(scene->routes->len, ==, world->lanes->len + world->ports->len);
    for (guint i = 0; i < scene->routes->len; i++) {
        const OcRoute *route = &g_array_index(scene->routes, OcRoute, i);
        if (route->kind == OC_ROUTE_LANE)
            g_assert_cmpuint(route->n_curves, ==,
                             route->from == alaska || route->to == alaska ? 2 : 1);
    }
    for (guint i = 0; i < world->ports->len; i++)
        g_assert_cmpint(oc_scene_region_at(scene, scene->ports[i].at), ==, -1);
    for (guint i = 0; i < italy->routes->len; i++)
        g_assert_cmpuint(g_array_index(italy->routes, OcRoute, i).n_curves, ==, 1);
}

static void test_small_map_is_no_globe(void)
{
    g_autoptr(OcMap) map = oc_map_new(OC_MODE_CLASSIC);

    for (int q = 0; q < 7; q++)
        g_array_append_vals(oc_map_add_territory(map, "", &(OcText){0}, "")->hexes, &(OcCell){q, 0},
                            1);

    g_autoptr(OcScene) scene = oc_scene_new(map);
    const OcBox land = scene->land_box;

    g_assert_false(oc_scene_wraps(scene, (OcPoint){land.x0, land.y0}, (OcPoint){land.x1, land.y1}));
}

static void test_routes_keep_to_the_water(gconstpointer id)
{
    g_autoptr(OcScene) scene = oc_scene_new(oc_builtin_map(id));

    for (guint i = 0; i < scene->routes->len; i++) {
        const OcRoute *route = &g_array_index(scene->routes, OcRoute, i);
        guint on_land = 0;

        for (guint step = 0; route->kind != OC_ROUTE_LANE && step < 100; step++)
            on_land += oc_scene_region_at(scene, oc_curve_at(route->curves, step / 100.0)) >= 0;
        g_assert_cmpuint(on_land, <=, 5);
    }
}

static void test_ships_follow_the_coast(void)
{
    g_autoptr(OcMap) map = oc_map_new(OC_MODE_DUEL);

    oc_map_add_tile(map, OC_SIDE_A, (OcCell[]){{0, 0}, {1, 0}}, 2);

    g_autoptr(OcScene) scene = oc_scene_new(map);
    g_assert_cmpfloat_with_epsilon(sin(oc_scene_heading(scene, oc_cell(1, -1))), 0, 1e-9);
    g_assert_cmpfloat_with_epsilon(cos(oc_scene_heading(scene, oc_cell(2, 0))), 0, 1e-9);
}

static void paint_every_way(const OcMap *map)
{
    static const OcLook looks[] = {OC_LOOK_LIGHT, OC_LOOK_DARK, OC_LOOK_HIGH_CONTRAST,
                                   OC_LOOK_PAPER};
    static const int sides[] = {1, 40, 500, 160};
    OcPicture picture = oc_picture_of_map(map);
    g_autoptr(OcMarks) marks = oc_marks_new();

    oc_marks_add_territory(marks, OC_MARK_FAULT, 0, "");
    oc_marks_add_territory(marks, OC_MARK_TARGET, 499, "no such territory");
    oc_marks_add_arrow(marks, 0, 0, NULL);
    oc_marks_add_cell_arrow(marks, oc_cell(0, 0), oc_cell(2, 1), "1");
    oc_marks_add_ghost_tile(marks, OC_SIDE_B, (OcCell[]){{0, 0}, {5, 5}}, 2, FALSE);
    oc_marks_add_ghost_ship(marks, OC_SIDE_A, oc_cell(1, 1), TRUE);
    oc_marks_add_ghost_token(marks, oc_cell(1, 2), TRUE);
    oc_marks_add_tint(marks, oc_cell(0, 0), oc_palette_heat(0.7), 0.5);
    oc_marks_add_band(marks, (OcPoint){3, 3}, (OcPoint){0, 0});
    picture.marks = marks;
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_autoptr(cairo_t) cr = image_begin(sides[i]);
        picture.look = looks[i];
        oc_picture_paint(&picture, cr, sides[i], sides[i]);
        g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
        cairo_surface_flush(cairo_get_target(cr));
        g_assert_cmphex(*(guint32 *)cairo_image_surface_get_data(cairo_get_target(cr)) >> 24, ==,
                        0xff);
    }
}

static void test_duel_drafts(void)
{
    static const char *const faulty[] = {"faulty/disconnected", "faulty/overlap", "faulty/ships",
                                         "faulty/tile-shape", "faulty/tokens"};
    g_autoptr(OcMap) map = oc_map_new(OC_MODE_DUEL);

    for (guint i = 0; i < G_N_ELEMENTS(faulty); i++) {
        g_autoptr(OcMap) sample = test_map_sample(faulty[i]);
        paint_every_way(sample);
    }
    paint_every_way(map);
    oc_map_add_ship(map, OC_SIDE_A, oc_cell(3, 3));
    oc_map_add_tile(map, OC_SIDE_B, NULL, 0);
    paint_every_way(map);
    oc_map_add_tile(map, OC_SIDE_A, (OcCell[]){{-1000, -1000}, {1000, 1000}, {1000, 1000}}, 3);
    paint_every_way(map);
}

static void test_classic_drafts(void)
{
    g_autoptr(OcMap) map = oc_map_new(OC_MODE_CLASSIC);
    g_autofree char *long_name = g_strnfill(OC_MAX_NAME_LENGTH, 'W');
    const OcCell cells[] = {{0, 0}, {1, 0}, {1, 0}, {1000, -1000}};
    OcRng rng = oc_rng_new(1, 0);

    paint_every_way(map);
    oc_map_add_territory(map, "empty", &(OcText){0}, "");
    paint_every_way(map);
    g_array_append_vals(oc_map_add_territory(map, "a", &(OcText){long_name}, "none")->hexes, cells,
                        3);
    g_array_append_vals(oc_map_add_territory(map, "b", &(OcText){(char *)"- \n-"}, "")->hexes,
                        cells, 2);
    oc_map_add_lane(map, "a", "b");
    oc_map_add_lane(map, "a", "empty");
    oc_map_add_wall(map, "a", "b");
    oc_map_add_port(map, "A", "a", "A", "Z");
    oc_map_add_port(map, "B", "empty", "A", NULL);
    oc_map_add_port(map, "", "nowhere", "B", "A");
    oc_map_add_port(map, "C", "b", "A", "A");
    paint_every_way(map);
    g_array_append_vals(oc_map_territory(map, 2)->hexes, cells + 3, 1);
    paint_every_way(map);

    g_autoptr(OcMap) largest = test_map_random_classic(&rng, OC_MAX_CLASSIC_TERRITORIES);
    paint_every_way(largest);
}

/* The canvas paints the board in squares, each of which leaves out what it cannot see. */
static void test_in_parts(gconstpointer id)
{
    const int side = 900;
    const int part = 75;
    g_autoptr(OcGame) game = game_in_progress(oc_builtin_map(id), 2, 200);
    const OcPicture picture = oc_picture_of_game(game);
    g_autoptr(OcScene) scene = oc_scene_new(picture.map);
    g_autoptr(cairo_t) whole = image_begin(side);
    g_autoptr(cairo_t) parts = image_begin(side);
    g_auto(OcPainter) painter;

    oc_painter_init(&painter, &picture, scene);
    oc_painter_arrange(&painter, side / (scene->box.x1 - scene->box.x0));
    for (int i = -1; i < side * side / (part * part); i++) {
        cairo_t *cr = i < 0 ? whole : parts;
        const int row = i * part / side;

        cairo_save(cr);
        if (i >= 0) {
            cairo_rectangle(cr, i * part % side, row * part, part, part);
            cairo_clip(cr);
        }
        cairo_scale(cr, painter.scale, painter.scale);
        cairo_translate(cr, -scene->box.x0, -scene->box.y0);
        oc_painter_paint_background(&painter, cr);
        oc_painter_paint_foreground(&painter, cr, NULL, 0);
        cairo_restore(cr);
    }
    g_assert_cmpfloat(image_difference(cairo_get_target(whole), cairo_get_target(parts)), <, 2e-5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    oc_i18n_init("en");
    g_test_add_data_func("/painter/names/world", "world", test_names);
    g_test_add_data_func("/painter/names/italy", "italy", test_names);
    g_test_add_func("/painter/names/continents", test_continent_names);
    g_test_add_func("/painter/routes", test_routes);
    g_test_add_data_func("/painter/routes-at-sea/world", "world", test_routes_keep_to_the_water);
    g_test_add_data_func("/painter/routes-at-sea/italy", "italy", test_routes_keep_to_the_water);
    g_test_add_func("/painter/small-map-is-no-globe", test_small_map_is_no_globe);
    g_test_add_func("/painter/ships-follow-the-coast", test_ships_follow_the_coast);
    g_test_add_func("/painter/drafts/duel", test_duel_drafts);
    g_test_add_func("/painter/drafts/classic", test_classic_drafts);
    g_test_add_data_func("/painter/in-parts/duel", "crossing", test_in_parts);
    g_test_add_data_func("/painter/in-parts/world", "world", test_in_parts);
    return g_test_run();
}
