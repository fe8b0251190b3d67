/* The editor in the real window, through real pointer and key input. */
#include "tests/editor/editor-driver.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "editor/view/map-view.h"
#include "engine/formats/builtin.h"
#include "engine/storage/library.h"

#define ODD_NAME "Isola <b>&%s"

static guint count_underconnected(const OcEditorDriver *editor)
{
    g_autoptr(GArray) weak = oc_land_underconnected_hexes(oc_editor_driver_map(editor));
    return weak->len;
}

static void draw_island(const OcEditorDriver *editor)
{
    oc_driver_press(editor->page, "Brush (B)");
    oc_editor_driver_drag(editor, oc_cell(-2, -1), oc_cell(3, -1));
    oc_editor_driver_drag(editor, oc_cell(-3, 0), oc_cell(3, 0));
    oc_editor_driver_drag(editor, oc_cell(-3, 1), oc_cell(2, 1));
    g_assert_cmpuint(oc_map_count_hexes(oc_editor_driver_map(editor)), ==, 19);

    oc_driver_press(editor->page, "Lay Tiles (T)");
    oc_driver_press(editor->page, "Colour of Side A (2)");
    oc_editor_driver_click(editor, oc_cell(-3, 0), GDK_BUTTON_PRIMARY);
    oc_driver_press(editor->page, "Colour of Side B (3)");
    for (guint notch = 0; notch < 3; notch++)
        oc_editor_driver_click(editor, oc_cell(3, 0), 5);
    oc_editor_driver_click(editor, oc_cell(3, 0), GDK_BUTTON_PRIMARY);
    g_assert_cmpuint(oc_map_count_hexes(oc_editor_driver_map(editor)), ==, 19);
}

static void break_and_mend(const OcEditorDriver *editor)
{
    oc_driver_press(editor->page, "Grey (1)");
    oc_driver_press(editor->page, "Single Hex");
    oc_editor_driver_hover(editor, oc_cell(4, 0));
    oc_driver_find(editor->page, "Every hex needs two neighbours*");
    oc_editor_driver_click(editor, oc_cell(4, 0), GDK_BUTTON_PRIMARY);
    g_assert_cmpuint(count_underconnected(editor), ==, 1);
    oc_driver_press(editor->page, "A hex touches only one other*");
    oc_driver_screenshot(editor->window, "editor-fault");

    oc_driver_press(editor->page, "!editor.test-play");
    oc_driver_find(oc_driver_find(editor->page, "#hint"), "*cannot be played yet. A hex*");
    g_assert_null(oc_driver_lookup(editor->window, "@OcMatchPage"));

    oc_driver_press(editor->page, "Add Land");
    OC_WAIT_UNTIL(count_underconnected(editor) == 0);
    oc_driver_press(editor->page, "!editor.undo");
    g_assert_cmpuint(count_underconnected(editor), ==, 1);
    oc_editor_driver_click(editor, oc_cell(4, 0), GDK_BUTTON_SECONDARY);
    g_assert_cmpuint(count_underconnected(editor), ==, 0);
}

static void test_draw_save_reopen_play(void)
{
    OcEditorDriver editor = oc_editor_driver_start(NULL);
    draw_island(&editor);
    break_and_mend(&editor);
    oc_driver_press(editor.page, "Place Tokens and Ships for Me");
    OC_WAIT_UNTIL(oc_editor_driver_count_faults(&editor) == 0);
    oc_driver_find(editor.page, "Games won*");

    oc_driver_press(editor.page, "Save");
    GtkWindow *question = GTK_WINDOW(oc_driver_find(NULL, "@AdwMessageDialog"));
    OC_WAIT_UNTIL(gtk_window_is_active(question));
    oc_driver_type(ODD_NAME);
    oc_driver_key("Return");
    OC_WAIT_UNTIL(gtk_window_is_active(editor.window));
    oc_driver_find(editor.page, "Saved in Your Maps");
    g_autoptr(GPtrArray) library = oc_library_list();
    g_assert_cmpuint(library->len, ==, 1);
    const OcLibraryEntry *entry = g_ptr_array_index(library, 0);
    oc_editor_driver_assert_saved_in(&editor, entry->path);

    oc_driver_key("ctrl+n");
    OC_WAIT_UNTIL(oc_map_count_hexes(oc_editor_driver_map(&editor)) == 0);
    oc_driver_press(editor.page, "#open_button");
    oc_driver_press(oc_driver_find(editor.page, "@OcOpenPopover"), ODD_NAME);
    OC_WAIT_UNTIL(oc_map_equal(oc_editor_driver_map(&editor), entry->map));

    oc_driver_press(editor.page, "!editor.test-play");
    OcGame *game = NULL;
    g_object_get(oc_driver_find(oc_driver_find(editor.window, "@OcMatchPage"), "@OcCanvas"), "game",
                 &game, NULL);
    g_assert_true(oc_map_equal(oc_picture_of_game(game).map, entry->map));
    g_object_unref(game);
    oc_driver_close(editor.window);
}

static void hold_shift_for(const char *keys)
{
    oc_driver_hold("shift", TRUE);
    oc_editor_driver_keys(keys);
    oc_driver_hold("shift", FALSE);
}

static void test_keyboard_alone(void)
{
    OcEditorDriver editor = oc_editor_driver_start(NULL);
    oc_editor_driver_keys("y b");
    hold_shift_for("Right Right Right Down Left Left Left Left");
    g_assert_cmpuint(oc_map_count_hexes(oc_editor_driver_map(&editor)), ==, 17);
    oc_editor_driver_keys("t 2 Left Left r Return");

    g_autoptr(OcMap) drawn = oc_map_ref(oc_editor_driver_map(&editor));
    oc_editor_driver_keys("v Return");
    hold_shift_for("Down Down");
    g_assert_false(oc_map_equal(oc_editor_driver_map(&editor), drawn));
    oc_editor_driver_keys("ctrl+z ctrl+a r r r r r r m m ctrl+x");
    g_assert_cmpuint(oc_map_count_hexes(oc_editor_driver_map(&editor)), ==, 0);
    oc_editor_driver_keys("ctrl+z ctrl+v Escape");
    g_assert_true(oc_map_equal(oc_editor_driver_map(&editor), drawn));

    oc_editor_driver_keys("F8 F6 Return");
    OC_WAIT_UNTIL(oc_editor_driver_count_faults(&editor) == 0);
    oc_editor_driver_keys("F2 E l b a Return b ctrl+z");
    g_assert_cmpstr(oc_editor_driver_map(&editor)->name.en, ==, "Untitled Map");
    oc_editor_driver_keys("ctrl+shift+z ctrl+s");
    g_assert_cmpstr(oc_editor_driver_map(&editor)->name.en, ==, "Elba");
    OC_WAIT_UNTIL(!oc_editor_driver_is_unsaved(&editor));

    oc_driver_key("ctrl+Return");
    oc_driver_find(editor.window, "@OcMatchPage");
    oc_driver_close(editor.window);
}

static OcCell inside(const OcEditorDriver *editor, const char *id)
{
    const OcMap *map = oc_editor_driver_map(editor);
    return oc_cells_middle(oc_land_hexes(map, (guint)oc_map_find_territory(map, id)));
}

static void test_classic_forms(void)
{
    OcEditorDriver editor = oc_editor_driver_start("world");
    oc_driver_press(editor.page, "Ports (P)");
    oc_editor_driver_drag(&editor, inside(&editor, "india"), inside(&editor, "cina"));
    oc_driver_press(oc_driver_find(editor.page, "@OcTerritoryForm"), "#upgraded_link");
    oc_editor_driver_keys("Home Return");
    oc_editor_driver_keys("F2 C a t a i");

    const OcMap *map = oc_editor_driver_map(&editor);
    const OcMapPort *port = oc_map_port(map, oc_map_find_port(map, "H"));
    g_assert_cmpstr(port->territory, ==, "cina");
    g_assert_null(port->upgraded_link);
    g_assert_cmpstr(oc_map_territory(map, oc_map_find_territory(map, "cina"))->name.en, ==,
                    "Catai");

    oc_driver_press(editor.page, "Continents (C)");
    oc_driver_press(oc_driver_find(editor.page, "@OcContinentsForm"), "Oceania");
    oc_editor_driver_click(&editor, inside(&editor, "siam"), GDK_BUTTON_PRIMARY);
    oc_driver_press(editor.page, "New Objective");
    oc_driver_press(oc_driver_find(oc_driver_find(editor.page, "@OcObjectivesForm"), "#continents"),
                    "Africa");
    oc_driver_find(editor.page, "Oceania + Africa + 1 other continent");
    map = oc_editor_driver_map(&editor);
    g_assert_cmpstr(oc_map_territory(map, oc_map_find_territory(map, "siam"))->continent, ==,
                    "oceania");
    g_assert_cmpuint(oc_editor_driver_count_faults(&editor), ==, 0);

    for (guint step = 0; step < 6; step++) {
        g_assert_true(oc_editor_driver_is_unsaved(&editor));
        oc_driver_key("ctrl+z");
    }
    g_assert_true(oc_map_equal(oc_editor_driver_map(&editor), oc_builtin_map("world")));
    oc_driver_close(editor.window);
}

/* The lanes make the map large, so the canvas gets each version of it from another thread. */
static void test_large_map_catches_up(void)
{
    const OcEditorDriver editor =
        oc_editor_driver_find(oc_driver_host(oc_editor_page_new(), 1100, 760));
    OcMapView *view = OC_MAP_VIEW(oc_driver_find(editor.page, "@OcMapView"));
    g_autoptr(OcMap) map = oc_map_copy(oc_builtin_map("world"));
    for (guint a = 0; a < 13; a++)
        for (guint b = 26; b < 35; b++)
            oc_map_add_lane(map, oc_map_territory(map, a)->id, oc_map_territory(map, b)->id);

    g_object_set(view, "show-borders", TRUE, NULL);
    oc_editor_page_open_copy(editor.page, map);
    g_assert_true(oc_map_view_is_loading(view));
    oc_tools_select_all(editor.tools);
    oc_tools_turn(editor.tools, 1);
    oc_document_undo(oc_tools_get_document(editor.tools));
    OC_WAIT_UNTIL(!oc_map_view_is_loading(view));
    oc_driver_settle();

    /* The click can only hit Siam if the view was fitted to the map once it arrived. */
    oc_editor_driver_click(&editor, inside(&editor, "siam"), GDK_BUTTON_PRIMARY);
    g_assert_cmpint(oc_tools_get_options(editor.tools)->territory, ==,
                    oc_map_find_territory(map, "siam"));

    /* The window may close while a scene is being built. */
    oc_tools_delete(editor.tools);
    g_assert_true(oc_map_view_is_loading(view));
    oc_driver_close(editor.window);
}

static void test_tracing_and_proposals(void)
{
    g_autofree char *path = g_build_filename(g_getenv("OCEANO_TEST_HOME"), "squares.png", NULL);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 400, 400);
    gdk_pixbuf_fill(picture, 0x000000ff);
    for (int i = 0; i < 16; i++) {
        g_autoptr(GdkPixbuf) square =
            gdk_pixbuf_new_subpixbuf(picture, 1 + i % 4 * 100, 1 + i / 4 * 100, 98, 98);
        gdk_pixbuf_fill(square, 0xffffffff);
    }
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));

    const OcEditorDriver editor =
        oc_editor_driver_find(oc_driver_host(oc_editor_page_new(), 1100, 760));
    OcPoint low, high;
    oc_editor_page_trace(editor.page, path);
    oc_driver_find(editor.page, "Click each region of the picture*");
    oc_tracing_get_corners(oc_tools_get_tracing(editor.tools), &low, &high);
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            oc_tools_click(editor.tools,
                           (OcPoint){low.x + (high.x - low.x) * (column + 0.5) / 4,
                                     low.y + (high.y - low.y) * (row + 0.5) / 4},
                           OC_PRESS_PLAIN);
    g_assert_cmpuint(oc_editor_driver_map(&editor)->territories->len, ==, 16);

    oc_driver_press(editor.page, "Continents (C)");
    oc_driver_press(editor.page, "Propose");
    oc_driver_press(editor.page, "Continents, Bonuses and Objectives");
    OC_WAIT_UNTIL(oc_editor_driver_map(&editor)->continents->len == 4);
    g_assert_cmpuint(oc_editor_driver_count_faults(&editor), ==, 0);
    oc_driver_close(editor.window);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_func("/window/draw-save-reopen-play", test_draw_save_reopen_play);
    g_test_add_func("/window/keyboard-alone", test_keyboard_alone);
    g_test_add_func("/window/classic-forms", test_classic_forms);
    g_test_add_func("/window/large-map-catches-up", test_large_map_catches_up);
    g_test_add_func("/window/tracing-and-proposals", test_tracing_and_proposals);
    return g_test_run();
}
