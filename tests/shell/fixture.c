#include "tests/shell/fixture.h"

#include <glib/gstdio.h>

#include "app/match/page.h"
#include "app/shell/window.h"
#include "engine/storage/library.h"
#include "engine/storage/matches.h"
#include "engine/storage/record-keeper.h"
#include "tests/support/maps.h"
#include "tests/support/queries.h"
#include "ui/settings/settings.h"

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_remove(path);
}

static void run_window_test(gconstpointer test)
{
    static const char *const keys[] = {OC_SETTING_LAST_SETUP, OC_SETTING_WINDOW_SIZE,
                                       OC_SETTING_LANGUAGE,   OC_SETTING_STYLE,
                                       OC_SETTING_SOUND,      OC_SETTING_PRESETS};
    g_autofree char *data = g_build_filename(g_get_user_data_dir(), "oceano", NULL);
    g_autofree char *state = g_build_filename(g_get_user_state_dir(), "oceano", NULL);

    oc_record_keeper_shut_down();
    remove_tree(data);
    remove_tree(state);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        g_settings_reset(oc_settings_get(), keys[i]);
    oc_driver_settle();

    ((GTestFunc)test)();

    for (GtkWidget *window; (window = oc_driver_lookup(NULL, "@OcWindow"));)
        oc_driver_close(GTK_WINDOW(window));
}

void add_window_test(const char *path, GTestFunc test)
{
    g_test_add_data_func(path, (gconstpointer)test, run_window_test);
}

OcGame *await_game(void)
{
    return oc_match_page_get_game(OC_MATCH_PAGE(oc_driver_find(NULL, "@OcMatchPage")));
}

char *sample_path(const char *name)
{
    g_autofree char *file = g_strconcat(name, ".oceano-map", NULL);

    return g_test_build_filename(G_TEST_DIST, "data", "maps", file, NULL);
}

char *scratch_file(const char *name, const char *contents)
{
    char *path = g_build_filename(g_get_user_runtime_dir(), name, NULL);

    if (contents)
        g_assert_true(g_file_set_contents(path, contents, -1, NULL));
    return path;
}

char *add_to_library(const char *sample, const char *name)
{
    g_autoptr(OcMap) map = test_map_sample(sample);

    oc_text_set(&map->name, name, NULL);
    char *path = oc_library_add(map, NULL);
    g_assert_nonnull(path);
    return path;
}

guint count_library(void)
{
    g_autoptr(GPtrArray) entries = oc_library_list();

    return entries->len;
}

guint count_matches(void)
{
    g_autoptr(GPtrArray) matches = test_matches_list();

    return matches->len;
}

void make_a_move(OcGame *game)
{
    const guint before = oc_game_count_actions(game);
    g_autoptr(GArray) legal = oc_game_list_legal(game);

    oc_game_act(game, &g_array_index(legal, OcAction, 0));
    g_assert_cmpuint(oc_game_count_actions(game), ==, before + 1);
}

void pick(const char *row, const char *choice)
{
    oc_driver_press(NULL, row);
    oc_driver_press(oc_driver_find(NULL, "@GtkPopover"), choice);
    OC_WAIT_UNTIL(!oc_driver_lookup(NULL, "@GtkPopover"));
}

void pick_from_menu(const char *button, const char *item)
{
    oc_driver_press(NULL, button);
    oc_driver_press(oc_driver_find(NULL, "@GtkPopoverMenu"), item);
}

void answer(const char *button)
{
    oc_driver_press(oc_driver_find(NULL, "@AdwMessageDialog"), button);
}
