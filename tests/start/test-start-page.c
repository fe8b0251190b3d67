/* The start page, through real input. */
#include "tests/shell/fixture.h"

#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "engine/formats/puzzles.h"
#include "engine/storage/library.h"
#include "engine/storage/matches.h"
#include "tests/support/queries.h"
#include "ui/settings/own-tiles.h"
#include "ui/settings/settings.h"

static GtkWidget *card(const char *title)
{
    GtkWidget *label = oc_driver_find(oc_driver_find(NULL, "@OcGallery"), title);

    return gtk_widget_get_ancestor(label, GTK_TYPE_FLOW_BOX_CHILD);
}

static void use_card_menu(const char *title, const char *command)
{
    oc_driver_click(card(title));
    oc_driver_press(card(title), "Map Options");
    oc_driver_press(oc_driver_find(NULL, "@GtkPopoverMenu"), command);
}

static GtkWidget *seat(int index)
{
    return GTK_WIDGET(
        gtk_list_box_get_row_at_index(GTK_LIST_BOX(oc_driver_find(NULL, "#seat_list")), index));
}

static void choose_value(const char *rule, const char *value)
{
    oc_driver_press(oc_driver_find(NULL, rule), "@GtkMenuButton");
    oc_driver_press(oc_driver_find(NULL, "@GtkPopover"), value);
    OC_WAIT_UNTIL(!oc_driver_lookup(NULL, "@GtkPopover"));
}

static gboolean is_pressed(const char *preset)
{
    GtkWidget *label = oc_driver_find(oc_driver_find(NULL, "@OcPresetBar"), preset);

    return gtk_toggle_button_get_active(
        GTK_TOGGLE_BUTTON(gtk_widget_get_ancestor(label, GTK_TYPE_TOGGLE_BUTTON)));
}

static void test_presets(void)
{
    GtkWindow *window = oc_driver_start_app(NULL);

    oc_driver_resize(window, 800, 600);
    oc_driver_press(window, "Classic");
    g_assert_true(is_pressed("Standard"));
    oc_driver_press(oc_driver_find(window, "@OcPresetBar"), "Tournament");
    oc_driver_press(oc_driver_find(window, "#minutes"), "@GtkSwitch");
    g_assert_true(is_pressed("Tournament"));
    oc_driver_press(window, "Rule Options");
    oc_driver_find(oc_driver_find(NULL, "#rounds"), "*clock does not count rounds*");
    oc_driver_screenshot(window, "options");
    oc_driver_press(oc_driver_find(NULL, "#hand-cap"), "@GtkSwitch");
    oc_driver_key("Escape");
    g_assert_false(is_pressed("Tournament"));

    oc_driver_press(window, "Save These Rules*");
    oc_driver_type("Friday <b>&");
    answer("Save");
    g_assert_true(is_pressed("Friday <b>&"));
    oc_driver_press(oc_driver_find(window, "@OcPresetBar"), "Standard");
    g_assert_null(oc_driver_lookup(window, "#minutes"));
    oc_driver_press(window, "Friday <b>&");
    oc_driver_screenshot(window, "presets");
    oc_driver_press(window, "Delete This Preset");
    g_assert_null(oc_driver_lookup(window, "Friday <b>&"));
    oc_driver_press(window, "Play");

    const OcSetup *setup = oc_game_get_setup(await_game());
    g_assert_cmpint(setup->goal, ==, OC_GOAL_TOURNAMENT);
    g_assert_cmpuint(setup->minutes, ==, 90);
    g_assert_cmpuint(setup->army_cap, ==, 130);
    g_assert_cmpuint(setup->hand_cap, ==, 0);
}

static void test_copy_and_export(void)
{
    g_autofree char *path = scratch_file("exported.oceano-map", NULL);
    GtkWindow *window = oc_driver_start_app(NULL);

    use_card_menu("Skerry", "Copy to Your Maps");
    oc_driver_type("Mine");
    answer("Copy");
    oc_driver_find(oc_driver_find(window, "@OcSetupPanel"), "Mine");
    use_card_menu("Mine", "Export…");
    oc_driver_choose_file(path);
    oc_driver_find(window, "Map exported*");

    g_autoptr(OcMap) exported = oc_map_load(path, NULL);
    g_assert_cmpstr(exported->name.en, ==, "Mine");
    g_assert_null(oc_text_in(&exported->name, "it"));
}

static void test_one_click_starts_a_match(void)
{
    oc_driver_screenshot(oc_driver_start_app(NULL), "start");
    oc_driver_press(NULL, "Play");

    OcGame *game = await_game();
    g_assert_true(oc_map_equal(oc_game_get_map(game), oc_builtin_map(oc_builtin_map_ids()[0])));
    g_assert_cmpint(oc_game_get_level(game, 0), ==, OC_LEVEL_HUMAN);
    g_assert_cmpint(oc_game_get_level(game, 1), !=, OC_LEVEL_HUMAN);
}

static void assert_classic_setup(OcGame *game)
{
    const OcSetup *setup = oc_game_get_setup(game);

    g_assert_cmpint(oc_game_get_map(game)->mode, ==, OC_MODE_CLASSIC);
    g_assert_cmpuint(setup->n_players, ==, 5);
    g_assert_cmpstr(oc_game_get_name(game, 0), ==, "Ada <b>&%s");
    g_assert_cmpint(setup->colours[0], ==, OC_COLOUR_GREEN);
    g_assert_cmpint(setup->colours[2], ==, OC_COLOUR_RED);
    g_assert_cmpint(oc_game_get_level(game, 1), ==, OC_LEVEL_HARD);
    g_assert_cmpint(setup->first, ==, 0);
    g_assert_cmpint(setup->goal, ==, OC_GOAL_POINTS);
    g_assert_cmpuint(setup->rounds, ==, OC_DEFAULT_ROUNDS + 1);
    g_assert_true(setup->ports);
    g_assert_nonnull(setup->deck);
    g_assert_cmpuint(setup->defence_dice, ==, 2);
}

static void test_setup_is_used_and_remembered(void)
{
    GtkWindow *window = oc_driver_start_app(NULL);

    oc_driver_press(window, "Classic");
    oc_driver_press(window, "Add a Player");
    oc_driver_press(seat(0), "#name_entry");
    oc_driver_type("Ada <b>&%s");
    oc_driver_press(seat(0), "#colour_button");
    oc_driver_press(oc_driver_find(NULL, "@GtkPopover"), "Green");
    oc_driver_press(seat(1), "#level_button");
    oc_driver_press(oc_driver_find(NULL, "@GtkPopoverMenu"), "Hard");
    pick("#first_row", "Ada <b>&%s");
    choose_value("#goal", "Most points");
    oc_driver_press(oc_driver_find(window, "#rounds"), "@GtkText");
    oc_driver_key("Up");
    oc_driver_press(window, "#ports");
    oc_driver_press(window, "#events");
    oc_driver_press(window, "Rule Options");
    choose_value("#defence-dice", "2 dice");
    oc_driver_key("Escape");
    oc_driver_screenshot(window, "start-classic");
    oc_driver_press(window, "Play");
    assert_classic_setup(await_game());
    oc_driver_close(window);

    oc_driver_press(oc_driver_start_app(NULL), "Play");
    assert_classic_setup(await_game());
}

static void test_objectives_need_three(void)
{
    GtkWindow *window = oc_driver_start_app(NULL);

    oc_driver_press(window, "Classic");
    oc_driver_press(window, "Remove a Player");
    oc_driver_press(window, "Remove a Player");
    g_assert_false(gtk_widget_get_sensitive(oc_driver_find(window, "Remove a Player")));
    oc_driver_press(oc_driver_find(window, "#goal"), "@GtkMenuButton");
    g_assert_false(gtk_widget_is_sensitive(oc_driver_find(window, "*bjectives need*players*")));
    oc_driver_key("Escape");
    oc_driver_press(window, "Play");
    g_assert_cmpint(oc_setup_classic_goal(oc_game_get_setup(await_game())), ==, OC_GOAL_WORLD);
}

static void test_own_deck(void)
{
    g_autofree char *broken = scratch_file("broken.oceano-deck", "{");
    g_autofree char *deck =
        g_test_build_filename(G_TEST_DIST, "..", "data", "events", "standard.oceano-deck", NULL);
    g_autofree char *own = g_canonicalize_filename(deck, NULL);
    GtkWindow *window = oc_driver_start_app(NULL);

    oc_driver_press(window, "#events");
    pick_from_menu("Edit Decks", "Open a Deck*");
    oc_driver_choose_file(broken);
    oc_driver_find(NULL, "*broken.oceano-deck*");
    answer("Close");

    pick_from_menu("Edit Decks", "Open a Deck*");
    oc_driver_choose_file(own);
    oc_driver_press(window, "Play");
    const OcDeck *in_play = oc_game_get_setup(await_game())->deck;
    g_assert_true(in_play && in_play != oc_builtin_deck());
}

static void test_lay_the_tiles(void)
{
    oc_driver_start_app(NULL);
    oc_driver_click(card("Lay the Tiles"));
    pick("#tiles_row", "48 hexes");
    oc_driver_press(NULL, "Play");
    g_assert_cmpint(oc_game_get_lay(await_game())->set, ==, OC_TILE_SET_LARGE);
}

static void test_lay_your_own_tiles(void)
{
    OcTileCounts counts = oc_tile_set_counts(OC_TILE_SET_SMALL);

    g_settings_reset(oc_settings_get(), "own-tiles");
    GtkWindow *window = oc_driver_start_app(NULL);
    oc_driver_click(card("Lay the Tiles"));
    pick("#tiles_row", "Your own");
    oc_driver_screenshot(window, "own-tiles");
    oc_driver_press(window, "Play");
    answer("Close");

    counts.tiles[OC_SIDE_NEUTRAL][OC_SHAPE_LINE] = 1;
    oc_own_tiles_store(&counts);
    oc_driver_press(window, "Play");
    g_assert_cmpuint(oc_game_get_lay(await_game())->counts.tiles[OC_SIDE_NEUTRAL][OC_SHAPE_LINE],
                     ==, 1);
}

static void test_double_click_plays(void)
{
    oc_driver_start_app(NULL);
    oc_driver_double_click_at(card("Skerry"), 40, 60);
    g_assert_true(oc_map_equal(oc_game_get_map(await_game()), oc_builtin_map("skerry")));
}

static void test_keyboard(void)
{
    GtkWindow *window = oc_driver_start_app(NULL);

    oc_driver_key("alt+c");
    gtk_widget_grab_focus(card("World"));
    oc_driver_key("Right");
    oc_driver_key("space");
    g_assert_null(oc_driver_lookup(oc_driver_find(window, "@OcSetupPanel"), "World"));
    oc_driver_key("Left");
    oc_driver_key("space");
    oc_driver_find(oc_driver_find(window, "@OcSetupPanel"), "World");
    oc_driver_key("shift+F10");
    oc_driver_find(window, "Edit a Copy");
    oc_driver_screenshot(window, "card-menu");
    oc_driver_key("Escape");
    oc_driver_key("alt+p");
    g_assert_cmpint(oc_game_get_map(await_game())->mode, ==, OC_MODE_CLASSIC);
}

static void test_library(void)
{
    g_free(add_to_library("island", ODD_NAME));
    GtkWindow *window = oc_driver_start_app(NULL);

    oc_driver_press(window, "Your Maps");
    use_card_menu(ODD_NAME, "Duplicate");
    OC_WAIT_UNTIL(count_library() == 2);
    use_card_menu(ODD_NAME " *", "Rename…");
    oc_driver_type("Second");
    oc_driver_key("Return");
    oc_driver_find(oc_driver_find(window, "@OcSetupPanel"), "Second");

    use_card_menu(ODD_NAME, "Delete");
    oc_driver_find(window, "Map “" ODD_NAME "” deleted");
    OC_WAIT_UNTIL(!oc_driver_lookup(window, ODD_NAME));
    g_assert_cmpuint(count_library(), ==, 1);
    oc_driver_screenshot(window, "library");
    oc_driver_press(window, "Undo");
    use_card_menu(ODD_NAME, "Delete");
    OC_WAIT_UNTIL(count_library() == 1);
    oc_driver_key("ctrl+z");
    use_card_menu(ODD_NAME, "Edit");
    oc_driver_find(window, "@OcEditorPage");
    g_assert_cmpuint(count_library(), ==, 2);
}

static void test_drafts_and_broken_files(void)
{
    g_free(add_to_library("faulty/tokens", "Unfinished"));
    g_autofree char *folder = oc_library_folder();
    g_autofree char *broken = g_build_filename(folder, "cut.oceano-map", NULL);
    g_assert_true(g_file_set_contents(broken, "{\"format\": ", -1, NULL));
    GtkWindow *window = oc_driver_start_app(NULL);

    oc_driver_press(window, "Your Maps");
    oc_driver_click(card("cut.oceano-map"));
    oc_driver_find(oc_driver_find(window, "#problem"), "*cut off*");
    g_assert_false(gtk_widget_is_sensitive(oc_driver_find(window, "Play")));
    oc_driver_screenshot(window, "broken");

    oc_driver_click(card("Unfinished"));
    oc_driver_find(oc_driver_find(window, "#problem"), "*token*");
    oc_driver_screenshot(window, "draft");
    oc_driver_press(window, "Mend It in the Editor");
    oc_driver_find(window, "@OcEditorPage");
}

static void test_generated_map_joins_the_library(void)
{
    GtkWindow *window = oc_driver_start_app(NULL);

    oc_driver_press(window, "Your Maps");
    oc_driver_press(window, "!win.generate-map");
    oc_driver_press(NULL, "Use This Map");
    oc_driver_find(window, "@OcMapCard");
    oc_driver_press(window, "Play");

    g_autoptr(GPtrArray) entries = oc_library_list();
    const OcLibraryEntry *entry = entries->pdata[0];
    g_assert_true(oc_map_equal(oc_game_get_map(await_game()), entry->map));
}

static void test_stored_matches(void)
{
    GtkWindow *window =
        oc_driver_start_app("--map", "skerry", "--players", "human,human", "--seed", "5", NULL);
    g_autoptr(OcGame) first = g_object_ref(await_game());

    make_a_move(first);
    oc_driver_press(window, "!match.back");
    oc_driver_find(oc_driver_find(window, "@OcMatchRow"), "Turn 1 · Today*");
    oc_driver_screenshot(window, "continue");
    oc_driver_press(window, "Continue");
    g_assert_true(test_state_equal(oc_game_get_state(await_game()), oc_game_get_state(first)));
    oc_driver_press(window, "!match.back");
    g_assert_cmpuint(count_matches(), ==, 1);

    oc_driver_press(window, "Your Matches");
    oc_driver_press(window, "Delete the Match");
    oc_driver_find(window, "No Matches Yet");
    g_assert_cmpuint(count_matches(), ==, 0);
    oc_driver_press(oc_driver_find(window, "@AdwToastWidget"), "Undo");
    oc_driver_press(window, "Replay");
    oc_driver_find(window, "@OcTimeline");
}

static void test_finished_and_damaged_matches(void)
{
    g_settings_set_enum(oc_settings_get(), OC_SETTING_SPEED, OC_SPEED_INSTANT);
    GtkWindow *window =
        oc_driver_start_app("--map", "skerry", "--players", "easy,easy", "--seed", "5", NULL);
    OC_WAIT_UNTIL(oc_game_get_phase(await_game()) == OC_PHASE_OVER);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.home", NULL);
    oc_driver_find(window, "@OcStartPage");
    g_assert_null(oc_driver_lookup(window, "Continue"));

    g_autoptr(GPtrArray) matches = test_matches_list();
    g_autofree char *folder = g_path_get_dirname(((OcStoredMatch *)matches->pdata[0])->path);
    g_autofree char *damaged = g_build_filename(folder, "cut.oceano-game", NULL);
    g_assert_true(g_file_set_contents(damaged, "{", -1, NULL));
    oc_driver_press(window, "Your Matches");
    oc_driver_find(oc_driver_find(window, "#finished"), "* won (Easy) · *");
    oc_driver_find(oc_driver_find(window, "#unfinished"), "This Match Cannot Be Read");
    oc_driver_screenshot(window, "matches");
}

static void test_guide_is_offered_once(void)
{
    g_settings_set_boolean(oc_settings_get(), OC_SETTING_GUIDE_OFFERED, FALSE);
    GtkWindow *window = oc_driver_start_app(NULL);

    oc_driver_press(window, "Guided Match");
    make_a_move(await_game());
    oc_driver_press(window, "!match.back");
    oc_driver_find(window, "Continue");
    g_assert_null(oc_driver_lookup(window, "Guided Match"));
    g_assert_null(oc_driver_lookup(oc_driver_start_app(NULL), "Guided Match"));
}

static void test_ways_to_learn(void)
{
    GtkWindow *window = oc_driver_start_app(NULL);

    oc_driver_press(window, "Puzzles");
    oc_driver_find(window, "@OcPuzzlePage");
    oc_driver_key("alt+Left");
    oc_driver_press(window, "Classic");
    oc_driver_press(window, "!win.guide-classic");
    g_assert_cmpint(oc_game_get_map(await_game())->mode, ==, OC_MODE_CLASSIC);
    oc_driver_close(window);

    g_free(oc_library_add(oc_builtin_map(oc_puzzle_ids()[0]), NULL));
    window = oc_driver_start_app(NULL);
    oc_driver_press(window, "Your Maps");
    oc_driver_click(card("Puzzle"));
    oc_driver_press(window, "Play");
    oc_driver_find(window, "@OcPuzzlePage");
    oc_driver_find(oc_driver_start_app(oc_puzzle_ids()[0], NULL), "@OcPuzzlePage");
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    add_window_test("/start/one-click", test_one_click_starts_a_match);
    add_window_test("/start/setup", test_setup_is_used_and_remembered);
    add_window_test("/start/presets", test_presets);
    add_window_test("/start/copy-and-export", test_copy_and_export);
    add_window_test("/start/objectives-need-three", test_objectives_need_three);
    add_window_test("/start/own-deck", test_own_deck);
    add_window_test("/start/lay", test_lay_the_tiles);
    add_window_test("/start/own-tiles", test_lay_your_own_tiles);
    add_window_test("/start/double-click", test_double_click_plays);
    add_window_test("/start/keyboard", test_keyboard);
    add_window_test("/start/library", test_library);
    add_window_test("/start/drafts-and-broken-files", test_drafts_and_broken_files);
    add_window_test("/start/generate", test_generated_map_joins_the_library);
    add_window_test("/start/stored-matches", test_stored_matches);
    add_window_test("/start/finished-and-damaged", test_finished_and_damaged_matches);
    add_window_test("/start/guide", test_guide_is_offered_once);
    add_window_test("/start/ways-to-learn", test_ways_to_learn);
    return g_test_run();
}
