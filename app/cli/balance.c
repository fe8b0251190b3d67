/* These commands judge a map by play or make a fair one: `balance`, `rebalance` and `generate`. */
#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "app/cli/results.h"
#include "engine/analysis/balance-report.h"
#include "engine/formats/map-file.h"
#include "engine/mapgen/generate.h"
#include "engine/mapgen/map-changes.h"
#include "engine/mapgen/rebalance.h"

#define MAX_STRONG_GAMES 1000000
#define HOTTEST_SHOWN 5
#define COLUMN_WIDTH 14

#define STRONG_GAMES_ENTRY(variable)                                                               \
    {                                                                                              \
        "strong-games", 0, 0, G_OPTION_ARG_FILENAME, &(variable),                                  \
            N_("How many games hard plays in a check (default: 400 for most duels)"), "N"          \
    }

static gboolean read_strong_games(const char *text, guint *games, GError **error)
{
    guint64 number = 0;
    const gboolean read =
        oc_cli_read_number(text, "--strong-games", 2, MAX_STRONG_GAMES, &number, error);

    *games = (guint)number;
    return read;
}

/* Returns the rules under which a map is judged. `seats` may be NULL. */
static OcRules *open_rules(const char *name, const char *seats, OcGameOptions *options,
                           guint64 *seed, GError **error)
{
    g_autoptr(OcBoard) board = oc_cli_open_board(name, error);

    if (board == NULL)
        return NULL;

    g_autoptr(OcMap) map = oc_balance_map_with_ports(board->map);
    guint64 n_players = oc_balance_default_players(board);
    OcSetup setup;

    oc_game_options_set_default_seed(options, OC_BALANCE_SEED);
    if (!oc_cli_read_number(seats, "--seats", 2, OC_MAX_PLAYERS, &n_players, error) ||
        !oc_game_options_get_map_setup(options, map, (guint)n_players, &setup, error))
        return NULL;
    oc_cli_note_idle_rules(&setup, board->mode);
    *seed = setup.seed;
    return oc_rules_new(board, &setup, error);
}

static const char *conclusion_of(const OcBalance *balance)
{
    return oc_balance_passes(balance) ? _("The map passes the check by play.")
                                      : _("The map fails the check by play.");
}

/* The command `balance` */

static void write_early_endings(OcJsonWriter *writer, const OcResults *results)
{
    oc_json_write_int(writer, "quick_games", results->quick_games);
    oc_json_write_int(writer, "first_round_games", results->first_round_games);
}

static void write_level(OcJsonWriter *writer, const OcResults *results, const OcRules *rules)
{
    oc_cli_write_results(writer, results, rules);
    oc_json_begin_array(writer, "margins", OC_JSON_INLINE);
    for (guint p = 0; p < rules->setup.n_players; p++)
        oc_json_write_double(writer, NULL, oc_results_share(results, results->wins[p]).margin);
    oc_json_end(writer);
    write_early_endings(writer, results);
}

static void write_lineups(OcJsonWriter *writer, const OcBalance *balance, const OcRules *rules,
                          gboolean styles)
{
    oc_json_begin_object(writer, styles ? "styles" : "levels", OC_JSON_INLINE);
    for (OcLineup lineup = 0; lineup < OC_N_LINEUPS; lineup++) {
        if (balance->by[lineup].games == 0 || oc_lineup_is_style(lineup) != styles)
            continue;
        oc_json_begin_object(writer, oc_lineup_keyword(lineup), OC_JSON_INLINE);
        if (styles) {
            oc_json_write_int(writer, "games", balance->by[lineup].games);
            write_early_endings(writer, &balance->by[lineup]);
        } else {
            write_level(writer, &balance->by[lineup], rules);
        }
        oc_json_end(writer);
    }
    oc_json_end(writer);
}

static void print_balance_json(const OcBalance *balance, const OcRules *rules,
                               const GArray *warnings)
{
    const OcBoard *board = rules->board;
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    write_level(writer, &balance->by[OC_LINEUP_EASY], rules);
    write_lineups(writer, balance, rules, FALSE);
    write_lineups(writer, balance, rules, TRUE);
    oc_json_write_boolean(writer, "passes", oc_balance_passes(balance));
    oc_json_begin_array(writer, "warnings", OC_JSON_INLINE);
    for (guint i = 0; i < warnings->len; i++) {
        const OcBalanceWarning *warning = &g_array_index(warnings, OcBalanceWarning, i);

        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "code", oc_balance_warning_keyword(warning->code));
        oc_json_write_string(writer, "message", warning->message);
        oc_json_end(writer);
    }
    oc_json_end(writer);
    oc_json_begin_object(writer, "heat", OC_JSON_INLINE);
    for (guint t = 0; t < board->n_territories; t++)
        oc_json_write_double(writer, board->territories[t].id,
                             (double)balance->heat[t] / OC_MAX_HEAT);
    oc_json_end(writer);
    oc_json_end(writer);
    oc_cli_print_json(writer);
}

static void print_hottest(const OcBalance *balance, const OcBoard *board)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    OcSet shown = {0};

    for (guint i = 0; i < MIN(HOTTEST_SHOWN, board->n_territories); i++) {
        int hottest = -1;

        for (guint t = 0; t < board->n_territories; t++)
            if (!oc_set_has(&shown, t) &&
                (hottest < 0 || balance->heat[t] > balance->heat[hottest]))
                hottest = (int)t;
        oc_set_add(&shown, (guint)hottest);
        g_string_append_printf(ids, "%s%s", i > 0 ? "  " : "", board->territories[hottest].id);
    }
    oc_cli_print_row(C_("results", "Most fought over"), ids->str);
}

static void print_comparison(const OcBalance *balance)
{
    g_print("\n");
    oc_cli_print_column("", COLUMN_WIDTH);
    oc_cli_print_column(C_("results", "Games"), COLUMN_WIDTH);
    for (guint column = 0; column < OC_COMPARISON_COLUMNS; column++)
        oc_cli_print_column(oc_comparison_heading(balance->mode, column), COLUMN_WIDTH);
    g_print("\n");
    for (OcLineup lineup = 0; lineup < OC_N_LINEUPS; lineup++) {
        g_autofree char *games = oc_format_count(balance->by[lineup].games);

        if (balance->by[lineup].games == 0)
            continue;
        oc_cli_print_column(oc_lineup_keyword(lineup), COLUMN_WIDTH);
        oc_cli_print_column(games, COLUMN_WIDTH);
        for (guint column = 0; column < OC_COMPARISON_COLUMNS; column++) {
            g_autofree char *share =
                oc_estimate_format(oc_comparison_share(balance, lineup, column));

            oc_cli_print_column(oc_comparison_has_share(balance->mode, lineup, column) ? share : "",
                                COLUMN_WIDTH);
        }
        g_print("\n");
    }
}

static void print_balance(const OcBalance *balance, const OcRules *rules, const GArray *warnings)
{
    const char *labels[OC_MAX_PLAYERS] = {NULL};

    for (guint p = 0; p < balance->n_players; p++)
        labels[p] = oc_colour_name(rules->setup.colours[p]);
    oc_cli_print_row(C_("results", "Level"), oc_lineup_keyword(OC_LINEUP_EASY));
    oc_cli_print_results(&balance->by[OC_LINEUP_EASY], rules, labels);
    oc_cli_print_count(C_("results", "Games over too soon"),
                       balance->by[OC_LINEUP_EASY].quick_games);
    print_hottest(balance, rules->board);
    print_comparison(balance);
    g_print("\n%s\n", conclusion_of(balance));
    for (guint i = 0; i < warnings->len; i++)
        g_print("%s\n", g_array_index(warnings, OcBalanceWarning, i).message);
}

static void show_balance_progress(const OcBalance *so_far, gpointer user_data)
{
    oc_cli_show_fraction(so_far->progress, NULL);
}

OcExit oc_command_balance(OcCall *call, GError **error)
{
    g_autofree char *games = NULL;
    g_autofree char *strong_games = NULL;
    g_autofree char *seats = NULL;
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_FILENAME, &games,
         N_("How many games easy plays (default: 10000)"), "N"},
        STRONG_GAMES_ENTRY(strong_games),
        {"seats", 0, 0, G_OPTION_ARG_FILENAME, &seats,
         N_("How many play a classic map (default: 4)"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(OcGameOptions) game_options = oc_game_options_new();
    guint64 easy_games = OC_BALANCE_EASY_GAMES;
    OcBalanceOptions options = {0};
    OcBalance balance;

    if (!oc_call_parse(call, entries, game_options, 1, 1, error) ||
        !oc_cli_read_number(games, "--games", 1, OC_CLI_MAX_GAMES, &easy_games, error) ||
        !read_strong_games(strong_games, &options.strong_games, error))
        return OC_EXIT_BAD_INPUT;
    options.easy_games = (guint)easy_games;

    g_autoptr(OcRules) rules =
        open_rules(call->operands[0], seats, game_options, &options.seed, error);
    if (rules == NULL)
        return oc_cli_status(error);
    oc_balance_measure(rules, &options, &balance, NULL, show_balance_progress, NULL, NULL);
    oc_cli_clear_progress();

    g_autoptr(GArray) warnings = oc_balance_warnings(&balance, rules);
    (call->json ? print_balance_json : print_balance)(&balance, rules, warnings);
    return OC_EXIT_DONE;
}

/* The commands `rebalance` and `generate` */

static void report_duel(const OcBalance *balance)
{
    g_autofree char *summary = oc_balance_summarise_duel(balance);

    g_printerr("%s\n%s\n", summary, conclusion_of(balance));
}

static void report_changes(const OcBoard *before, const OcMap *after)
{
    g_autoptr(GArray) changes = oc_map_changes_between(before->map, after);

    if (changes->len == 0)
        g_printerr("%s\n", _("Nothing was changed."));
    for (guint i = 0; i < changes->len; i++) {
        g_autofree char *sentence =
            oc_map_change_describe(&g_array_index(changes, OcMapChange, i), before);

        g_printerr("%s\n", sentence);
    }
}

OcExit oc_command_rebalance(OcCall *call, GError **error)
{
    g_autofree char *strong_games = NULL;
    OcRebalanceOptions options = {0};
    const GOptionEntry entries[] = {
        {"only-tokens", 0, 0, G_OPTION_ARG_NONE, &options.only_tokens,
         N_("Leave the ships and the tiles as they are"), NULL},
        STRONG_GAMES_ENTRY(strong_games),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(OcGameOptions) game_options = oc_game_options_new();
    OcBalance balance;

    if (!oc_call_parse(call, entries, game_options, 1, 1, error) ||
        !read_strong_games(strong_games, &options.strong_games, error))
        return OC_EXIT_BAD_INPUT;

    g_autoptr(OcRules) rules =
        open_rules(call->operands[0], NULL, game_options, &options.seed, error);
    if (rules == NULL)
        return oc_cli_status(error);

    g_autoptr(OcMap) map =
        oc_rebalance(rules, &options, &balance, NULL, oc_cli_show_fraction, NULL, error);
    oc_cli_clear_progress();
    if (map == NULL)
        return OC_EXIT_BAD_INPUT;
    oc_cli_print_bytes(oc_map_to_bytes(map));
    report_changes(rules->board, map);
    report_duel(&balance);
    return OC_EXIT_DONE;
}

OcExit oc_command_generate(OcCall *call, GError **error)
{
    g_autofree char *hexes = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *style = NULL;
    g_autofree char *symmetry = NULL;
    g_autofree char *strong_games = NULL;
    const GOptionEntry entries[] = {
        {"hexes", 0, 0, G_OPTION_ARG_FILENAME, &hexes, N_("The size of the map (default: 40)"),
         "N"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed,
         N_("The same seed gives the same map (default: random)"), "N"},
        {"style", 0, 0, G_OPTION_ARG_FILENAME, &style,
         N_("compact (the default), bays, lakes or straits"), N_("STYLE")},
        {"symmetry", 0, 0, G_OPTION_ARG_FILENAME, &symmetry,
         N_("none (the default), turn or mirror"), N_("SYMMETRY")},
        STRONG_GAMES_ENTRY(strong_games),
        G_OPTION_ENTRY_NULL,
    };
    guint64 size = OC_GENERATE_DEFAULT_HEXES;
    OcRecipe recipe = {.style = OC_STYLE_COMPACT, .seed = oc_setup_random_seed()};
    OcBalance balance;

    if (!oc_call_parse(call, entries, NULL, 0, 0, error) ||
        !oc_cli_read_number(hexes, "--hexes", OC_GENERATE_MIN_HEXES, OC_GENERATE_MAX_HEXES, &size,
                            error) ||
        !oc_cli_read_number(seed, "--seed", 0, G_MAXUINT64, &recipe.seed, error) ||
        !read_strong_games(strong_games, &recipe.strong_games, error) ||
        (style != NULL && !oc_island_style_parse(style, &recipe.style, error)) ||
        (symmetry != NULL && !oc_island_symmetry_parse(symmetry, &recipe.symmetry, error)))
        return OC_EXIT_BAD_INPUT;
    recipe.hexes = (guint)size;

    g_autoptr(OcMap) map =
        oc_generate_fair(&recipe, &balance, NULL, oc_cli_show_fraction, NULL, error);
    oc_cli_clear_progress();
    if (map == NULL)
        return OC_EXIT_BAD_INPUT;
    oc_cli_print_bytes(oc_map_to_bytes(map));
    if (!oc_balance_passes(&balance))
        report_duel(&balance);
    return OC_EXIT_DONE;
}
