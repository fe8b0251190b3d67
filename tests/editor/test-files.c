/* The editor never loses work: files, questions, the recovery draft and test matches. */
#include "tests/editor/editor-driver.h"

#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "engine/storage/library.h"

#include <glib/gstdio.h>

#define ROUND_TRIPS 3

static char *path_for(const char *folder, const char *name)
{
    g_autofree char *parent = g_build_filename(g_get_user_cache_dir(), folder, NULL);
    g_assert_no_errno(g_mkdir_with_parents(parent, 0700));
    return g_build_filename(parent, name, NULL);
}

static void add_tile(const OcEditorDriver *editor)
{
    oc_editor_driver_keys("t Right Right Return");
    g_assert_true(oc_editor_driver_is_unsaved(editor));
}

static void answer(const OcEditorDriver *editor, const char *button)
{
    oc_driver_press(oc_driver_find(NULL, "@AdwMessageDialog"), button);
    OC_WAIT_UNTIL(gtk_window_is_active(editor->window));
}

static void test_saving_and_asking(void)
{
    g_autofree char *path = path_for("mappe già fatte", "la mia.oceano-map");
    g_autofree char *picture = path_for("mappe già fatte", "la mia.svg");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *away = g_strconcat(folder, " altrove", NULL);
    OcEditorDriver editor = oc_editor_driver_start(NULL);
    add_tile(&editor);
    oc_driver_key("ctrl+shift+s");
    oc_driver_choose_file(path);
    OC_WAIT_UNTIL(!oc_editor_driver_is_unsaved(&editor) && gtk_window_is_active(editor.window));
    oc_editor_driver_assert_saved_in(&editor, path);

    gtk_widget_activate_action(GTK_WIDGET(editor.page), "editor.export", "s", "svg");
    oc_driver_choose_file(picture);
    OC_WAIT_UNTIL(g_file_test(picture, G_FILE_TEST_EXISTS) && gtk_window_is_active(editor.window));

    add_tile(&editor);
    oc_driver_key("ctrl+n");
    answer(&editor, "Cancel");
    g_assert_cmpuint(oc_editor_driver_map(&editor)->tiles->len, ==, 2);

    g_assert_no_errno(g_rename(folder, away));
    oc_driver_key("ctrl+s");
    oc_driver_find(NULL, "Cannot Save the Map");
    answer(&editor, "Close");
    g_assert_true(oc_editor_driver_is_unsaved(&editor));
    g_assert_no_errno(g_rename(away, folder));

    oc_driver_key("ctrl+n");
    answer(&editor, "Save");
    OC_WAIT_UNTIL(oc_editor_driver_map(&editor)->tiles->len == 0);
    oc_driver_press(editor.page, "#open_button");
    oc_driver_find(editor.page, "Recent Files");
    oc_driver_press(editor.page, path);
    OC_WAIT_UNTIL(oc_editor_driver_map(&editor)->tiles->len == 2);
    oc_driver_close(editor.window);
}

static void drop(const OcEditorDriver *editor, const char *path)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(editor->page));
    g_auto(GValue) value = G_VALUE_INIT;
    gboolean taken = FALSE;
    g_value_take_object(g_value_init(&value, G_TYPE_FILE), g_file_new_for_path(path));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_DROP_TARGET(controller))
            g_signal_emit_by_name(controller, "drop", &value, 0.0, 0.0, &taken);
    }
    g_assert_true(taken);
}

static void test_dropped_files(void)
{
    g_autofree char *broken = path_for("dropped", "broken.oceano-map");
    g_autofree char *good = path_for("dropped", "good.oceano-map");
    g_assert_true(g_file_set_contents(broken, "{\"format\": ", -1, NULL));
    g_assert_true(oc_map_save(oc_builtin_map("italy"), good, NULL));
    OcEditorDriver editor = oc_editor_driver_start(NULL);
    add_tile(&editor);

    drop(&editor, broken);
    oc_driver_find(NULL, "*broken.oceano-map*");
    answer(&editor, "Close");
    g_assert_cmpuint(oc_editor_driver_map(&editor)->tiles->len, ==, 1);
    drop(&editor, good);
    answer(&editor, "Discard");
    OC_WAIT_UNTIL(oc_map_equal(oc_editor_driver_map(&editor), oc_builtin_map("italy")));
    oc_driver_close(editor.window);
}

static void test_leaving_names_the_map(void)
{
    OcEditorDriver editor = oc_editor_driver_start(NULL);

    add_tile(&editor);
    oc_driver_press(editor.window, "!editor.back");
    OC_WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(oc_driver_find(NULL, "@AdwMessageDialog"))));
    oc_driver_type("Elba");
    oc_driver_key("Return");
    oc_driver_find(editor.window, "@OcStartPage");

    g_autoptr(GPtrArray) library = oc_library_list();
    g_assert_cmpuint(library->len, ==, 1);
    g_assert_cmpstr(((OcLibraryEntry *)library->pdata[0])->map->name.en, ==, "Elba");
    oc_driver_close(editor.window);
}

static guint count_drafts(void)
{
    g_autoptr(GPtrArray) drafts = oc_drafts_list();
    return drafts->len;
}

static void test_recovery(void)
{
    g_autofree char *path = path_for("recovery", "map.oceano-map");
    const OcMap *original = oc_builtin_map(oc_builtin_map_ids()[0]);
    g_assert_true(oc_map_save(original, path, NULL));
    OcEditorDriver editor = oc_editor_driver_start(path);
    add_tile(&editor);
    g_autoptr(OcMap) work = oc_map_ref(oc_editor_driver_map(&editor));
    oc_driver_close(editor.window);
    OC_WAIT_UNTIL(count_drafts() == 1);

    g_autoptr(OcMap) untouched = oc_map_load(path, NULL);
    g_autoptr(GPtrArray) drafts = oc_drafts_list();
    g_assert_true(oc_map_equal(untouched, original));
    editor = oc_editor_driver_find(oc_driver_host(oc_editor_page_new(), 1000, 700));
    oc_editor_page_restore(editor.page, g_ptr_array_index(drafts, 0));
    g_assert_true(oc_map_equal(oc_editor_driver_map(&editor), work));
    g_assert_true(oc_editor_driver_is_unsaved(&editor));
    oc_driver_key("ctrl+s");
    oc_editor_driver_assert_saved_in(&editor, path);

    oc_editor_driver_keys("ctrl+a Delete alt+Left");
    answer(&editor, "Discard");
    oc_driver_close(editor.window);
    g_assert_cmpuint(count_drafts(), ==, 0);
}

static void watch(GPtrArray *alive, gpointer object)
{
    g_ptr_array_add(alive, object);
    g_object_weak_ref(object, (GWeakNotify)(void (*)(void))g_ptr_array_remove, alive);
}

static void test_round_trips(void)
{
    const char *id = oc_builtin_map_ids()[0];
    g_autoptr(GPtrArray) alive = g_ptr_array_new();
    GtkWindow *window = oc_driver_start_app("--map", id, "--players", "human,easy", NULL);

    for (guint trip = 0; trip < ROUND_TRIPS; trip++) {
        watch(alive, oc_driver_find(window, "@OcMatchPage"));
        oc_driver_press(window, "!match.back");
        gtk_widget_activate_action(oc_driver_find(window, "@OcStartPage"), "win.edit-map", "^ay",
                                   id);
        const OcEditorDriver editor = oc_editor_driver_find(window);
        watch(alive, editor.page);
        watch(alive, editor.tools);
        oc_editor_driver_keys("ctrl+a r ctrl+Return");
        watch(alive, oc_driver_find(window, "@OcMatchPage"));
        oc_driver_press(window, "!match.back");

        g_assert_true(oc_editor_driver_find(window).page == editor.page);
        g_assert_true(oc_editor_driver_is_unsaved(&editor));
        oc_driver_key("ctrl+z");
        g_assert_true(oc_map_equal(oc_editor_driver_map(&editor), oc_builtin_map(id)));
        oc_driver_press(window, "!editor.back");
        OC_WAIT_UNTIL(alive->len == 0);
        oc_driver_press(window, "!start.play");
    }
    oc_driver_find(window, "@OcMatchPage");
    oc_driver_close(window);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_func("/files/leaving-names-the-map", test_leaving_names_the_map);
    g_test_add_func("/files/saving-and-asking", test_saving_and_asking);
    g_test_add_func("/files/dropped-files", test_dropped_files);
    g_test_add_func("/files/recovery", test_recovery);
    g_test_add_func("/files/round-trips", test_round_trips);
    return g_test_run();
}
