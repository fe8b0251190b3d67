/* The editor in the real window, through real pointer and key input. */
#include "tests/editor/desk.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "engine/formats/builtin.h"
#include "engine/storage/library.h"

#define ODD_NAME "Isola <b>&%s"

static guint count_weak(const OcDesk *desk)
{
    g_autoptr(GArray) weak = oc_land_weak_hexes(oc_desk_map(desk));
    return weak->len;
}

static void draw_island(const OcDesk *desk)
{
    oc_driver_press(desk->page, "Brush (B)");
    oc_desk_drag(desk, oc_cell(-2, -1), oc_cell(3, -1));
    oc_desk_drag(desk, oc_cell(-3, 0), oc_cell(3, 0));
    oc_desk_drag(desk, oc_cell(-3, 1), oc_cell(2, 1));
    g_assert_cmpuint(oc_map_count_hexes(oc_desk_map(desk)), ==, 19);

    oc_driver_press(desk->page, "Lay Tiles (T)");
    oc_driver_press(desk->page, "Colour of Side A (2)");
    oc_desk_click(desk, oc_cell(-3, 0), GDK_BUTTON_PRIMARY);
    oc_driver_press(desk->page, "Colour of Side B (3)");
    for (guint notch = 0; notch < 3; notch++)
        oc_desk_click(desk, oc_cell(3, 0), 5);
    oc_desk_click(desk, oc_cell(3, 0), GDK_BUTTON_PRIMARY);
    g_assert_cmpuint(oc_map_count_hexes(oc_desk_map(desk)), ==, 19);
}

static void break_and_mend(const OcDesk *desk)
{
    oc_driver_press(desk->page, "Grey (1)");
    oc_driver_press(desk->page, "Single Hex");
    oc_desk_hover(desk, oc_cell(4, 0));
    oc_driver_find(desk->page, "Every hex needs two neighbours*");
    oc_desk_click(desk, oc_cell(4, 0), GDK_BUTTON_PRIMARY);
    g_assert_cmpuint(count_weak(desk), ==, 1);
    oc_driver_press(desk->page, "A hex touches only one other*");
    oc_driver_screenshot(desk->window, "editor-fault");

    oc_driver_press(desk->page, "!editor.test-play");
    oc_driver_find(oc_driver_find(desk->page, "#hint"), "*cannot be played yet. A hex*");
    g_assert_null(oc_driver_lookup(desk->window, "@OcMatchPage"));

    oc_driver_press(desk->page, "Add Land");
    g_assert_cmpuint(count_weak(desk), ==, 0);
    oc_driver_press(desk->page, "!editor.undo");
    g_assert_cmpuint(count_weak(desk), ==, 1);
    oc_desk_click(desk, oc_cell(4, 0), GDK_BUTTON_SECONDARY);
    g_assert_cmpuint(count_weak(desk), ==, 0);
}

static void test_draw_save_reopen_play(void)
{
    OcDesk desk = oc_desk_start(NULL);
    draw_island(&desk);
    break_and_mend(&desk);
    oc_driver_press(desk.page, "Place Tokens and Ships for Me");
    g_assert_cmpuint(oc_desk_count_faults(&desk), ==, 0);
    oc_driver_find(desk.page, "Games won");

    oc_driver_press(desk.page, "Save");
    GtkWindow *question = GTK_WINDOW(oc_driver_find(NULL, "@AdwMessageDialog"));
    OC_WAIT_UNTIL(gtk_window_is_active(question));
    oc_driver_type(ODD_NAME);
    oc_driver_key("Return");
    OC_WAIT_UNTIL(gtk_window_is_active(desk.window));
    oc_driver_find(desk.page, "Saved in Your Maps");
    g_autoptr(GPtrArray) library = oc_library_list();
    g_assert_cmpuint(library->len, ==, 1);
    const OcLibraryEntry *entry = g_ptr_array_index(library, 0);
    oc_desk_assert_saved_in(&desk, entry->path);

    oc_driver_key("ctrl+n");
    OC_WAIT_UNTIL(oc_map_count_hexes(oc_desk_map(&desk)) == 0);
    oc_driver_press(desk.page, "#open_button");
    oc_driver_press(oc_driver_find(desk.page, "@OcOpenPopover"), ODD_NAME);
    OC_WAIT_UNTIL(oc_map_equal(oc_desk_map(&desk), entry->map));

    oc_driver_press(desk.page, "!editor.test-play");
    OcGame *game = NULL;
    g_object_get(oc_driver_find(oc_driver_find(desk.window, "@OcMatchPage"), "@OcCanvas"), "game",
                 &game, NULL);
    g_assert_true(oc_map_equal(oc_picture_of_game(game).map, entry->map));
    g_object_unref(game);
    oc_driver_close(desk.window);
}

static void hold_shift_for(const char *keys)
{
    oc_driver_hold("shift", TRUE);
    oc_desk_keys(keys);
    oc_driver_hold("shift", FALSE);
}

static void test_keyboard_alone(void)
{
    OcDesk desk = oc_desk_start(NULL);
    oc_desk_keys("y b");
    hold_shift_for("Right Right Right Down Left Left Left Left");
    g_assert_cmpuint(oc_map_count_hexes(oc_desk_map(&desk)), ==, 17);
    oc_desk_keys("t 2 Left Left r Return");

    g_autoptr(OcMap) drawn = oc_map_ref(oc_desk_map(&desk));
    oc_desk_keys("v Return");
    hold_shift_for("Down Down");
    g_assert_false(oc_map_equal(oc_desk_map(&desk), drawn));
    oc_desk_keys("ctrl+z ctrl+a r r r r r r m m ctrl+x");
    g_assert_cmpuint(oc_map_count_hexes(oc_desk_map(&desk)), ==, 0);
    oc_desk_keys("ctrl+z ctrl+v Escape");
    g_assert_true(oc_map_equal(oc_desk_map(&desk), drawn));

    oc_desk_keys("F8 F6 Return");
    g_assert_cmpuint(oc_desk_count_faults(&desk), ==, 0);
    oc_desk_keys("F2 E l b a F6 ctrl+z");
    g_assert_cmpstr(oc_desk_map(&desk)->name.en, ==, "Untitled Map");
    oc_desk_keys("ctrl+shift+z ctrl+s");
    g_assert_cmpstr(oc_desk_map(&desk)->name.en, ==, "Elba");
    g_assert_false(oc_desk_is_unsaved(&desk));

    oc_driver_key("ctrl+Return");
    oc_driver_find(desk.window, "@OcMatchPage");
    oc_driver_close(desk.window);
}

static OcCell inside(const OcDesk *desk, const char *id)
{
    const OcMap *map = oc_desk_map(desk);
    return oc_cells_middle(oc_land_hexes(map, (guint)oc_map_find_territory(map, id)));
}

static void test_classic_forms(void)
{
    OcDesk desk = oc_desk_start("world");
    oc_driver_press(desk.page, "Ports (P)");
    oc_desk_drag(&desk, inside(&desk, "india"), inside(&desk, "cina"));
    oc_driver_press(oc_driver_find(desk.page, "@OcTerritoryForm"), "#upgraded_link");
    oc_desk_keys("Home Return");
    oc_desk_keys("F2 C a t a i");

    const OcMap *map = oc_desk_map(&desk);
    const OcMapPort *port = oc_map_port(map, oc_map_find_port(map, "H"));
    g_assert_cmpstr(port->territory, ==, "cina");
    g_assert_null(port->upgraded_link);
    g_assert_cmpstr(oc_map_territory(map, oc_map_find_territory(map, "cina"))->name.en, ==,
                    "Catai");

    oc_driver_press(desk.page, "Continents (C)");
    oc_driver_press(oc_driver_find(desk.page, "@OcContinentsForm"), "Oceania");
    oc_desk_click(&desk, inside(&desk, "siam"), GDK_BUTTON_PRIMARY);
    oc_driver_press(desk.page, "New Objective");
    oc_driver_press(oc_driver_find(oc_driver_find(desk.page, "@OcObjectivesForm"), "#continents"),
                    "Africa");
    oc_driver_find(desk.page, "Oceania + Africa + 1 other continent");
    map = oc_desk_map(&desk);
    g_assert_cmpstr(oc_map_territory(map, oc_map_find_territory(map, "siam"))->continent, ==,
                    "oceania");
    g_assert_cmpuint(oc_desk_count_faults(&desk), ==, 0);

    for (guint step = 0; step < 6; step++) {
        g_assert_true(oc_desk_is_unsaved(&desk));
        oc_driver_key("ctrl+z");
    }
    g_assert_true(oc_map_equal(oc_desk_map(&desk), oc_builtin_map("world")));
    oc_driver_close(desk.window);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_func("/window/draw-save-reopen-play", test_draw_save_reopen_play);
    g_test_add_func("/window/keyboard-alone", test_keyboard_alone);
    g_test_add_func("/window/classic-forms", test_classic_forms);
    return g_test_run();
}
