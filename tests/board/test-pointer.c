/* The canvas under a real pointer. It runs at display scales 1 and 2. */
#include "tests/board/fixture.h"

#include "ui/board/canvas-private.h"

#define WIDTH 760
#define HEIGHT 500

static const OcCell MIDDLE = {1, 1};

/* The pointer goes three pixels inside each corner of a hex. */
static void check_corners(Table *table)
{
    const OcTerritory hex = oc_board_territory_at(oc_game_get_board(table->game), MIDDLE);
    const double inset = 3 / oc_viewport_get_scale(table->canvas->viewport);

    for (guint corner = 0; corner < OC_DIRECTIONS; corner++) {
        const OcPoint tip = oc_cell_corner(MIDDLE, corner);
        const OcPoint centre = oc_cell_centre(MIDDLE);
        const OcPoint at = oc_canvas_to_widget(table->canvas, oc_point_mix(tip, centre, inset));
        const OcPoint in = oc_canvas_to_widget(table->canvas, oc_point_mix(tip, centre, 1e-6));
        const OcPoint out = oc_canvas_to_widget(table->canvas, oc_point_mix(tip, centre, -1e-6));

        g_assert_cmpuint(oc_canvas_pick(table->canvas, in.x, in.y).territory, ==, hex);
        g_assert_cmpuint(oc_canvas_pick(table->canvas, out.x, out.y).territory, !=, hex);
        oc_driver_click_at(table->canvas, at.x, at.y, GDK_BUTTON_PRIMARY);
        table_expect(table, "clicked");
        g_assert_cmpuint(table->last.territory, ==, hex);
        g_assert_cmpuint(table->hovered.territory, ==, hex);
    }
}

static void test_corners(void)
{
    g_autoptr(Table) table = table_new_game(test_map_sample("island"), WIDTH, HEIGHT);

    check_corners(table);
    oc_canvas_zoom_by(table->canvas, 0.55);
    check_corners(table);
    oc_canvas_zoom_by(table->canvas, 7.3);
    oc_canvas_show_cells(table->canvas, &MIDDLE, 1);
    oc_driver_drag(table->canvas, 300, 200, 337, 177);
    table_expect(table, "drag-began");
    check_corners(table);
}

static void test_zoom_and_fit(void)
{
    g_autoptr(Table) table = table_new_game(test_map_sample("island"), WIDTH, HEIGHT);

    oc_driver_resize(table->window, WIDTH, HEIGHT);

    const double fitted = oc_viewport_get_scale(table->canvas->viewport);
    const OcPoint under = oc_canvas_to_plane(table->canvas, 420, 200);

    for (guint i = 0; i < 4; i++) {
        const double before = oc_viewport_get_scale(table->canvas->viewport);
        oc_driver_click_at(table->canvas, 420, 200, 4);
        OC_WAIT_UNTIL(oc_viewport_get_scale(table->canvas->viewport) > before);
    }
    g_assert_cmpfloat(
        oc_point_distance(oc_canvas_to_widget(table->canvas, under), (OcPoint){420, 200}), <, 2.5);

    /* Only a fitted board follows the window's size. */
    const double zoomed = oc_viewport_get_scale(table->canvas->viewport);
    oc_driver_resize(table->window, WIDTH, HEIGHT - 100);
    g_assert_cmpfloat(oc_viewport_get_scale(table->canvas->viewport), ==, zoomed);
    oc_canvas_fit(table->canvas);
    g_assert_cmpfloat(oc_viewport_get_scale(table->canvas->viewport), <, fitted);
    oc_driver_resize(table->window, WIDTH, HEIGHT);
    g_assert_cmpfloat(oc_viewport_get_scale(table->canvas->viewport), ==, fitted);

    oc_canvas_set_insets(table->canvas, 0, 0, 150, 0);
    for (guint t = 0; t < oc_game_get_board(table->game)->n_territories; t++) {
        graphene_rect_t area;

        oc_canvas_get_territory_bounds(table->canvas, (OcTerritory)t, &area);
        g_assert_cmpfloat(area.origin.y, >=, 0);
        g_assert_cmpfloat(area.origin.y + area.size.height, <=,
                          gtk_widget_get_height(GTK_WIDGET(table->canvas)) - 150);
    }
}

static void test_drags(void)
{
    g_autoptr(Table) table = table_new_editing(test_map_sample("island"), WIDTH, HEIGHT);
    const OcPoint start = table_find(table, MIDDLE);
    const OcPoint end = table_find(table, oc_cell(4, 1));

    table->claim = TRUE;
    oc_driver_drag(table->canvas, start.x, start.y, end.x, end.y);
    table_expect(table, "drag-began drag-moved drag-ended");
    g_assert_true(oc_cell_equal(table->last.cell, oc_cell(4, 1)));
    g_assert_cmpfloat(table_find(table, MIDDLE).x, ==, start.x);

    oc_driver_button(GDK_BUTTON_PRIMARY, TRUE);
    oc_driver_move_to(table->canvas, start.x, start.y);
    oc_driver_key("Escape");
    oc_driver_button(GDK_BUTTON_PRIMARY, FALSE);
    table_expect(table, "drag-began drag-moved drag-cancelled");

    oc_driver_click_at(table->canvas, start.x, start.y, 5);
    OC_WAIT_UNTIL(table->notches == 1);
    table_expect(table, "scrolled");
    g_assert_cmpfloat(table_find(table, oc_cell(4, 1)).x, ==, end.x);

    /* The middle button pans, whatever the owner would claim. */
    oc_driver_button(GDK_BUTTON_MIDDLE, TRUE);
    oc_driver_move_to(table->canvas, start.x + 40, start.y);
    oc_driver_button(GDK_BUTTON_MIDDLE, FALSE);
    table_expect(table, "");
    g_assert_cmpfloat_with_epsilon(table_find(table, MIDDLE).x, start.x + 40, 1.1);
}

static void test_buttons(void)
{
    g_autoptr(Table) table = table_new_game(test_map_sample("island"), WIDTH, HEIGHT);
    const OcPoint ship = table_find(table, oc_cell(5, 3));

    oc_driver_hold("shift", TRUE);
    oc_driver_click_at(table->canvas, ship.x, ship.y, GDK_BUTTON_SECONDARY);
    oc_driver_hold("shift", FALSE);
    g_assert_cmpuint(table->last.territory, ==, 1);
    g_assert_cmpuint(table->last.button, ==, GDK_BUTTON_SECONDARY);
    g_assert_cmpuint(table->last.modifiers, ==, GDK_SHIFT_MASK);

    oc_driver_double_click_at(table->canvas, 20, 20);
    OC_WAIT_UNTIL(table->last.n_press == 2);
    g_assert_cmpuint(table->last.territory, ==, OC_NO_TERRITORY);
}

/* The X server has no touch screen, so the pointer is the first finger and the gestures' own
 * signals stand in for the rest. */
static void test_touch(void)
{
    g_autoptr(Table) table = table_new_editing(test_map_sample("island"), WIDTH, HEIGHT);
    GtkGesture *pinch = table_find_controller(table, GTK_TYPE_GESTURE_ZOOM);
    const double scale = oc_viewport_get_scale(table->canvas->viewport);

    table->claim = TRUE;
    oc_driver_move_to(table->canvas, 300, 200);
    oc_driver_button(GDK_BUTTON_PRIMARY, TRUE);
    g_signal_emit_by_name(table_find_controller(table, GTK_TYPE_GESTURE_LONG_PRESS), "pressed", 0.0,
                          0.0);
    oc_driver_button(GDK_BUTTON_PRIMARY, FALSE);
    table_expect(table, "clicked");
    g_assert_cmpuint(table->last.button, ==, GDK_BUTTON_SECONDARY);

    oc_driver_button(GDK_BUTTON_PRIMARY, TRUE);
    oc_driver_move_to(table->canvas, 340, 200);
    table_expect(table, "drag-began drag-moved");
    g_signal_emit_by_name(pinch, "begin", NULL);
    g_signal_emit_by_name(pinch, "scale-changed", 1.2);
    g_signal_emit_by_name(pinch, "scale-changed", 1.5);
    oc_driver_button(GDK_BUTTON_PRIMARY, FALSE);
    table_expect(table, "drag-cancelled");
    g_assert_cmpfloat_with_epsilon(oc_viewport_get_scale(table->canvas->viewport), scale * 1.5,
                                   1e-9);
}

static void test_locate(void)
{
    g_autoptr(Table) table = table_new_game(test_map_builtin("world"), 520, HEIGHT);

    for (guint zoom = 0; zoom < 4; zoom++) {
        for (guint t = 0; t < oc_game_get_board(table->game)->n_territories; t++) {
            const OcPoint at = oc_canvas_to_widget(
                table->canvas,
                oc_canvas_model_locate(table->canvas->model, (OcPlace){(OcTerritory)t}));
            const OcCanvasEvent event = oc_canvas_pick(table->canvas, at.x, at.y);
            graphene_rect_t bounds;

            g_assert_true(oc_canvas_get_territory_bounds(table->canvas, (OcTerritory)t, &bounds));
            g_assert_true(graphene_rect_contains_point(&bounds, &GRAPHENE_POINT_INIT(at.x, at.y)));
            g_assert_cmpuint(event.territory, ==, t);
        }
        oc_canvas_zoom_by(table->canvas, 2);
    }
}

static void test_port_token(void)
{
    g_autoptr(Table) table = table_new_editing(test_map_builtin("world"), WIDTH, HEIGHT);
    const OcScene *scene = oc_canvas_model_get_painter(table->canvas->model)->scene;

    for (guint i = 0; i < scene->map->ports->len; i++) {
        const OcPoint at = oc_canvas_to_widget(table->canvas, scene->ports[i].at);
        g_assert_cmpint(oc_canvas_pick(table->canvas, at.x, at.y).port, ==, (int)i);
    }
    g_assert_cmpint(oc_canvas_pick(table->canvas, 0, 0).port, ==, -1);
}

static void test_touchpad_pans(void)
{
    g_assert_cmpfloat(oc_scroll_pan_distance(GDK_SCROLL_UNIT_WHEEL, GDK_SOURCE_MOUSE), ==, 0);
    g_assert_cmpfloat(oc_scroll_pan_distance(GDK_SCROLL_UNIT_WHEEL, GDK_SOURCE_TOUCHPAD), >, 1);
    g_assert_cmpfloat(oc_scroll_pan_distance(GDK_SCROLL_UNIT_SURFACE, GDK_SOURCE_TOUCHPAD), ==, 1);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_func("/canvas/corners", test_corners);
    g_test_add_func("/canvas/zoom-and-fit", test_zoom_and_fit);
    g_test_add_func("/canvas/drags", test_drags);
    g_test_add_func("/canvas/buttons", test_buttons);
    g_test_add_func("/canvas/touch", test_touch);
    g_test_add_func("/canvas/locate", test_locate);
    g_test_add_func("/canvas/port-token", test_port_token);
    g_test_add_func("/canvas/touchpad-pans", test_touchpad_pans);
    return g_test_run();
}
