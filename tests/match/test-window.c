/* Whole matches in a window, through real pointer and key input. */
#include "app/match/guide.h"

#include "app/match/queries.h"
#include "engine/rules/rule-options.h"
#include "engine/storage/library.h"
#include "tests/match/fixtures.h"
#include "tests/match/table.h"

#define THE_END G_MAXUINT32

static OcGame *against_the_computer(OcGame *game)
{
    for (guint p = 1; p < oc_game_get_setup(game)->n_players; p++)
        oc_game_set_level(game, p, OC_LEVEL_EASY);
    return game;
}

static void assert_result_shown(Table *table)
{
    const OcPlayer winner = oc_game_get_state(table->game)->winner;
    g_autofree char *title = g_strdup_printf("%s wins!", oc_game_get_name(table->game, winner));

    oc_driver_find(table->page, title);
}

static void test_duel(void)
{
    g_autoptr(OcGame) game = against_the_computer(new_small_duel(5));
    const char *name = "Niccolò <b>&%s";

    oc_game_set_name(game, 0, name);

    g_autoptr(Table) table = table_open(game);
    const OcPoint corner = oc_canvas_to_widget(table->canvas, (OcPoint){3, 2});

    table_choose(table, find(game, "2,0"));
    oc_driver_find(table->page, oc_refusal_message(OC_REFUSED_NOT_YOURS));

    /* The board stays where it is, whatever the bars hold. */
    while (oc_game_get_phase(game) != OC_PHASE_OVER) {
        table_play_once(table);

        const OcPoint now = oc_canvas_to_widget(table->canvas, (OcPoint){3, 2});

        g_assert_cmpfloat_with_epsilon(now.x, corner.x, 0.01);
        g_assert_cmpfloat_with_epsilon(now.y, corner.y, 0.01);
    }
    assert_result_shown(table);
    oc_driver_screenshot(table->window, "match-victory");

    oc_driver_press(oc_driver_find(table->page, "@OcResultCard"), "!match.rematch");
    g_assert_cmpuint(oc_game_count_actions(table->next_game), ==, 0);
    g_assert_cmpstr(oc_game_get_name(table->next_game, 0), ==, name);
    g_assert_cmpint(oc_game_get_level(table->next_game, 1), ==, OC_LEVEL_EASY);
}

static gboolean has_made(OcGame *game, OcActionKind kind)
{
    for (guint i = 0; i < oc_game_count_actions(game); i++)
        if (oc_game_get_report(game, i)->player == 0 &&
            oc_game_get_report(game, i)->action.kind == kind)
            return TRUE;
    return FALSE;
}

/* Upgrades a port as soon as one can be. FALSE if the match ends before everything has been seen.
 */
static gboolean see_both_variants(Table *table)
{
    OcGame *game = table->game;

    table_play_once(table);
    table_command(table, "delegate", "d");
    table_wait(table);
    while (!has_made(game, OC_ACTION_TRADE) || !has_made(game, OC_ACTION_UPGRADE) ||
           oc_game_get_state(game)->effects == 0) {
        if (oc_game_get_phase(game) == OC_PHASE_OVER)
            return FALSE;

        const OcSet upgrades = oc_query_upgrades(game);
        const OcTerritory port = oc_set_next(&upgrades, OC_SET_WORDS, 0);

        if (port == OC_NO_TERRITORY || has_made(game, OC_ACTION_UPGRADE)) {
            table_play_once(table);
        } else {
            table_upgrade(table, port);
            OC_WAIT_UNTIL(has_made(game, OC_ACTION_UPGRADE));
            table_wait(table);
        }
    }
    return oc_game_get_phase(game) != OC_PHASE_OVER;
}

static void test_classic(void)
{
    g_autoptr(OcGame) game = NULL;
    g_autoptr(Table) table = NULL;
    guint64 seed = 0;

    do {
        g_assert_cmpuint(++seed, <, 10);
        g_clear_pointer(&table, table_close);
        g_clear_object(&game);
        game = against_the_computer(new_world_game(4, seed));
        table = table_open(game);
        oc_driver_resize(table->window, 1200, 720);
    } while (!see_both_variants(table));
    oc_driver_screenshot(table->window, "match-classic");

    oc_driver_press(table->page, "#match_menu_button");
    oc_driver_press(table->page, "Let the Computer Play for Me");
    OC_WAIT_UNTIL(oc_game_get_level(game, 0) != OC_LEVEL_HUMAN);
    oc_game_set_level(game, 0, OC_LEVEL_EASY);
    table_wait(table);
    assert_result_shown(table);
}

/* With $OCEANO_SCREENSHOTS, saves each kind of screen once a round, at two sizes of window. */
static void picture(Table *table, const char *kind, int number)
{
    g_autofree char *name =
        g_strdup_printf("people-%s%d-round%u", kind, number, oc_game_get_state(table->game)->round);
    g_autofree char *small = g_strconcat(name, "-small", NULL);

    if (!g_getenv("OCEANO_SCREENSHOTS") || g_object_get_data(G_OBJECT(table->page), name))
        return;
    g_object_set_data(G_OBJECT(table->page), name, table);
    oc_driver_screenshot(table->window, name);
    oc_driver_resize(table->window, 800, 600);
    oc_driver_screenshot(table->window, small);
    oc_driver_resize(table->window, 1366, 768);
}

static guint notices_seen;

static void picture_notice(Table *table)
{
    notices_seen |= 1U << oc_match_session_get_notice(table->session)->kind;
    picture(table, "notice", (int)oc_match_session_get_notice(table->session)->kind);
}

/* Two people and two computer players play a short tournament with both variants, by mouse. */
static void test_two_people(void)
{
    const char *const rules[] = {"preset=tournament", "rounds=2", NULL};
    g_autoptr(OcGame) plain = new_world_game(4, 2);
    OcSetup setup = *oc_game_get_setup(plain);

    g_assert_true(oc_setup_apply_rules(&setup, rules, NULL, NULL));

    g_autoptr(OcGame) game = oc_game_new(oc_game_get_map(plain), &setup, NULL);

    oc_game_set_name(game, 0, "Giulia");
    oc_game_set_level(game, 1, OC_LEVEL_EASY);
    oc_game_set_level(game, 3, OC_LEVEL_EASY);

    g_autoptr(Table) table = table_open(game);

    table->on_notice = picture_notice;
    oc_driver_resize(table->window, 1366, 768);
    while (oc_game_get_phase(game) == OC_PHASE_DEPLOY) {
        table_command(table, "delegate", "d");
        table_wait(table);
    }
    while (oc_game_get_phase(game) != OC_PHASE_OVER) {
        picture(table, "stage", (int)table->input->stage);
        table_play_once(table);
    }
    oc_driver_find(table->page, "#standings");
    picture(table, "result", 0);
    g_assert_cmpuint(notices_seen, ==,
                     1U << OC_NOTICE_CARD_DRAWN | 1U << OC_NOTICE_CLOSING_ROLL |
                         1U << OC_NOTICE_TURN_BEGINS);
}

static void test_laying(gconstpointer by_keyboard)
{
    g_autoptr(OcGame) game = against_the_computer(new_laying_game(4));
    g_autoptr(Table) table = table_open(game);

    table->by_keyboard = GPOINTER_TO_INT(by_keyboard);
    if (!table->by_keyboard) {
        table_choose_cell(table, oc_game_get_lay(game)->tiles[0].cells[0]);
        oc_driver_find(table->page, oc_refusal_message(OC_REFUSED_CELL_TAKEN));
    }
    while (oc_game_get_lay(game)->step != OC_LAY_TOKENS)
        table_play_once(table);
    oc_driver_screenshot(table->window, "match-laid");

    if (!table->by_keyboard) {
        OcTokenCheck *check = oc_match_session_get_token_check(table->session);

        oc_driver_press(oc_driver_find(table->page, "@OcControlBar"), "Find Fairer Places");
        OC_WAIT_UNTIL(oc_token_check_get_progress(check) > 0);
        oc_token_check_cancel_search(check);

        oc_driver_press(oc_driver_find(table->page, "@OcControlBar"), "!match.save-map");
        oc_driver_click(oc_driver_find(NULL, "@GtkEntry"));
        oc_driver_key("ctrl+a");
        oc_driver_type("Our lagoon");
        oc_driver_key("Return");
        oc_driver_find(NULL, "The board is now among your maps");

        g_autoptr(GPtrArray) library = oc_library_list();
        const OcLibraryEntry *entry = library->pdata[0];

        g_assert_cmpstr(oc_text_get(&entry->map->name), ==, "Our lagoon");
        g_assert_cmpuint(oc_map_count_hexes(entry->map), ==, oc_tile_set_hexes(OC_TILE_SET_SMALL));
    }
    table_play_until(table, 2);
    g_assert_nonnull(oc_game_get_board(game));
}

static void test_keyboard(void)
{
    g_autoptr(OcGame) game = against_the_computer(new_small_duel(6));
    g_autoptr(Table) table = table_open(game);

    table->by_keyboard = TRUE;
    oc_driver_key("ctrl+s");
    g_assert_cmpuint(table->n_saves, ==, 1);
    table_play_until(table, THE_END);
    assert_result_shown(table);
    oc_driver_key("Return");
    OC_WAIT_UNTIL(table->next_game != NULL);
    oc_driver_key("alt+Left");
    g_assert_cmpuint(table->n_backs, ==, 1);
}

static void test_guided(void)
{
    g_autoptr(OcGame) game = oc_guide_game_new(1);
    g_autoptr(Table) table = table_open(game);

    oc_driver_find(table->page, "Two ways to win: the tokens");
    oc_driver_screenshot(table->window, "match-guide");
    oc_driver_press(table->page, "Next");
    oc_driver_find(table->page, "Two ways to win: their home");
    oc_driver_press(table->page, "Next");
    oc_driver_find(table->page, "1. Reinforce");
    table_play_until(table, THE_END);
    oc_driver_press(table->page, "Finish");
    g_assert_cmpuint(table->n_backs, ==, 1);
}

int main(int argc, char **argv)
{
    table_init(&argc, &argv);
    g_test_add_func("/window/duel", test_duel);
    g_test_add_func("/window/classic", test_classic);
    g_test_add_data_func("/window/laying", GINT_TO_POINTER(FALSE), test_laying);
    g_test_add_data_func("/window/laying-by-keyboard", GINT_TO_POINTER(TRUE), test_laying);
    g_test_add_func("/window/keyboard", test_keyboard);
    g_test_add_func("/window/two-people", test_two_people);
    g_test_add_func("/window/guided", test_guided);
    return g_test_run();
}
