/* Opening files, moving between pages, closing, and the preferences. */
#include "tests/shell/fixture.h"

#include <fcntl.h>
#include <glib/gstdio.h>

#include "app/shell/window.h"
#include "engine/formats/game-file.h"
#include "engine/storage/journal.h"
#include "engine/storage/matches.h"
#include "engine/storage/recovery.h"
#include "engine/storage/store.h"
#include "tests/support/maps.h"
#include "tests/support/queries.h"
#include "tests/support/samples.h"
#include "ui/settings/settings.h"

static GtkWindow *start_duel(void)
{
    return oc_driver_start_app("--map", "skerry", "--players", "human,human", NULL);
}

static void await_closing(void)
{
    OC_WAIT_UNTIL(!oc_driver_lookup(NULL, "@OcWindow"));
}

static guint count_drafts(void)
{
    g_autoptr(GPtrArray) drafts = oc_drafts_list();

    return drafts->len;
}

static void leave_a_draft(void)
{
    g_autoptr(OcRecovery) recovery = oc_recovery_new();
    g_autoptr(OcMap) map = test_map_sample("island");

    oc_text_set(&map->name, ODD_NAME, NULL);
    oc_recovery_update(recovery, map, NULL);
}

/* The editor, with work that is not saved. */
static GtkWindow *start_on_recovered_map(void)
{
    leave_a_draft();
    GtkWindow *window = oc_driver_start_app(NULL);
    oc_driver_find(NULL, "*“" ODD_NAME "”*");
    answer("Recover");
    oc_driver_find(window, "@OcEditorPage");
    return window;
}

static void test_game_options(void)
{
    oc_driver_start_app("--map", "world", "--players", "human,hard,random", "--seed", "7",
                        "--first", "0", "--ports", "--events", "--rule", "goal=points", "--rule",
                        "rounds=3", NULL);
    OcGame *game = await_game();
    const OcSetup *setup = oc_game_get_setup(game);

    g_assert_cmpuint(setup->n_players, ==, 3);
    g_assert_cmpint(oc_game_get_level(game, 2), ==, OC_LEVEL_RANDOM);
    g_assert_cmpuint(setup->seed, ==, 7);
    g_assert_true(setup->ports && setup->deck);
    g_assert_cmpuint(setup->rounds, ==, 3);
}

static void expect_refusal(GtkWindow *window, const char *cause)
{
    oc_driver_find(oc_driver_find(NULL, "@AdwMessageDialog"), cause);
    answer("Close");
    oc_driver_find(window, "@OcStartPage");
    oc_driver_close(window);
}

static void test_bad_starts_say_why(void)
{
    g_autofree char *faulty = sample_path("faulty/tokens");
    g_autofree char *cut = scratch_file("cut.oceano-map", "{\"format\":");

    expect_refusal(oc_driver_start_app("/nowhere/" ODD_NAME, NULL), "*" ODD_NAME "*");
    expect_refusal(oc_driver_start_app("--edit", cut, NULL), "*cut off*");
    expect_refusal(oc_driver_start_app("--map", faulty, NULL), "*token*");
    expect_refusal(oc_driver_start_app("--map", "skerry", "--ports", NULL), "*orts*");
}

static void test_maps_open_to_play_or_to_mend(void)
{
    g_autofree char *island = sample_path("island");
    g_autofree char *faulty = sample_path("faulty/ships");
    g_autoptr(OcMap) map = test_map_sample("island");
    GtkWindow *window = oc_driver_start_app(island, NULL);

    oc_driver_find(window, oc_text_get(&map->name));
    oc_driver_screenshot(window, "opened");
    oc_driver_key("Return");
    g_assert_true(oc_map_equal(oc_game_get_map(await_game()), map));
    oc_driver_close(window);
    oc_driver_find(oc_driver_start_app(faulty, NULL), "@OcEditorPage");
}

static void test_save_and_open(void)
{
    g_autofree char *path = scratch_file("perù sì.oceano-game", NULL);
    g_autofree char *damaged = scratch_file("damaged.oceano-game", "[");
    start_duel();
    OcGame *game = await_game();

    make_a_move(game);
    oc_driver_key("ctrl+s");
    oc_driver_choose_file(path);
    oc_driver_find(NULL, "Match saved*");
    g_autoptr(OcGame) saved = oc_game_load(path, NULL);
    g_assert_true(test_state_equal(oc_game_get_state(saved), oc_game_get_state(game)));

    make_a_move(game);
    oc_driver_key("ctrl+o");
    oc_driver_choose_file(damaged);
    answer("Close");
    g_assert_true(await_game() == game);

    oc_driver_key("ctrl+o");
    oc_driver_choose_file(path);
    OC_WAIT_UNTIL(test_state_equal(oc_game_get_state(await_game()), oc_game_get_state(saved)));
    oc_driver_key("ctrl+q");
    await_closing();
    g_assert_cmpuint(count_matches(), >=, 1);
}

/* Reading a named pipe lasts until the test writes to it, so it stands for a slow disk. */
static void test_slow_file_can_be_cancelled(void)
{
    g_autofree char *path = scratch_file("slow.oceano-game", NULL);

    g_assert_no_errno(mkfifo(path, 0600));
    GtkWindow *window = oc_driver_start_app(path, NULL);
    oc_driver_find(NULL, "Opening the File…");
    oc_driver_screenshot(window, "progress");
    answer("Cancel");
    oc_driver_press(window, "Your Maps");
    oc_driver_find(window, "Draw a Duel Map");
    g_assert_no_errno(close(open(path, O_WRONLY)));
}

static void test_stored_match_opens_with_its_journal(void)
{
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_DUEL, 1);
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "oceano", "matches", NULL);
    g_autofree char *path = oc_store_new_path(folder, OC_GAME_SUFFIX);
    g_autofree char *journal = oc_store_journal_path(path);

    for (OcPlayer player = 0; player < 2; player++)
        oc_game_set_level(game, player, OC_LEVEL_HUMAN);
    g_assert_true(oc_store_prepare(path, NULL) && oc_game_save(game, path, NULL));
    make_a_move(game);
    g_autofree char *line = oc_journal_action(game);
    g_assert_true(g_file_set_contents(journal, line, -1, NULL));

    oc_driver_start_app(path, NULL);
    g_assert_cmpuint(oc_game_count_actions(await_game()), >=, 1);
    g_assert_true(oc_action_equal(&oc_game_get_report(await_game(), 0)->action,
                                  &oc_game_get_report(game, 0)->action));
    g_assert_cmpuint(count_matches(), ==, 1);
}

static void test_picture_opens_in_the_editor(void)
{
    g_autofree char *path = scratch_file("coast.png", NULL);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 64, 48);

    gdk_pixbuf_fill(picture, 0x3a7d44ff);
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
    oc_driver_find(oc_driver_start_app("--edit", path, NULL), "@OcEditorPage");
    g_assert_null(oc_driver_lookup(NULL, "@AdwMessageDialog"));
}

static void test_editing_a_missing_map(void)
{
    GtkWindow *window = oc_driver_start_app(NULL);

    gtk_widget_activate_action(GTK_WIDGET(window), "win.edit-map", "^ay", "/nowhere/gone");
    expect_refusal(window, "*gone*");
}

static void test_drop(void)
{
    g_autofree char *path = sample_path("faulty/ships");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_FILE, file);
    GtkDragSource *source = gtk_drag_source_new();
    GtkWindow *window = oc_driver_start_app(NULL);
    GtkWidget *heading = oc_driver_find(window, "Two players, an island*");

    gtk_drag_source_set_content(source, content);
    gtk_widget_add_controller(heading, GTK_EVENT_CONTROLLER(source));
    oc_driver_move_to(heading, 10, 10);
    oc_driver_button(GDK_BUTTON_PRIMARY, TRUE);
    const gint64 since = g_get_monotonic_time();
    for (int x = 0; !(gtk_widget_get_state_flags(oc_driver_find(window, "@OcNavigator")) &
                      GTK_STATE_FLAG_DROP_ACTIVE);
         x = (x + 10) % 200) {
        oc_driver_move_to(heading, 100 + x, 10);
        oc_driver_iterate(since, "the drag", G_STRLOC);
    }
    oc_driver_move_to(heading, 320, 10);
    oc_driver_button(GDK_BUTTON_PRIMARY, FALSE);
    oc_driver_find(window, "@OcEditorPage");
}

static void test_closing_keeps_the_match_and_the_size(void)
{
    GtkWindow *window = start_duel();
    g_autoptr(OcGame) game = g_object_ref(await_game());

    oc_driver_resize(window, 900, 640);
    make_a_move(game);
    oc_driver_key("ctrl+w");
    await_closing();

    window = oc_driver_start_app(NULL);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), ==, 900);
    oc_driver_press(window, "Continue");
    g_assert_true(test_state_equal(oc_game_get_state(await_game()), oc_game_get_state(game)));
}

static void test_failing_autosave_is_shown(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "oceano", NULL);
    g_autofree char *rescue = scratch_file("rescue.oceano-game", NULL);

    /* A file where the store's folder belongs. */
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(g_file_set_contents(folder, "", 0, NULL));
    GtkWindow *window = start_duel();
    make_a_move(await_game());
    oc_driver_find(NULL, "The Match Is Not Saved");
    oc_driver_screenshot(window, "autosave-failed");
    answer("Close");

    oc_driver_key("ctrl+w");
    answer("Cancel");
    oc_driver_press(window, "!match.back");
    answer("Save Elsewhere…");
    oc_driver_choose_file(rescue);
    oc_driver_find(window, "@OcStartPage");
    g_autoptr(OcGame) rescued = oc_game_load(rescue, NULL);
    g_assert_cmpuint(oc_game_count_actions(rescued), >, 0);
}

static void test_draft_can_wait_or_go(void)
{
    leave_a_draft();
    GtkWindow *window = oc_driver_start_app(NULL);
    oc_driver_screenshot(window, "recover");
    answer("Not Now");
    oc_driver_close(window);
    g_assert_cmpuint(count_drafts(), ==, 1);

    oc_driver_start_app("--edit", NULL);
    answer("Discard");
    g_assert_cmpuint(count_drafts(), ==, 0);
}

static void test_closing_a_test_match_asks_about_the_map(void)
{
    GtkWindow *window = start_on_recovered_map();
    GtkWidget *editor = oc_driver_find(window, "@OcEditorPage");

    oc_driver_press(window, "!editor.test-play");
    OcGame *game = await_game();
    OC_WAIT_UNTIL(oc_game_get_player(game) == 0 || oc_game_get_phase(game) == OC_PHASE_OVER);
    const guint n_kept = oc_game_get_phase(game) == OC_PHASE_OVER;
    oc_driver_press(window, "!match.back");
    g_assert_true(oc_driver_find(window, "@OcEditorPage") == editor);
    g_assert_cmpuint(count_matches(), ==, n_kept);

    oc_driver_press(window, "!editor.test-play");
    await_game();
    oc_driver_key("ctrl+q");
    answer("Cancel");
    g_assert_true(oc_driver_find(window, "@OcEditorPage") == editor);
    oc_driver_key("ctrl+q");
    answer("Discard");
    await_closing();
    g_assert_cmpuint(count_drafts(), ==, 0);
}

static void test_being_ended_leaves_a_draft(void)
{
    start_on_recovered_map();
    g_assert_cmpint(raise(SIGTERM), ==, 0);
    await_closing();
    OC_WAIT_UNTIL(count_drafts() == 1);
}

static void watch(gpointer *slot, gpointer object)
{
    *slot = object;
    g_object_add_weak_pointer(object, slot);
}

static void test_pages_are_freed(void)
{
    gpointer window, start, editor, match, game;

    watch(&window, oc_driver_start_app(NULL));
    watch(&start, oc_driver_find(window, "@OcStartPage"));
    oc_driver_press(window, "Your Maps");
    oc_driver_press(window, "Draw a Duel Map");
    watch(&editor, oc_driver_find(window, "@OcEditorPage"));
    oc_driver_press(window, "!editor.back");
    OC_WAIT_UNTIL(!editor);

    oc_driver_press(window, "Play");
    watch(&match, oc_driver_find(window, "@OcMatchPage"));
    watch(&game, await_game());
    oc_driver_press(window, "!match.back");
    OC_WAIT_UNTIL(!match);
    OC_WAIT_UNTIL(!game);

    oc_driver_key("ctrl+w");
    OC_WAIT_UNTIL(!window);
    OC_WAIT_UNTIL(!start);
}

static void test_language_changes_at_once(void)
{
    GtkWindow *window = start_on_recovered_map();

    oc_driver_press(window, "!editor.test-play");
    OcGame *game = await_game();
    oc_driver_key("ctrl+comma");
    pick("#language", "Italiano");
    oc_driver_find(NULL, "Lingua");
    oc_driver_find(window, "Indietro");
    oc_driver_screenshot(window, "preferences");
    g_assert_true(await_game() == game);
    oc_driver_key("Escape");

    oc_driver_press(window, "!match.back");
    oc_driver_press(window, "!editor.back");
    oc_driver_find(oc_driver_find(NULL, "@AdwMessageDialog"), "*«" ODD_NAME "»*");
    answer("Scarta");
    oc_driver_find(window, "Gioca");
    oc_driver_key("ctrl+comma");
    pick("#language", "English");
    oc_driver_find(window, "Play");
}

static void test_preferences(void)
{
    oc_driver_start_app(NULL);
    oc_driver_key("ctrl+comma");
    pick("#style", "Dark");
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
    pick("#animation-speed", "Slow");
    g_assert_cmpfloat(oc_settings_get_pace(), >, 1);
    oc_driver_press(NULL, "#sound");
    g_assert_false(g_settings_get_boolean(oc_settings_get(), OC_SETTING_SOUND));
}

static void assert_fits(GtkWindow *window)
{
    int width, height;

    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                       NULL);
    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_VERTICAL, 800, &height, NULL, NULL,
                       NULL);
    g_assert_cmpint(width, <=, 800);
    g_assert_cmpint(height, <=, 600);
}

static void test_italian_fits_a_small_screen(void)
{
    GtkWindow *window = start_duel();

    g_settings_set_string(oc_settings_get(), OC_SETTING_LANGUAGE, "it");
    oc_driver_find(window, "Indietro");
    make_a_move(await_game());
    oc_driver_press(window, "!match.back");
    oc_driver_press(window, "Classico");
    oc_driver_press(window, "#events");
    oc_driver_press(window, "Torneo");
    assert_fits(window);
    oc_driver_press(window, "Le tue partite");
    assert_fits(window);
}

static void test_help_windows(void)
{
    GtkWindow *window = start_duel();

    oc_driver_key("ctrl+question");
    oc_driver_find(oc_driver_find(NULL, "@AdwPreferencesWindow"), "Fight on");
    oc_driver_screenshot(window, "shortcuts");
    oc_driver_key("Escape");
    oc_driver_press(window, "Main Menu");
    oc_driver_press(window, "About Oceano");
    oc_driver_find(oc_driver_find(NULL, "#about"), "*unofficial*RisiKo!*trademark*");
    oc_driver_screenshot(window, "about");
    oc_driver_key("Escape");
    oc_driver_key("F1");
    oc_driver_find(NULL, "@OcRulesWindow");
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    add_window_test("/window/game-options", test_game_options);
    add_window_test("/window/bad-starts", test_bad_starts_say_why);
    add_window_test("/window/open-map", test_maps_open_to_play_or_to_mend);
    add_window_test("/window/save-and-open", test_save_and_open);
    add_window_test("/window/slow-file", test_slow_file_can_be_cancelled);
    add_window_test("/window/journal", test_stored_match_opens_with_its_journal);
    add_window_test("/window/picture", test_picture_opens_in_the_editor);
    add_window_test("/window/edit-missing", test_editing_a_missing_map);
    add_window_test("/window/drop", test_drop);
    add_window_test("/window/closing", test_closing_keeps_the_match_and_the_size);
    add_window_test("/window/failing-autosave", test_failing_autosave_is_shown);
    add_window_test("/window/draft", test_draft_can_wait_or_go);
    add_window_test("/window/test-match", test_closing_a_test_match_asks_about_the_map);
    add_window_test("/window/ended", test_being_ended_leaves_a_draft);
    add_window_test("/window/freed", test_pages_are_freed);
    add_window_test("/window/language", test_language_changes_at_once);
    add_window_test("/window/preferences", test_preferences);
    add_window_test("/window/small-screen", test_italian_fits_a_small_screen);
    add_window_test("/window/help", test_help_windows);
    return g_test_run();
}
