/* Measuring a map by play, the limits of the check, and its advice. */
#include "engine/analysis/balance-report.h"
#include "engine/analysis/laid-board.h"
#include "engine/formats/builtin.h"
#include "tests/support/design-maps.h"

#define FEW_GAMES 8

typedef struct {
    GAsyncResult *result; /* It comes first, for oc_fixture_keep_result(). */
    GCancellable *to_cancel;
    guint reports;
    double progress;
} Watch;

static void watch_progress(const OcBalance *so_far, gpointer user_data)
{
    Watch *watch = user_data;

    g_assert_null(watch->result);
    g_assert_cmpfloat(so_far->progress, >=, watch->progress);
    g_assert_false(oc_balance_is_firm(so_far));
    watch->reports++;
    watch->progress = so_far->progress;
    g_cancellable_cancel(watch->to_cancel);
}

static void watch_run(Watch *watch, const OcRules *rules, const OcBalanceOptions *options)
{
    oc_balance_measure_async(rules, options, watch->to_cancel, watch_progress,
                             oc_fixture_keep_result, watch);
    while (watch->result == NULL)
        g_main_context_iteration(NULL, TRUE);
}

/* Returns the warnings' codes, or their messages, each followed by a semicolon. */
static char *list_warnings(const OcBalance *balance, const OcMap *map, gboolean messages)
{
    g_autoptr(OcRules) rules = oc_fixture_rules(map);
    g_autoptr(GArray) warnings = oc_balance_warnings(balance, rules);
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < warnings->len; i++) {
        const OcBalanceWarning *warning = &g_array_index(warnings, OcBalanceWarning, i);

        g_string_append_printf(
            list, "%s;", messages ? warning->message : oc_balance_warning_keyword(warning->code));
    }
    return g_string_free(list, FALSE);
}

static void test_figures_add_up(gconstpointer id)
{
    const OcBalance balance = oc_fixture_check(oc_builtin_map(id), FEW_GAMES);

    g_assert_cmpuint(balance.n_players, ==, balance.mode == OC_MODE_DUEL ? 2 : 4);
    for (OcLineup lineup = 0; lineup < OC_N_LINEUPS; lineup++) {
        const OcResults *results = &balance.by[lineup];
        guint wins = 0, victories = 0;

        for (guint seat = 0; seat < balance.n_players; seat++)
            wins += results->wins[seat];
        for (guint victory = OC_VICTORY_HOME; victory < OC_N_VICTORIES; victory++)
            victories += results->victories[victory];
        g_assert_cmpint(results->games > 0, ==, oc_lineup_plays(lineup, balance.mode));
        g_assert_cmpuint(wins + results->unfinished, ==, results->games);
        g_assert_cmpuint(victories, ==, wins);
        g_assert_cmpuint(results->first_round_games, <=, results->quick_games);
        g_assert_true(!oc_lineup_is_style(lineup) || wins == results->quick_games);
        g_assert_cmpuint(results->short_turns, <=, results->median_turns);
        g_assert_cmpuint(results->median_turns, <=, results->long_turns);
    }
    g_assert_cmpint(balance.by[OC_LINEUP_EASY].victories[OC_VICTORY_PORTS] > 0, ==,
                    balance.mode == OC_MODE_CLASSIC);
}

static void test_margin(void)
{
    const OcResults results = {.games = 1000};
    const OcEstimate half = oc_results_share(&results, 500);
    g_autofree char *text = oc_estimate_format(half);

    g_assert_cmpfloat(half.value, ==, 0.5);
    g_assert_cmpfloat_with_epsilon(half.margin, 0.031, 0.0005);
    g_assert_cmpstr(text, ==, "50% ± 3");
    g_assert_cmpfloat(oc_results_share(&results, 0).margin, >, 0);
}

static OcResults duel_results(guint a, guint b, guint first, guint quick)
{
    return (OcResults){.games = 1000,
                       .unfinished = 1000 - a - b,
                       .wins = {a, b},
                       .first_player_wins = first,
                       .quick_games = quick};
}

static void test_limits(void)
{
    const struct {
        OcLineup lineup; /* The other line-ups are perfectly even. */
        guint a, b, first, quick;
        gboolean passes, close;
        const char *warnings;
    } cases[] = {
        {OC_LINEUP_HARD, 520, 480, 460, 20, TRUE, FALSE, ""},
        {OC_LINEUP_HARD, 570, 430, 590, 99, TRUE, TRUE, ""},
        {OC_LINEUP_HARD, 571, 429, 500, 0, FALSE, TRUE, "lopsided;"},
        {OC_LINEUP_HARD, 160, 840, 500, 0, FALSE, FALSE, "lopsided;levels-disagree;"},
        {OC_LINEUP_HARD, 500, 500, 601, 0, FALSE, TRUE, "first-player;levels-disagree;"},
        {OC_LINEUP_HARD, 500, 500, 300, 0, FALSE, FALSE, "first-player;levels-disagree;"},
        {OC_LINEUP_HARD, 410, 410, 410, 0, FALSE, TRUE, "endless;"},
        {OC_LINEUP_RUSH, 900, 100, 900, 99, TRUE, FALSE, ""},
        {OC_LINEUP_RUSH, 500, 500, 500, 100, FALSE, FALSE, "quick;"},
        {OC_LINEUP_NORMAL, 500, 500, 70, 0, TRUE, FALSE, "levels-disagree;"},
        {OC_LINEUP_EASY, 710, 290, 500, 0, FALSE, FALSE, "lopsided;levels-disagree;"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        OcBalance balance = {.n_players = 2, .progress = 1};

        for (OcLineup lineup = 0; lineup < OC_N_LINEUPS; lineup++)
            balance.by[lineup] = duel_results(500, 500, 500, 0);
        balance.by[cases[i].lineup] =
            duel_results(cases[i].a, cases[i].b, cases[i].first, cases[i].quick);

        g_autofree char *warnings = list_warnings(&balance, oc_builtin_map("skerry"), FALSE);
        g_test_message("case %u", i);
        g_assert_cmpint(oc_balance_passes(&balance), ==, cases[i].passes);
        g_assert_cmpint(oc_balance_is_close_call(&balance), ==, cases[i].close);
        g_assert_cmpstr(warnings, ==, cases[i].warnings);
        g_assert_true(oc_balance_is_firm(&balance));
    }
}

static void test_unfair_map(void)
{
    g_autoptr(OcMap) map = oc_fixture_unfair();
    const OcBalance balance = oc_fixture_check(map, 40);
    g_autofree char *warnings = list_warnings(&balance, map, TRUE);
    g_autofree char *laid = oc_laid_board_warn(&balance, (const char *[]){"Ada <b>%s", "Bruno"});

    g_assert_false(oc_balance_passes(&balance));
    g_assert_false(oc_balance_is_firm(&balance));
    g_assert_true(
        g_pattern_match_simple("*lopsided: Red wins*the token on *first turns*", warnings));
    g_assert_nonnull(strstr(laid, "lopsided: Ada <b>%s wins"));
    g_assert_nonnull(strstr(laid, "at once"));
}

static void test_stop_at_failure(void)
{
    g_autoptr(OcMap) map = oc_fixture_unfair();
    g_autoptr(OcRules) rules = oc_fixture_rules(map);
    OcBalance balance;

    g_assert_true(oc_balance_measure(rules, &(OcBalanceOptions){.stop_at_failure = TRUE}, &balance,
                                     NULL, NULL, NULL, NULL));
    g_assert_false(oc_balance_passes(&balance));
    g_assert_cmpuint(balance.by[OC_LINEUP_HARD].games, ==, 0);
    g_assert_cmpfloat(balance.progress, <, 1);
}

static void test_heat(void)
{
    const OcMap *map = oc_builtin_map("strait");
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    const OcBalance balance = oc_fixture_check(map, 2);
    g_autoptr(OcCellTable) heat = oc_balance_heat_map(&balance, board);
    int hottest = 0, passage = 0, sum = 0;

    g_assert_cmpuint(oc_cell_table_size(heat), ==, oc_map_count_hexes(map));
    for (guint t = board->n_ships; t < board->n_territories; t++) {
        const OcCell cell = board->territories[t].cell;
        const int here = oc_cell_table_get(heat, cell);

        hottest = MAX(hottest, here);
        sum += here;
        if (oc_set_has(&board->tokens, t) && oc_cell_table_count_around(heat, cell) == 2)
            passage = here;
    }
    g_assert_cmpint(hottest, ==, OC_MAX_HEAT);
    g_assert_cmpint(passage, >, 3 * sum / (int)oc_map_count_hexes(map));
}

static void test_async_matches_sync(void)
{
    g_autoptr(OcRules) rules = oc_fixture_rules(oc_builtin_map("skerry"));
    const OcBalanceOptions options = {7, 500, FEW_GAMES};
    Watch watch = {0};
    OcBalance at_once, in_thread;

    watch_run(&watch, rules, &options);
    g_assert_cmpuint(watch.reports, >, 1);
    g_assert_true(oc_balance_measure_finish(watch.result, &in_thread, NULL));
    g_assert_true(oc_balance_measure(rules, &options, &at_once, NULL, NULL, NULL, NULL));
    g_assert_cmpmem(at_once.by, sizeof at_once.by, in_thread.by, sizeof in_thread.by);
    g_object_unref(watch.result);
}

static void test_cancel(void)
{
    g_autoptr(OcRules) rules = oc_fixture_rules(oc_builtin_map("skerry"));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    Watch watch = {.to_cancel = cancellable};
    OcBalance balance;

    watch_run(&watch, rules, &(OcBalanceOptions){7, 100, 1000000});
    g_assert_cmpuint(watch.reports, ==, 1);
    g_assert_false(oc_balance_measure_finish(watch.result, &balance, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_object_unref(watch.result);
}

/* Returns a strip of territories, two wide. The first forms the continent Cape by itself. */
static OcMap *new_classic_strip(guint n, guint cape_bonus)
{
    OcMap *map = oc_map_new(OC_MODE_CLASSIC);
    const OcText no_name = {0};

    oc_text_set(&oc_map_add_continent(map, "cape", &no_name, cape_bonus)->name, "Cape", NULL);
    oc_map_add_continent(map, "rest", &no_name, 2);
    for (guint i = 0; i < n; i++) {
        g_autofree char *id = g_strdup_printf("t%u", i);
        const OcCell cell = oc_cell(i / 2, i % 2);
        g_array_append_val(oc_map_add_territory(map, id, &no_name, i ? "rest" : "cape")->hexes,
                           cell);
    }
    return map;
}

static void test_small_classic_map(void)
{
    g_autoptr(OcMap) map = new_classic_strip(10, 0);
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);

    g_assert_cmpuint(oc_balance_default_players(board), ==, 3);
}

static void test_advice_names_the_continent(void)
{
    g_autoptr(OcMap) map = new_classic_strip(20, 90);
    const OcBalance balance = oc_fixture_check(map, FEW_GAMES);
    g_autofree char *warnings = list_warnings(&balance, map, TRUE);

    g_test_message("%s", warnings);
    g_assert_false(oc_balance_passes(&balance));
    g_assert_true(
        g_pattern_match_simple("*end in the first round*bonus of 90 for “Cape”*", warnings));
}

static void test_advice_names_the_objective(void)
{
    g_autoptr(OcMap) map = new_classic_strip(20, 0);

    g_ptr_array_add(oc_map_add_objective(map, 0)->continents, g_strdup("cape"));

    const OcBalance balance = oc_fixture_check(map, FEW_GAMES);
    g_autofree char *warnings = list_warnings(&balance, map, TRUE);

    g_test_message("%s", warnings);
    g_assert_true(g_pattern_match_simple("*end in the first round*One objective*Cape*", warnings));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/balance/figures-add-up/duel", "crossing", test_figures_add_up);
    g_test_add_data_func("/balance/figures-add-up/classic", "italy", test_figures_add_up);
    g_test_add_func("/balance/margin", test_margin);
    g_test_add_func("/balance/limits", test_limits);
    g_test_add_func("/balance/unfair-map", test_unfair_map);
    g_test_add_func("/balance/stop-at-failure", test_stop_at_failure);
    g_test_add_func("/balance/heat", test_heat);
    g_test_add_func("/balance/async-matches-sync", test_async_matches_sync);
    g_test_add_func("/balance/cancel", test_cancel);
    g_test_add_func("/balance/small-classic-map", test_small_classic_map);
    g_test_add_func("/balance/advice-names-the-continent", test_advice_names_the_continent);
    g_test_add_func("/balance/advice-names-the-objective", test_advice_names_the_objective);
    return g_test_run();
}
