/* The balance panel and the generator dialog, under a real pointer. */
#include "engine/formats/builtin.h"
#include "engine/mapgen/isometry.h"
#include "tests/support/design-maps.h"
#include "tests/window/driver.h"
#include "ui/dialogs/generator-dialog.h"
#include "ui/panels/balance-panel.h"

static gboolean has_figures(OcBalancePanel *panel)
{
    return oc_balance_panel_get_balance(panel) != NULL;
}

static gboolean has_final_figures(OcBalancePanel *panel)
{
    return has_figures(panel) && oc_balance_panel_get_balance(panel)->progress == 1;
}

static void keep_map(OcMap **slot, const OcMap *map)
{
    *slot = oc_map_ref(map);
}

static void count(guint *counter)
{
    (*counter)++;
}

/* The panel scrolls, as it does in the editor, so its results never resize the window. */
static GtkWindow *host(OcBalancePanel *panel)
{
    return oc_driver_host(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", panel, NULL),
                          280, 640);
}

static void close_and_check_freed(GtkWindow *window, gpointer object)
{
    g_object_add_weak_pointer(object, &object);
    oc_driver_close(window);
    OC_WAIT_UNTIL(object == NULL);
}

/* The quick figures may be replaced before a test that waits for them gets to look, so this notes
 * what the panel says at the moment when it shows them. */
static void note_quick_figures(GtkLabel *conclusion, GParamSpec *pspec, gboolean *seen)
{
    GtkWidget *panel = gtk_widget_get_ancestor(GTK_WIDGET(conclusion), OC_TYPE_BALANCE_PANEL);

    if (!*seen && g_str_equal(gtk_label_get_text(conclusion), "Checking with strong players…")) {
        g_assert_nonnull(oc_driver_lookup(panel, "Games won, between beginners"));
        g_assert_null(oc_driver_lookup(panel, "Players"));
        *seen = TRUE;
    }
}

static void test_panel_follows_the_map(void)
{
    g_autoptr(OcMap) unfair = oc_fixture_unfair();
    g_autoptr(OcMap) draft = oc_fixture_draw("a b");
    OcBalancePanel *panel = OC_BALANCE_PANEL(oc_balance_panel_new());
    GtkWindow *window = host(panel);
    gboolean quick_figures_seen = FALSE;

    oc_driver_find(panel, "Once the map has no faults*");
    g_signal_connect(
        gtk_widget_get_template_child(GTK_WIDGET(panel), OC_TYPE_BALANCE_PANEL, "conclusion"),
        "notify::label", G_CALLBACK(note_quick_figures), &quick_figures_seen);
    oc_balance_panel_set_map(panel, oc_builtin_map("mainland-2"));
    OC_WAIT_UNTIL(quick_figures_seen);
    g_assert_true(has_final_figures(panel) || !oc_driver_lookup(panel, "This map plays well*"));

    oc_balance_panel_set_map(panel, oc_builtin_map("world"));
    oc_driver_find(panel, "Over within four rounds");
    gtk_spin_button_set_value((gpointer)oc_driver_find(panel, "#seats_button"), 3);
    OC_WAIT_UNTIL(has_figures(panel));
    g_assert_cmpuint(oc_balance_panel_get_balance(panel)->n_players, ==, 3);
    oc_driver_screenshot(window, "balance-classic");

    /* Nothing of a run that was replaced may show. */
    oc_balance_panel_set_map(panel, unfair);
    g_assert_null(oc_balance_panel_get_balance(panel));
    OC_WAIT_UNTIL(has_figures(panel));
    g_assert_cmpint(oc_balance_panel_get_balance(panel)->mode, ==, OC_MODE_DUEL);
    OC_WAIT_UNTIL(has_final_figures(panel));
    oc_driver_find(panel, "The map is lopsided*tokens can be taken in the first turns*");
    oc_driver_screenshot(window, "balance-warnings");

    oc_driver_press(panel, "Make It Fair…");
    oc_driver_close(GTK_WINDOW(oc_driver_find(NULL, "@OcRebalanceDialog")));

    oc_balance_panel_set_map(panel, draft);
    oc_driver_find(panel, "Once the map has no faults*");
    g_assert_null(oc_driver_lookup(panel, "Games won*"));
    close_and_check_freed(window, panel);
}

static void test_panel_heat(void)
{
    const OcMap *map = oc_builtin_map("skerry");
    OcBalancePanel *panel = OC_BALANCE_PANEL(oc_balance_panel_new());
    GtkWindow *window = host(panel);
    guint changes = 0;

    g_signal_connect_swapped(panel, "heat-changed", G_CALLBACK(count), &changes);
    oc_balance_panel_set_map(panel, map);
    OC_WAIT_UNTIL(has_figures(panel));
    g_assert_null(oc_balance_panel_get_heat(panel));
    g_assert_cmpuint(changes, ==, 0);

    oc_driver_press(panel, "#heat_switch");
    OC_WAIT_UNTIL(changes >= 1);
    oc_driver_find(panel, "Many rolls");
    oc_driver_screenshot(window, "balance-heat");
    g_assert_cmpuint(oc_cell_table_size(oc_balance_panel_get_heat(panel)), ==,
                     oc_map_count_hexes(map));

    /* Out of sight, it still plays for the heat map's sake; and it can go in mid-run. */
    gtk_widget_set_visible(GTK_WIDGET(panel), FALSE);
    changes = 0;
    oc_balance_panel_set_map(panel, oc_builtin_map("world"));
    g_assert_cmpuint(changes, ==, 1);
    g_assert_null(oc_balance_panel_get_heat(panel));
    OC_WAIT_UNTIL(oc_balance_panel_get_heat(panel) != NULL);
    close_and_check_freed(window, panel);
}

static double measure_top(GtkWidget *widget, gpointer panel)
{
    graphene_rect_t bounds;

    oc_driver_settle();
    g_assert_true(gtk_widget_compute_bounds(widget, panel, &bounds));
    return bounds.origin.y;
}

static void test_switch_stays_still(void)
{
    g_autoptr(OcMap) unfair = oc_fixture_unfair();
    OcBalancePanel *panel = OC_BALANCE_PANEL(oc_balance_panel_new());
    GtkWindow *window = host(panel);

    oc_balance_panel_set_map(panel, unfair);

    GtkWidget *heat_switch = oc_driver_find(panel, "#heat_switch");
    const double top = measure_top(heat_switch, panel);

    OC_WAIT_UNTIL(has_final_figures(panel));
    g_assert_cmpfloat(measure_top(heat_switch, panel), ==, top);
    close_and_check_freed(window, panel);
}

static void enter_number(GtkWindow *dialog, const char *field, const char *number)
{
    gtk_widget_grab_focus(oc_driver_find(dialog, field));
    oc_driver_key("ctrl+a");
    oc_driver_type(number);
    oc_driver_key("Tab");
}

static void test_dialog_gives_the_recipes_map(void)
{
    g_autoptr(OcMap) expected = oc_generate_unchecked(&(OcRecipe){36, OC_STYLE_LAKES, 12});
    g_autoptr(OcMap) chosen = NULL;
    GtkWindow *dialog = oc_generator_dialog_new(NULL);

    g_signal_connect_swapped(dialog, "map-chosen", G_CALLBACK(keep_map), &chosen);
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    oc_driver_present(dialog);
    g_assert_true(gtk_window_get_focus(dialog) == oc_driver_find(dialog, "#another"));
    oc_driver_press(dialog, "Lakes");
    oc_driver_press(dialog, "Mirror");
    oc_driver_press(dialog, "Another Map");
    enter_number(dialog, "#hexes", "36");
    enter_number(dialog, "#seed", "12");
    oc_driver_find(dialog, expected->name.en);
    oc_driver_screenshot(dialog, "generator");
    oc_driver_press(dialog, "Use This Map");
    OC_WAIT_UNTIL(dialog == NULL);
    g_assert_cmpuint(oc_map_count_hexes(chosen), ==, 36);
    g_assert_true(oc_map_find_symmetry(chosen, NULL));
}

static void test_dialog_closes_in_mid_search(void)
{
    GtkWindow *dialog = oc_generator_dialog_new(NULL);
    guint choices = 0;

    g_signal_connect_swapped(dialog, "map-chosen", G_CALLBACK(count), &choices);
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    oc_driver_present(dialog);
    enter_number(dialog, "#hexes", "9999");
    g_assert_cmpint(gtk_spin_button_get_value_as_int((gpointer)oc_driver_find(dialog, "#hexes")),
                    ==, OC_GENERATE_MAX_HEXES);
    oc_driver_screenshot(dialog, "generator-searching");
    oc_driver_type("7");
    oc_driver_key("Escape");
    OC_WAIT_UNTIL(dialog == NULL);
    oc_driver_settle();
    g_assert_cmpuint(choices, ==, 0);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_func("/design/panel/follows-the-map", test_panel_follows_the_map);
    g_test_add_func("/design/panel/heat", test_panel_heat);
    g_test_add_func("/design/panel/switch-stays-still", test_switch_stays_still);
    g_test_add_func("/design/dialog/closes-in-mid-search", test_dialog_closes_in_mid_search);
    g_test_add_func("/design/dialog/gives-the-recipes-map", test_dialog_gives_the_recipes_map);
    return g_test_run();
}
