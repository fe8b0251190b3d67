/* Drives the record in the real window: the result card, the maps' cards and the record's window.
 */
#include "engine/storage/record-keeper.h"
#include "tests/record/fixture.h"
#include "tests/shell/fixture.h"

#include "engine/formats/builtin.h"
#include "engine/game/match-info.h"

static void resign(OcGame *game, OcPlayer player)
{
    const OcAction action = {.kind = OC_ACTION_RESIGN, .count = (guint32)player};

    g_assert_cmpint(oc_game_act(game, &action), ==, OC_ALLOWED);
}

static void store(const char *seats, int winner, const char *map_id)
{
    g_autofree char *key = oc_record_map_key(oc_builtin_map(map_id));
    g_autoptr(OcRecordMatch) match = test_match_new(seats, winner, key);

    oc_text_assign(&match->map_name, &oc_builtin_map(map_id)->name);
    match->seats[0].luck.armies_saved = g_test_rand_double_range(-4, 4);
    oc_record_unref(oc_record_update(test_add_match, match, NULL, NULL));
}

static void test_result_leads_on(void)
{
    GtkWindow *window =
        oc_driver_start_app("--map", "skerry", "--players", "human,easy", "--first", "0", NULL);

    resign(await_game(), 1);
    oc_driver_find(window, "Your first win here at level Easy. Your rating is now 1032 (+32).");
    oc_driver_screenshot(window, "result-note");
    oc_driver_press(window, "Next Level: Normal");
    OC_WAIT_UNTIL(oc_game_get_level(await_game(), 1) == OC_LEVEL_NORMAL);

    oc_game_add_marks(await_game(), OC_MARK_HINT);
    resign(await_game(), 1);
    oc_driver_find(window, "Not rated: a hint was used.");
    oc_driver_press(window, "!match.back");
    oc_driver_find(window, "Highest level beaten here: Easy");
}

static void test_best_level_leads_to_a_new_map(void)
{
    g_autofree char *players = g_strconcat("human,", oc_level_keyword(OC_LEVEL_BEST), NULL);
    GtkWindow *window =
        oc_driver_start_app("--map", "skerry", "--players", players, "--first", "0", NULL);

    resign(await_game(), 1);
    oc_driver_press(window, "Next Map: *");
    OC_WAIT_UNTIL(!oc_map_equal(oc_game_get_map(await_game()), oc_builtin_map("skerry")));
    g_assert_cmpint(oc_game_get_level(await_game(), 1), ==, OC_LEVEL_BEST);
}

static void use_menu(const char *item)
{
    pick_from_menu("#people_button", item);
}

static void test_rename_and_forget(void)
{
    for (int i = 0; i < 24; i++) {
        static const char *const seats[] = {"Ada,easy", "Ada,normal", "Ada," ODD_NAME, "Ada,hard"};
        store(seats[i % 4], i % 3 == 2, i % 5 ? "skerry" : "world");
    }

    GtkWindow *window = oc_driver_start_app(NULL);
    oc_driver_press(window, "#name_entry");
    oc_driver_type("Ada");
    oc_driver_find(window, "Highest level beaten here: Hard");
    oc_driver_screenshot(window, "trophies");
    oc_driver_press(window, "Your Record");
    oc_driver_find(NULL, "Won 16, lost 8");
    oc_driver_screenshot(window, "record");
    oc_driver_click(oc_driver_find(NULL, "Latest Matches"));
    oc_driver_screenshot(window, "record-end");

    use_menu("Rename…");
    oc_driver_type("Bea");
    answer("Rename");
    oc_driver_find(oc_driver_find(NULL, "#people_button"), "Bea");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(oc_driver_find(window, "#name_entry"))), ==,
                    "Bea");
    use_menu("Forget…");
    answer("Forget");
    oc_driver_find(oc_driver_find(NULL, "#people_button"), ODD_NAME);
    use_menu("Forget…");
    answer("Forget");
    oc_driver_find(NULL, "No Results Yet");
}

static void test_damage_is_reported(void)
{
    g_autofree char *path = oc_record_path();

    store("Ada,easy", 0, "skerry");
    g_assert_true(g_file_set_contents(path, "not a record", -1, NULL));
    oc_driver_start_app(NULL);
    oc_driver_find(NULL, "*-damaged.oceano-record*");
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    add_window_test("/record/result", test_result_leads_on);
    add_window_test("/record/new-map", test_best_level_leads_to_a_new_map);
    add_window_test("/record/rename-and-forget", test_rename_and_forget);
    add_window_test("/record/damage", test_damage_is_reported);
    return g_test_run();
}
