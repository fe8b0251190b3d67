/* The import dialog, driven with the pointer and the keyboard. */
#include "tests/window/driver.h"
#include "ui/import/import-dialog.h"

typedef struct {
    GtkWidget *owner;
    GtkWindow *window;
    OcMap *map;
} Fixture;

static void set_up(Fixture *f, gconstpointer unused)
{
    f->owner = gtk_label_new(NULL);
    f->window = oc_driver_host(f->owner, 1000, 700);
}

static void tear_down(Fixture *f, gconstpointer unused)
{
    oc_driver_close(f->window);
    g_clear_pointer(&f->map, oc_map_unref);
}

static void on_imported(GtkWidget *owner, const OcMap *map, gpointer fixture)
{
    ((Fixture *)fixture)->map = oc_map_ref(map);
}

static void open_sample(Fixture *f, const char *name)
{
    oc_import_dialog_open(f->owner,
                          g_test_get_filename(G_TEST_DIST, "import", "samples", name, NULL),
                          on_imported, f);
}

static void choose(const char *list, guint position)
{
    gtk_drop_down_set_selected(GTK_DROP_DOWN(oc_driver_find(NULL, list)), position);
}

static void test_places(Fixture *f, gconstpointer unused)
{
    open_sample(f, "fields.geojson");
    oc_driver_find(NULL, "6 territories*");
    oc_driver_find(NULL, "*come from the property “label”*");

    /* The fields are code, label and farm, after the entry for none. */
    choose("#filter_field", 1);
    oc_driver_find(NULL, "Fewer than two regions*");
    g_assert_false(gtk_widget_is_sensitive(oc_driver_find(NULL, "#accept")));
    choose("#filter_field", 3);
    oc_driver_find(NULL, "3 territories*");
    choose("#filter_field", 0);
    oc_driver_find(NULL, "6 territories*");
    choose("#name_field", 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(oc_driver_find(NULL, "#territories")), 5);
    oc_driver_find(NULL, "5 territories*");
    oc_driver_press(NULL, "Open in Editor");
    OC_WAIT_UNTIL(f->map != NULL);
    g_assert_cmpuint(f->map->territories->len, ==, 5);
    g_assert_cmpstr(oc_map_territory(f->map, 0)->name.en, ==, "F1");
}

static void test_game_map(Fixture *f, gconstpointer unused)
{
    open_sample(f, "valley.map");
    oc_driver_find(NULL, "*Made by The Oceano Project");
    g_assert_null(oc_driver_lookup(NULL, "#name_field"));
    oc_driver_press(NULL, "Cancel");
    OC_WAIT_UNTIL(oc_driver_lookup(NULL, "@OcImportDialog") == NULL);
    g_assert_null(f->map);
}

static void test_bad_file(Fixture *f, gconstpointer unused)
{
    open_sample(f, "lagoon.cards");
    oc_driver_find(NULL, "*Line 14: the file ends without listing any territories*");
    g_assert_null(oc_driver_lookup(NULL, "@OcImportDialog"));
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add("/import-dialog/places", Fixture, NULL, set_up, test_places, tear_down);
    g_test_add("/import-dialog/game-map", Fixture, NULL, set_up, test_game_map, tear_down);
    g_test_add("/import-dialog/bad-file", Fixture, NULL, set_up, test_bad_file, tear_down);
    return g_test_run();
}
