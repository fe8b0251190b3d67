/* The layout of boards, and painting whatever a map may hold. */
#include "tests/render/image.h"

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "tests/support/maps.h"
#include "ui/render/painter.h"
#include "ui/render/routes.h"

static void test_small_map_is_no_globe(void)
{
    g_autoptr(OcMap) map = oc_map_new(OC_MODE_CLASSIC);

    for (int q = 0; q < 7; q++)
        g_array_append_vals(oc_map_add_territory(map, "", &(OcText){0}, "")->hexes, &(OcCell){q, 0},
                            1);

    g_autoptr(OcScene) scene = oc_scene_new(map);
    const OcBox land = scene->land_box;

    g_assert_false(oc_routes_wrap(scene, (OcPoint){land.x0, land.y0}, (OcPoint){land.x1, land.y1}));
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
    g_test_add_func("/painter/small-map-is-no-globe", test_small_map_is_no_globe);
    g_test_add_func("/painter/ships-follow-the-coast", test_ships_follow_the_coast);
    g_test_add_func("/painter/drafts/duel", test_duel_drafts);
    g_test_add_func("/painter/drafts/classic", test_classic_drafts);
    g_test_add_data_func("/painter/in-parts/duel", "crossing", test_in_parts);
    g_test_add_data_func("/painter/in-parts/world", "world", test_in_parts);
    return g_test_run();
}
