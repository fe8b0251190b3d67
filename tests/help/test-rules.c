/* The illustrated rules. With $OCEANO_SCREENSHOTS it also takes a picture of every page. */
#include "app/help/chapters.h"
#include "app/help/scenes.h"
#include "engine/base/i18n.h"
#include "tests/window/driver.h"

static GtkWindow *open_parent(void)
{
    return oc_driver_host(gtk_label_new(""), 300, 200);
}

/* Turns the pages by keyboard down to the end. */
static void read_through(GtkWindow *window, const char *language, OcChapter chapter)
{
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(
        GTK_SCROLLED_WINDOW(oc_driver_find(window, "#scroller")));

    oc_driver_settle();
    g_assert_cmpfloat(gtk_adjustment_get_value(scroll), ==, 0);
    for (guint page = 0;; page++) {
        g_autofree char *name = g_strdup_printf("rules-%s-%u-%u", language, chapter, page);
        const double top = gtk_adjustment_get_value(scroll);

        oc_driver_screenshot(window, name);
        if (top + gtk_adjustment_get_page_size(scroll) >= gtk_adjustment_get_upper(scroll))
            return;
        oc_driver_key("Next");
        g_assert_cmpfloat(gtk_adjustment_get_value(scroll), >, top);
    }
}

static void test_every_chapter(gconstpointer language)
{
    const gboolean italian = g_str_equal(language, "it");

    oc_i18n_init(language);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       italian ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                               : ADW_COLOR_SCHEME_FORCE_DARK);

    GtkWindow *parent = open_parent();
    GtkWindow *window = GTK_WINDOW(oc_rules_window_present(parent, OC_CHAPTER_DUEL));

    oc_driver_present(window);
    for (OcChapter chapter = 0; chapter < OC_N_CHAPTERS; chapter++) {
        for (const OcBlock *block = oc_chapter_blocks(chapter); block->kind != OC_BLOCK_END;
             block++) {
            GtkWidget *label = oc_driver_find(oc_driver_find(window, "#scroller"), _(block->text));
            GtkWidget *first = gtk_widget_get_first_child(gtk_widget_get_parent(label));
            const gboolean marked =
                GTK_IS_LABEL(first) && g_str_equal(gtk_label_get_text(GTK_LABEL(first)),
                                                   italian ? "Regola nostra" : "Our ruling");

            g_assert_cmpint(marked, ==, block->kind == OC_BLOCK_OURS);
            g_assert_cmpint(gtk_widget_has_css_class(gtk_widget_get_parent(label), "fans"), ==,
                            block->kind == OC_BLOCK_FANS);
            g_assert_cmpint(g_str_equal(_(block->text), block->text), !=, italian);
        }
        read_through(window, language, chapter);
        g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 800);
        oc_driver_key("Down");
    }
    oc_driver_close(parent);
}

static void test_one_window(void)
{
    oc_i18n_init("en");

    GtkWindow *parent = open_parent();
    gpointer window = oc_rules_window_present(parent, OC_CHAPTER_PORTS);

    g_object_add_weak_pointer(window, &window);
    oc_driver_present(window);
    oc_driver_find(window, "Winning by ports");
    g_assert_true(oc_rules_window_present(parent, OC_CHAPTER_COMBAT) == window);
    oc_driver_find(window, "33%"); /* three against three */

    oc_i18n_init("it");
    oc_rules_window_retranslate(window);
    oc_driver_find(window, "Il lancio dei dadi");
    oc_driver_key("Escape");
    OC_WAIT_UNTIL(window == NULL);
    oc_driver_close(parent);
}

/* The caption says that one hex breaks the rule, and that either of two cells would mend it. */
static void test_two_neighbours_picture(void)
{
    const OcCell mends[] = {{1, -1}, {0, 1}};
    OcRulesScene *scene = oc_rules_scene_new(OC_ILLUSTRATION_NEIGHBOURS);

    for (guint i = 0; i < G_N_ELEMENTS(mends); i++) {
        g_autoptr(OcCellTable) land = oc_map_index_land(scene->map);

        g_assert_cmpuint(oc_cell_table_count_around(land, oc_cell(1, 0)), ==, 1);
        oc_cell_table_set(land, mends[i], 0);

        g_autoptr(GArray) cells = oc_cell_table_cells(land);
        for (guint c = 0; c < cells->len; c++)
            g_assert_cmpuint(oc_cell_table_count_around(land, g_array_index(cells, OcCell, c)), >=,
                             2);
    }
    oc_rules_scene_free(scene);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_data_func("/rules/every-chapter/it", "it", test_every_chapter);
    g_test_add_data_func("/rules/every-chapter/en", "en", test_every_chapter);
    g_test_add_func("/rules/one-window", test_one_window);
    g_test_add_func("/rules/two-neighbours-picture", test_two_neighbours_picture);
    return g_test_run();
}
