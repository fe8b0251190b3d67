/* The canvas by keyboard, and what it tells a screen reader. */
#include "tests/board/fixture.h"

#include "ui/board/canvas-private.h"

static void expect_name(GtkWidget *widget, const char *name)
{
    gtk_test_accessible_assert_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
}

static OcTerritory find(Table *table, const char *id)
{
    return oc_board_find(oc_game_get_board(table->game), id);
}

static void test_duel(void)
{
    g_autoptr(Table) table = table_new_game(test_map_sample("island"), 800, 600);
    OcMarks *marks = oc_marks_new();
    const guint n_buttons = table_count_buttons(table);

    gtk_widget_grab_focus(GTK_WIDGET(table->canvas));
    oc_canvas_focus_cell(table->canvas, oc_cell(0, 1));
    oc_driver_key("Right");
    g_assert_cmpuint(table->hovered.territory, ==, find(table, "1,1"));
    expect_name(gtk_window_get_focus(table->window), "G2, neutral, 0 armies, reinforcement token");
    oc_driver_key("Right");
    expect_name(gtk_window_get_focus(table->window),
                "Ship 1, Red, 3 armies, beside F3, G2, H2, H3");
    oc_driver_key("shift+Return");
    table_expect(table, "clicked");
    g_assert_cmpuint(table->last.territory, ==, 0);
    g_assert_cmpuint(table->last.modifiers, ==, GDK_SHIFT_MASK);
    g_assert_true(table->last.keyboard);

    /* A lit berth is a place for the keyboard and for a screen reader. */
    oc_marks_add_cell(marks, OC_MARK_DESTINATION, oc_cell(3, -1), NULL);
    oc_canvas_set_marks(table->canvas, OC_LAYER_CHOICES, marks);
    oc_driver_key("Page_Down");
    expect_name(gtk_window_get_focus(table->window),
                "Berth, beside D2, E2, F3. Possible destination");
    oc_driver_screenshot(table->window, "canvas-focus");
    oc_driver_key("space");
    g_assert_true(oc_cell_equal(table->last.cell, oc_cell(3, -1)));
    g_assert_cmpuint(table_count_buttons(table), ==, n_buttons + 1);
    gtk_widget_activate(gtk_widget_get_last_child(GTK_WIDGET(table->canvas)));
    table_expect(table, "clicked clicked");
    oc_canvas_set_marks(table->canvas, OC_LAYER_CHOICES, NULL);
    g_assert_cmpuint(table_count_buttons(table), ==, n_buttons);
}

static void test_names_follow_the_game(void)
{
    g_autoptr(Table) table = table_new_game(test_map_sample("island"), 800, 600);

    gtk_widget_grab_focus(GTK_WIDGET(table->canvas));
    oc_canvas_focus_cell(table->canvas, oc_cell(2, 3));
    oc_game_set_name(table->game, 0, "Niccolò <b>&%s");
    g_assert_true(oc_game_act_text(table->game, "pass", NULL));
    g_assert_true(oc_game_act_text(table->game, "pass", NULL));
    g_assert_true(oc_game_act_text(table->game, "move 2,2 2,3 1", NULL));
    expect_name(gtk_window_get_focus(table->window),
                "I4, Niccolò <b>&%s, 4 armies, printed colour: Red");
}

/* The arrow keys alone lead from any territory of the world to every other. */
static void test_world_is_reachable(void)
{
    static const guint arrows[] = {GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Up, GDK_KEY_Down};
    g_autoptr(Table) table = table_new_game(test_map_builtin("world"), 900, 600);
    const OcBoard *board = oc_game_get_board(table->game);
    g_autofree OcSet *reach = g_new0(OcSet, board->n_territories);
    gpointer keys = table_find_controller(table, GTK_TYPE_EVENT_CONTROLLER_KEY);

    OC_SET_FOREACH (t, &board->all, board->n_words) {
        for (guint a = 0; a < G_N_ELEMENTS(arrows); a++) {
            gboolean handled;
            oc_board_focus_set_place(table->canvas->focus, (OcPlace){t});
            g_signal_emit_by_name(keys, "key-pressed", arrows[a], 0, 0, &handled);
            oc_set_add(&reach[t], oc_board_focus_get_place(table->canvas->focus).territory);
        }
    }
    OC_SET_FOREACH (via, &board->all, board->n_words)
        OC_SET_FOREACH (t, &board->all, board->n_words)
            if (oc_set_has(&reach[t], via))
                reach[t].words[0] |= reach[via].words[0];
    OC_SET_FOREACH (t, &board->all, board->n_words)
        g_assert_true(oc_set_covers(&reach[t], &board->all, board->n_words));
}

static void test_editing(void)
{
    g_autoptr(Table) table = table_new_editing(oc_map_new(OC_MODE_DUEL), 800, 600);

    gtk_widget_grab_focus(GTK_WIDGET(table->canvas));
    oc_driver_key("Down");
    oc_driver_key("Down");
    expect_name(gtk_window_get_focus(table->window), "Sea, column 0, row 2");

    table->claim = TRUE;
    oc_driver_hold("shift", TRUE);
    oc_driver_key("Right");
    oc_driver_key("Right");
    oc_driver_hold("shift", FALSE);
    table_expect(table, "drag-began drag-moved drag-ended");
    g_assert_true(oc_cell_equal(table->last.cell, oc_cell(1, 2)));

    /* The view follows the focus out to sea. */
    for (guint i = 0; i < 10; i++)
        oc_driver_key("Right");
    g_assert_cmpfloat(table_find(table, oc_cell(11, 2)).x, <, 800);
}

static void test_one_tab_stop(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *before = gtk_button_new();
    GtkWidget *canvas = oc_canvas_new();
    GtkWidget *after = gtk_button_new();
    const OcSetup setup = oc_setup_default(2);
    g_autoptr(OcMap) map = test_map_sample("island");
    g_autoptr(OcGame) game = oc_game_new(map, &setup, NULL);

    oc_canvas_set_game(OC_CANVAS(canvas), game);
    gtk_box_append(GTK_BOX(box), before);
    gtk_box_append(GTK_BOX(box), canvas);
    gtk_box_append(GTK_BOX(box), after);

    GtkWindow *window = oc_driver_host(box, 600, 500);
    gtk_widget_grab_focus(before);
    oc_driver_key("Tab");
    g_assert_true(gtk_widget_get_parent(gtk_window_get_focus(window)) == canvas);
    g_assert_true(oc_board_focus_is_visible(OC_CANVAS(canvas)->focus));
    oc_driver_key("Tab");
    g_assert_true(gtk_window_get_focus(window) == after);
    oc_driver_key("shift+Tab");

    /* The focus stays on the board when the territories go. */
    oc_canvas_set_map(OC_CANVAS(canvas), map);
    oc_driver_settle();
    g_assert_true(gtk_widget_get_parent(gtk_window_get_focus(window)) == canvas);
    oc_driver_close(window);
}

int main(int argc, char **argv)
{
    g_setenv("GTK_A11Y", "test", TRUE);
    oc_driver_init(&argc, &argv);
    g_test_add_func("/canvas/keys/duel", test_duel);
    g_test_add_func("/canvas/keys/names-follow-the-game", test_names_follow_the_game);
    g_test_add_func("/canvas/keys/world-is-reachable", test_world_is_reachable);
    g_test_add_func("/canvas/keys/editing", test_editing);
    g_test_add_func("/canvas/keys/one-tab-stop", test_one_tab_stop);
    return g_test_run();
}
