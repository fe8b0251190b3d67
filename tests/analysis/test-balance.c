/* Measuring a map by play, and what is made of the figures. */
#include "engine/analysis/balance-report.h"
#include "engine/base/error.h"
#include "engine/formats/builtin.h"
#include "tests/support/design-maps.h"

typedef struct {
    GAsyncResult *result; /* first, for oc_fixture_keep_result() */
    GCancellable *to_cancel;
    guint reports, games;
    gboolean saw_first_games;
} Watch;

static void watch_progress(const OcBalance *so_far, gpointer user_data)
{
    Watch *watch = user_data;

    g_assert_null(watch->result);
    g_assert_cmpuint(so_far->games, >, watch->games);
    watch->reports++;
    watch->games = so_far->games;
    watch->saw_first_games |= so_far->games == OC_BALANCE_FIRST_GAMES;
    g_cancellable_cancel(watch->to_cancel);
}

static void watch_run(Watch *watch, const OcBoard *board, guint games)
{
    oc_balance_measure_async(board, games, 7, watch->to_cancel, watch_progress,
                             oc_fixture_keep_result, watch);
    while (watch->result == NULL)
        g_main_context_iteration(NULL, TRUE);
}

static char *list_warnings(const OcBalance *balance)
{
    g_autoptr(GArray) warnings = oc_balance_warnings(balance);
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(list, "%s;",
                               oc_warning_keyword(g_array_index(warnings, OcWarning, i).code));
    return g_string_free(list, FALSE);
}

static void test_figures_add_up(void)
{
    const struct {
        const char *id;
        guint players;
    } maps[] = {{"crossing", 2}, {"world", 4}, {"italy", 4}};

    for (guint i = 0; i < G_N_ELEMENTS(maps); i++) {
        const OcBalance balance = oc_fixture_play(oc_builtin_map(maps[i].id), 200);
        guint wins = 0, victories = 0;

        for (guint seat = 0; seat < balance.n_players; seat++)
            wins += balance.wins[seat];
        for (guint victory = OC_VICTORY_HOME; victory < OC_N_VICTORIES; victory++)
            victories += balance.victories[victory];
        g_assert_cmpuint(balance.n_players, ==, maps[i].players);
        g_assert_cmpint(balance.ports, ==, balance.mode == OC_MODE_CLASSIC);
        g_assert_cmpuint(wins + balance.unfinished, ==, 200);
        g_assert_cmpuint(victories, ==, wins);
        g_assert_cmpuint(balance.short_turns, <, balance.median_turns);
        g_assert_cmpuint(balance.median_turns, <, balance.long_turns);
    }
}

static void test_margin(void)
{
    const OcBalance balance = {.games = 1000};
    const OcShare half = oc_balance_share(&balance, 500);
    g_autofree char *text = oc_share_format(half);

    g_assert_cmpfloat(half.value, ==, 0.5);
    g_assert_cmpfloat_with_epsilon(half.margin, 0.031, 0.0005);
    g_assert_cmpstr(text, ==, "50% ± 3");
    g_assert_cmpfloat(oc_balance_share(&balance, 0).margin, >, 0);
}

static void test_thresholds(void)
{
    const struct {
        guint a, b, first, quick;
        gboolean passes;
        const char *warnings;
    } cases[] = {
        {550, 450, 500, 99, TRUE, ""},
        {551, 449, 500, 0, FALSE, "lopsided;"},
        {449, 551, 500, 0, FALSE, "lopsided;"},
        {500, 500, 500, 100, FALSE, "quick;"},
        {500, 500, 660, 0, TRUE, "first-player;"},
        {500, 500, 340, 0, TRUE, "first-player;"},
        {400, 400, 400, 0, FALSE, "endless;"},
        {900, 100, 500, 700, FALSE, "lopsided;quick;"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const OcBalance balance = {
            .n_players = 2,
            .games = 1000,
            .unfinished = 1000 - cases[i].a - cases[i].b,
            .wins = {cases[i].a, cases[i].b},
            .first_player_wins = cases[i].first,
            .quick_games = cases[i].quick,
        };
        g_autofree char *warnings = list_warnings(&balance);

        g_assert_cmpint(oc_balance_passes(&balance), ==, cases[i].passes);
        g_assert_cmpstr(warnings, ==, cases[i].warnings);
    }
}

static void test_unfair_map(void)
{
    g_autoptr(OcMap) map = oc_fixture_unfair();
    const OcBalance balance = oc_fixture_play(map, 500);
    g_autofree char *warnings = list_warnings(&balance);
    g_autofree char *laid = oc_balance_warn_laid(map, (const char *[]){"Ada <b>%s", "Bruno"});

    g_assert_cmpuint(balance.wins[OC_SIDE_A], >, 450);
    g_assert_cmpstr(warnings, ==, "lopsided;quick;");
    g_assert_nonnull(strstr(laid, "lopsided: Ada <b>%s wins"));
    g_assert_nonnull(strstr(laid, "at once"));
    g_assert_null(oc_balance_warn_laid(oc_builtin_map("crossing"), (const char *[]){"", ""}));
}

static void test_heat(void)
{
    const OcMap *map = oc_builtin_map("strait");
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    const OcBalance balance = oc_fixture_play(map, 500);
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
    g_autoptr(OcBoard) board = oc_board_new(oc_builtin_map("skerry"), NULL);
    Watch watch = {0};
    OcBalance at_once, in_batches;

    watch_run(&watch, board, 1500);
    g_assert_true(watch.saw_first_games);
    g_assert_true(oc_balance_measure_finish(watch.result, &in_batches, NULL));
    g_assert_true(oc_balance_measure(board, 1500, 7, &at_once, NULL, NULL));
    g_assert_cmpmem(&at_once, sizeof at_once, &in_batches, sizeof in_batches);
    g_object_unref(watch.result);
}

static void test_cancel(void)
{
    g_autoptr(OcBoard) board = oc_board_new(oc_builtin_map("skerry"), NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    Watch watch = {.to_cancel = cancellable};
    OcBalance balance;

    watch_run(&watch, board, G_MAXUINT);
    g_assert_cmpuint(watch.reports, ==, 1);
    g_assert_false(oc_balance_measure_finish(watch.result, &balance, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_object_unref(watch.result);
}

/* Territories of one hex each, in a strip two wide. */
static OcBoard *new_classic_strip(guint n)
{
    g_autoptr(OcMap) map = oc_map_new(OC_MODE_CLASSIC);
    const OcText name = {0};

    oc_map_add_continent(map, "all", &name, 2);
    for (guint i = 0; i < n; i++) {
        g_autofree char *id = g_strdup_printf("t%u", i);
        const OcCell cell = oc_cell(i / 2, i % 2);
        g_array_append_val(oc_map_add_territory(map, id, &name, "all")->hexes, cell);
    }
    return oc_board_new(map, NULL);
}

static void test_small_classic_maps(void)
{
    g_autoptr(OcBoard) for_three = new_classic_strip(10);
    g_autoptr(OcBoard) too_small = new_classic_strip(5);
    g_autoptr(GError) error = NULL;
    OcBalance balance;

    g_assert_true(oc_balance_measure(for_three, 20, 1, &balance, NULL, NULL));
    g_assert_cmpuint(balance.n_players, ==, 3);
    g_assert_false(oc_balance_measure(too_small, 20, 1, &balance, NULL, &error));
    g_assert_error(error, OC_ERROR, OC_ERROR_SETUP);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/balance/figures-add-up", test_figures_add_up);
    g_test_add_func("/balance/margin", test_margin);
    g_test_add_func("/balance/thresholds", test_thresholds);
    g_test_add_func("/balance/unfair-map", test_unfair_map);
    g_test_add_func("/balance/heat", test_heat);
    g_test_add_func("/balance/async-matches-sync", test_async_matches_sync);
    g_test_add_func("/balance/cancel", test_cancel);
    g_test_add_func("/balance/small-classic-maps", test_small_classic_maps);
    return g_test_run();
}
