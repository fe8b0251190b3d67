/* What the canvas paints. It repaints only what has changed, and after any change its frame must be
 * the one that painting everything again would give. */
#include "tests/board/fixture.h"

#include <glib/gstdio.h>

#include "ui/board/canvas-private.h"
#include "ui/board/print.h"

static GskRenderNode *take_node(GtkWidget *widget)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();

    GTK_WIDGET_GET_CLASS(widget)->snapshot(widget, snapshot);
    return gtk_snapshot_free_to_node(snapshot);
}

static GBytes *take_frame(Table *table)
{
    GtkWidget *widget = GTK_WIDGET(table->canvas);
    const int height = gtk_widget_get_height(widget);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, gtk_widget_get_width(widget), height);
    cairo_t *cr = cairo_create(image);

    /* The first frame may leave part of the painting for idle time. */
    gsk_render_node_unref(take_node(widget));
    OC_WAIT_UNTIL(!oc_board_renderer_is_busy(table->canvas->renderer));

    GskRenderNode *node = take_node(widget);
    gsk_render_node_draw(node, cr);
    gsk_render_node_unref(node);
    cairo_destroy(cr);
    return g_bytes_new_with_free_func(cairo_image_surface_get_data(image),
                                      (gsize)cairo_image_surface_get_stride(image) * (gsize)height,
                                      (GDestroyNotify)cairo_surface_destroy, image);
}

/* An edit may move the far end of a band of the sea by a fraction of a pixel. Cairo also smooths
 * a dozen pixels of an edge or a letter differently where a clip cuts it. */
static void check_frame(Table *table)
{
    g_autoptr(GBytes) kept = take_frame(table);
    oc_board_renderer_clear(table->canvas->renderer);
    g_autoptr(GBytes) fresh = take_frame(table);
    const guint8 *a = g_bytes_get_data(kept, NULL);
    const guint8 *b = g_bytes_get_data(fresh, NULL);
    int worst = 0, n_clear = 0;

    for (gsize i = 0; i < g_bytes_get_size(kept); i++) {
        worst = MAX(worst, ABS(a[i] - b[i]));
        n_clear += ABS(a[i] - b[i]) > 12;
    }
    g_assert_cmpint(worst, <=, 96);
    g_assert_cmpint(n_clear, <=, 40);
}

static void mark_at_random(Table *table, OcRng *rng)
{
    const guint count = oc_game_get_board(table->game)->n_territories;
    OcMarks *marks = oc_marks_new();

    oc_marks_add_territory(marks, (OcMarkKind)oc_rng_below(rng, OC_N_MARK_KINDS),
                           (OcTerritory)oc_rng_below(rng, count), ">99%");
    oc_marks_add_arrow(marks, (OcTerritory)oc_rng_below(rng, count),
                       (OcTerritory)oc_rng_below(rng, count), "3");
    oc_canvas_set_marks(table->canvas, OC_LAYER_CHOICES, marks);
}

static void test_play(gconstpointer id)
{
    g_autoptr(Table) table = table_new_game(test_map_builtin(id), 760, 500);
    OcRng rng = oc_rng_new(3, 0);

    for (guint i = 0; i < 80; i++)
        table_play(table, &rng);
    for (guint i = 0; i < 30; i++) {
        table_play(table, &rng);
        if (i % 5 == 1)
            oc_game_undo(table->game);
        if (i % 5 == 3)
            mark_at_random(table, &rng);
        check_frame(table);
    }

    g_autoptr(OcGame) replay = oc_game_fork(table->game, oc_game_count_actions(table->game));
    oc_canvas_set_game(table->canvas, replay);
    check_frame(table);
    oc_game_seek(replay, table->game, 0);
    check_frame(table);
}

static void edit_at_random(OcMap *map, OcRng *rng)
{
    if (map->mode == OC_MODE_DUEL) {
        const guint tile = oc_rng_below(rng, map->tiles->len);
        const OcCell cell = g_array_index(oc_map_tile(map, tile)->hexes, OcCell, 0);

        if (oc_rng_below(rng, 2))
            g_array_remove_index(map->tiles, tile);
        else
            oc_map_tile(map, tile)->side = (OcSide)oc_rng_below(rng, 3);
        oc_map_token(map, 0) = cell;
        oc_map_ship(map, 0)->at = oc_cell_neighbour(cell, 1);
        if (!map->position && oc_rng_below(rng, 3) == 0)
            map->position = oc_map_position_new();
        if (map->position) {
            const OcCell held = g_array_index(oc_map_tile(map, tile / 2)->hexes, OcCell, 0);
            g_autofree char *id = g_strdup_printf("%d,%d", held.q, held.r);

            oc_map_position_set_territory(map->position, id, 1, 12);
        }
    } else {
        OcMapTerritory *territory = oc_map_territory(map, oc_rng_below(rng, map->territories->len));

        g_array_set_size(territory->hexes, territory->hexes->len - 2);
        oc_text_set(&oc_map_territory(map, oc_rng_below(rng, 9))->name, "Ultima Thule", NULL);
        g_array_remove_index(map->lanes, 0);
    }
}

static void test_edit(gconstpointer id)
{
    OcRng rng = oc_rng_new(4, 0);
    g_autoptr(OcMap) map = id ? test_map_builtin(id) : test_map_random_duel(&rng, 300);
    g_autoptr(Table) table = table_new_editing(oc_map_ref(map), 760, 500);
    const OcPoint origin = table_find(table, oc_cell(0, 0));

    for (guint i = 0; i < 10; i++) {
        g_autoptr(OcMap) old = map;
        map = oc_map_copy(old);
        edit_at_random(map, &rng);
        oc_canvas_set_map(table->canvas, map);
        check_frame(table);
    }
    g_assert_cmpfloat(table_find(table, oc_cell(0, 0)).x, ==, origin.x);
}

static void test_laying(void)
{
    g_autoptr(Table) table = table_new_editing(oc_map_new(OC_MODE_DUEL), 760, 500);
    const OcSetup setup = oc_setup_default(2);
    OcRng rng = oc_rng_new(5, 0);

    table->game = oc_game_new_laying(OC_TILE_SET_SMALL, &setup, NULL);
    oc_canvas_set_editing(table->canvas, FALSE);
    oc_canvas_set_game(table->canvas, table->game);
    while (oc_game_get_phase(table->game) == OC_PHASE_LAY) {
        g_assert_cmpuint(table_count_buttons(table) - 1, ==, 0);
        table_play(table, &rng);
    }
    g_assert_cmpuint(table_count_buttons(table) - 1, ==,
                     oc_tile_set_hexes(OC_TILE_SET_SMALL) + OC_SHIPS);
    check_frame(table);
}

static void test_animations(void)
{
    g_autoptr(Table) table = table_new_game(test_map_sample("island"), 760, 500);
    const OcPainter *painter = oc_canvas_model_get_painter(table->canvas->model);
    GtkSettings *settings = gtk_settings_get_default();
    OcRng rng = oc_rng_new(6, 0);

    /* With reduced motion nothing moves. */
    for (guint i = 0; i < 20; i++)
        table_play(table, &rng);
    g_assert_cmpuint(oc_animator_is_running(table->canvas->animator), ==, 0);

    g_object_set(settings, "gtk-enable-animations", TRUE, NULL);
    oc_canvas_set_speed(table->canvas, 4);
    for (guint i = 0; i < 100 || !oc_animator_is_running(table->canvas->animator); i++) {
        table_play(table, &rng);
        oc_driver_settle();
    }
    /* They end by themselves, and leave nothing running or hidden. */
    OC_WAIT_UNTIL(oc_animator_is_running(table->canvas->animator) == 0);
    g_assert_cmpuint(painter->hidden_ships | painter->hidden_events, ==, 0);
    check_frame(table);

    while (!painter->hidden_ships)
        table_play(table, &rng);
    oc_animator_skip(table->canvas->animator);
    g_assert_cmpuint(oc_animator_is_running(table->canvas->animator) | painter->hidden_ships, ==,
                     0);
    check_frame(table);
    g_object_set(settings, "gtk-enable-animations", FALSE, NULL);
}

/* A zoom first stretches the old picture, and ends with the same frame as a fresh start. */
static void test_zoom(void)
{
    g_autoptr(Table) table = table_new_game(test_map_builtin("world"), 760, 500);
    const OcPainter *painter = oc_canvas_model_get_painter(table->canvas->model);
    OcRng rng = oc_rng_new(7, 0);

    check_frame(table);

    const double fitted = painter->scale;
    oc_canvas_zoom_by(table->canvas, 2);
    g_assert_cmpfloat(painter->scale, ==, fitted);
    table_play(table, &rng);
    check_frame(table);
    g_assert_cmpfloat(painter->scale, ==, 2 * fitted);
}

static void test_tracing(void)
{
    static const guint8 red[] = {255, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0};
    g_autoptr(Table) table = table_new_editing(test_map_sample("island"), 760, 500);
    g_autoptr(GBytes) pixels = g_bytes_new_static(red, sizeof red);
    g_autoptr(GdkTexture) picture = gdk_memory_texture_new(2, 2, GDK_MEMORY_R8G8B8, pixels, 6);
    const OcPoint at = oc_canvas_to_widget(table->canvas, (OcPoint){0, 0});

    oc_canvas_set_tracing(table->canvas, picture, (OcPoint){-3, -3}, (OcPoint){3, 3}, 1);

    g_autoptr(GBytes) frame = take_frame(table);
    const guint32 *data = g_bytes_get_data(frame, NULL);

    g_assert_cmphex(data[(int)at.y * gtk_widget_get_width(GTK_WIDGET(table->canvas)) + (int)at.x],
                    ==, 0xffff0000);
    g_assert_cmphex(data[0], !=, 0xffff0000);
}

static void test_print(void)
{
    OcMap *map = test_map_sample("island");
    const OcPicture picture = oc_picture_of_map(map);
    g_autoptr(GtkPrintOperation) operation = oc_print_operation_new(&picture);
    g_autofree char *path = g_build_filename(g_get_user_runtime_dir(), "island.pdf", NULL);
    g_autofree char *contents = NULL;

    oc_map_unref(map);
    gtk_print_operation_set_export_filename(operation, path);
    g_assert_cmpint(
        gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
        GTK_PRINT_OPERATION_RESULT_APPLY);
    g_assert_cmpint(gtk_print_operation_get_n_pages_to_print(operation), ==, 2);
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_assert_true(g_str_has_prefix(contents, "%PDF"));
    g_remove(path);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_data_func("/canvas/frames/duel", "crossing", test_play);
    g_test_add_data_func("/canvas/frames/world", "world", test_play);
    g_test_add_data_func("/canvas/frames/edit-duel", NULL, test_edit);
    g_test_add_data_func("/canvas/frames/edit-world", "world", test_edit);
    g_test_add_func("/canvas/frames/laying", test_laying);
    g_test_add_func("/canvas/frames/animations", test_animations);
    g_test_add_func("/canvas/frames/zoom", test_zoom);
    g_test_add_func("/canvas/frames/tracing", test_tracing);
    g_test_add_func("/canvas/print", test_print);
    return g_test_run();
}
