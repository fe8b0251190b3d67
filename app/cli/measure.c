/* The commands that give figures: odds, simulate and balance. */
#include <stdio.h>
#include <unistd.h>

#include "app/cli/command.h"
#include "engine/ai/odds/odds.h"
#include "engine/analysis/balance-report.h"
#include "engine/analysis/simulate.h"

#define DEFAULT_GAMES 1000
#define MAX_THREADS 1024
#define CLEAR_LINE "\r\033[K"

OcExit oc_command_odds(OcCall *call, GError **error)
{
    g_auto(GStrv) rules = NULL;
    const GOptionEntry entries[] = {
        {"rule", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rules,
         N_("A house rule, such as defence-dice=2"), N_("KEY=VALUE")},
        G_OPTION_ENTRY_NULL,
    };
    OcSetup setup = oc_setup_default(2);
    guint64 attackers, defenders;
    double conquest;

    if (!oc_call_parse(call, entries, NULL, 2, 2, error) ||
        !oc_parse_number(call->operands[0], _("ATTACKERS"), 0, OC_MAX_ARMIES, &attackers, error) ||
        !oc_parse_number(call->operands[1], _("DEFENDERS"), 0, OC_MAX_ARMIES, &defenders, error) ||
        !oc_parse_rules(rules, &setup, error))
        return OC_EXIT_BAD_INPUT;
    conquest = oc_odds_conquest(oc_odds_no_modifiers(setup.defence_dice), (guint32)attackers,
                                (guint32)defenders);
    if (call->json) {
        OcJsonWriter *writer = oc_json_writer_new();

        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_double(writer, "conquest", conquest);
        oc_json_end(writer);
        oc_cli_print_json(writer);
    } else {
        g_autofree char *percent = oc_format_percent(conquest, 2);

        g_print(_("Chance of conquest: %s\n"), percent);
    }
    return OC_EXIT_DONE;
}

/* What simulate and balance both report. */
typedef struct {
    guint n_players;
    const char *labels[OC_MAX_PLAYERS];
    guint64 games, unfinished, first_player_wins;
    guint64 wins[OC_MAX_PLAYERS];
    guint64 victories[OC_N_VICTORIES];
    guint possible; /* a bit for each OcVictory that is listed even if no game ended so */
    guint median_turns;
} Results;

static guint possible_victories(OcMode mode, OcGoal goal, gboolean ports)
{
    static const guint by_goal[] = {
        [OC_GOAL_OBJECTIVES] = 1U << OC_VICTORY_OBJECTIVE,
        [OC_GOAL_WORLD] = 1U << OC_VICTORY_WORLD,
        [OC_GOAL_POINTS] = 1U << OC_VICTORY_POINTS,
        [OC_GOAL_TOURNAMENT] = 1U << OC_VICTORY_OBJECTIVE | 1U << OC_VICTORY_POINTS,
    };

    if (mode == OC_MODE_DUEL)
        return 1U << OC_VICTORY_HOME | 1U << OC_VICTORY_TOKENS;
    return by_goal[goal] | (ports ? 1U << OC_VICTORY_PORTS : 0);
}

static gboolean is_listed(const Results *results, int victory)
{
    return results->victories[victory] > 0 || (results->possible >> victory & 1) != 0;
}

/* Begins the object, and leaves it open for more. */
static OcJsonWriter *write_results(const Results *results)
{
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_uint64(writer, "games", results->games);
    oc_json_begin_array(writer, "wins", OC_JSON_INLINE);
    for (guint p = 0; p < results->n_players; p++)
        oc_json_write_uint64(writer, NULL, results->wins[p]);
    oc_json_end(writer);
    oc_json_write_uint64(writer, "unfinished", results->unfinished);
    oc_json_write_uint64(writer, "first_player_wins", results->first_player_wins);
    oc_json_begin_object(writer, "victories", OC_JSON_INLINE);
    for (int v = OC_VICTORY_NONE + 1; v < OC_N_VICTORIES; v++)
        if (is_listed(results, v))
            oc_json_write_uint64(writer, oc_victory_keyword((OcVictory)v), results->victories[v]);
    oc_json_end(writer);
    oc_json_write_int(writer, "median_turns", results->median_turns);
    return writer;
}

static void print_count(const char *label, guint64 count)
{
    g_autofree char *value = oc_format_count(count);

    oc_cli_print_row(label, value);
}

static void print_share(const char *label, guint64 count, guint64 games)
{
    const OcInterval interval = oc_share_interval(count, games);
    g_autofree char *indented = g_strconcat("  ", label, NULL);
    g_autofree char *share = oc_format_percent((double)count / (double)games, 1);
    g_autofree char *margin = oc_format_decimal(50 * (interval.high - interval.low), 1);
    g_autofree char *value = g_strdup_printf("%6s ± %s", share, margin);

    oc_cli_print_row(indented, value);
}

static void print_results(const Results *results)
{
    print_count(C_("results", "Games"), results->games);
    g_print("%s\n", C_("results", "Wins, with margins of error"));
    for (guint p = 0; p < results->n_players; p++) {
        g_autofree char *label = g_strdup_printf(_("Player %u (%s)"), p, results->labels[p]);

        print_share(label, results->wins[p], results->games);
    }
    print_share(C_("results", "Whoever starts"), results->first_player_wins, results->games);
    g_print("%s\n", C_("results", "How games end"));
    for (int v = OC_VICTORY_NONE + 1; v < OC_N_VICTORIES; v++)
        if (is_listed(results, v))
            print_share(oc_balance_ending_name((OcVictory)v), results->victories[v],
                        results->games);
    if (results->unfinished > 0)
        print_share(C_("results", "Unfinished"), results->unfinished, results->games);
    print_count(C_("results", "Median length in turns"), results->median_turns);
}

static void show_progress(guint64 done, guint64 total, gpointer user_data)
{
    g_autofree char *so_far = oc_format_count(done);
    g_autofree char *all = oc_format_count(total);

    fputs(CLEAR_LINE, stderr);
    g_printerr(_("Games played: %s of %s"), so_far, all);
}

static void report_simulation(const OcCall *call, const OcSimulation *simulation,
                              const OcTally *tally, double seconds)
{
    const OcSetup *setup = &simulation->rules->setup;
    Results results = {
        .n_players = setup->n_players,
        .games = tally->games,
        .unfinished = tally->unfinished,
        .first_player_wins = tally->first_player_wins,
        .possible = possible_victories(simulation->rules->board->mode, setup->goal, setup->ports),
        .median_turns = oc_tally_median_turns(tally),
    };

    memcpy(results.wins, tally->wins, sizeof results.wins);
    memcpy(results.victories, tally->victories, sizeof results.victories);
    for (guint p = 0; p < setup->n_players; p++)
        results.labels[p] = oc_level_keyword(simulation->levels[p]);
    if (call->json) {
        OcJsonWriter *writer = write_results(&results);

        oc_json_write_uint64(writer, "rolls", tally->rolls);
        oc_json_write_uint64(writer, "seed", simulation->seed);
        oc_json_write_double(writer, "seconds", seconds);
        oc_json_end(writer);
        oc_cli_print_json(writer);
    } else {
        g_autofree char *time = oc_format_decimal(seconds, 2);

        print_results(&results);
        print_count(C_("results", "Rolls of the dice"), tally->rolls);
        oc_cli_print_row(C_("results", "Seconds"), time);
    }
}

/* Settles who plays, and by which rules. */
static OcRules *prepare(const char *map, const char *players, OcGameOptions *options,
                        OcSimulation *simulation, GError **error)
{
    g_autoptr(OcBoard) board = NULL;
    guint n_players = 0;
    OcSetup setup;

    if (players != NULL && !oc_parse_players(players, simulation->levels, &n_players, error))
        return NULL;
    for (guint p = 0; p < OC_MAX_PLAYERS; p++) {
        if (p >= n_players) {
            simulation->levels[p] = OC_LEVEL_EASY;
        } else if (simulation->levels[p] == OC_LEVEL_HUMAN) {
            g_set_error_literal(error, OC_ERROR, OC_ERROR_SETUP,
                                _("Only computer players can be simulated: random, easy, normal "
                                  "or hard."));
            return NULL;
        }
    }
    board = oc_cli_open_board(map, error);
    if (board == NULL ||
        !oc_game_options_get_map_setup(options, board->map,
                                       n_players > 0 ? n_players : oc_cli_default_seats(board->map),
                                       &setup, error))
        return NULL;
    oc_cli_note_idle_rules(&setup, board->mode);
    simulation->seed = setup.seed;
    return oc_rules_new(board, &setup, error);
}

OcExit oc_command_simulate(OcCall *call, GError **error)
{
    g_autofree char *players = NULL;
    g_autofree char *games = NULL;
    g_autofree char *threads = NULL;
    const GOptionEntry entries[] = {
        {"players", 0, 0, G_OPTION_ARG_FILENAME, &players,
         N_("random, easy, normal or hard for each seat (default: all easy)"), "easy,hard"},
        {"games", 0, 0, G_OPTION_ARG_FILENAME, &games, N_("How many games (default: 1000)"), "N"},
        {"threads", 0, 0, G_OPTION_ARG_FILENAME, &threads,
         N_("How many threads (default: one for each core)"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(OcGameOptions) options = oc_game_options_new();
    g_autoptr(OcRules) rules = NULL;
    g_autofree OcTally *tally = g_new0(OcTally, 1);
    OcSimulation simulation = {.n_games = DEFAULT_GAMES};
    guint64 n_threads = 0;
    gint64 start;

    oc_game_options_set_default_seed(options, OC_CLI_MEASURING_SEED);
    if (!oc_call_parse(call, entries, options, 1, 1, error) ||
        !oc_cli_read_number(games, "--games", 1, OC_CLI_MAX_GAMES, &simulation.n_games, error) ||
        !oc_cli_read_number(threads, "--threads", 1, MAX_THREADS, &n_threads, error))
        return OC_EXIT_BAD_INPUT;
    simulation.rules = rules = prepare(call->operands[0], players, options, &simulation, error);
    if (rules == NULL)
        return oc_cli_status(error);
    simulation.n_threads = (guint)n_threads;
    simulation.progress = isatty(STDERR_FILENO) ? show_progress : NULL;

    start = g_get_monotonic_time();
    oc_simulate(&simulation, tally, NULL);
    if (simulation.progress != NULL)
        fputs(CLEAR_LINE, stderr);
    report_simulation(call, &simulation, tally,
                      (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    return OC_EXIT_DONE;
}

static void print_balance_json(const Results *results, const OcBalance *balance,
                               const OcBoard *board, const GArray *warnings)
{
    OcJsonWriter *writer = write_results(results);

    oc_json_begin_array(writer, "margins", OC_JSON_INLINE);
    for (guint p = 0; p < balance->n_players; p++)
        oc_json_write_double(writer, NULL, oc_balance_share(balance, balance->wins[p]).margin);
    oc_json_end(writer);
    oc_json_write_int(writer, "quick_games", balance->quick_games);
    oc_json_write_boolean(writer, "passes", oc_balance_passes(balance));
    oc_json_begin_array(writer, "warnings", OC_JSON_INLINE);
    for (guint i = 0; i < warnings->len; i++) {
        const OcWarning *warning = &g_array_index(warnings, OcWarning, i);

        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "code", oc_warning_keyword(warning->code));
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

    for (guint i = 0; i < MIN(5, board->n_territories); i++) {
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

static void report_balance(const OcCall *call, const OcBalance *balance, const OcBoard *board)
{
    g_autoptr(GArray) warnings = oc_balance_warnings(balance);
    Results results = {
        .n_players = balance->n_players,
        .games = balance->games,
        .unfinished = balance->unfinished,
        .first_player_wins = balance->first_player_wins,
        .possible = possible_victories(balance->mode, OC_GOAL_DEFAULT, balance->ports),
        .median_turns = balance->median_turns,
    };

    for (guint p = 0; p < balance->n_players; p++) {
        results.wins[p] = balance->wins[p];
        results.labels[p] = oc_colour_name((OcColour)p);
    }
    for (guint v = 0; v < OC_N_VICTORIES; v++)
        results.victories[v] = balance->victories[v];
    if (call->json) {
        print_balance_json(&results, balance, board, warnings);
        return;
    }
    print_results(&results);
    print_count(C_("results", "Games over too soon"), balance->quick_games);
    print_hottest(balance, board);
    g_print("\n%s\n", oc_balance_passes(balance) ? _("The map passes the check by play.")
                                                 : _("The map fails the check by play."));
    for (guint i = 0; i < warnings->len; i++)
        g_print("%s\n", g_array_index(warnings, OcWarning, i).message);
}

OcExit oc_command_balance(OcCall *call, GError **error)
{
    g_autofree char *games = NULL;
    g_autofree char *seed = NULL;
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_FILENAME, &games, N_("How many games (default: 10000)"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_("The seed of the dice and the deal"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    guint64 n_games = OC_BALANCE_FULL_GAMES;
    guint64 seed_number = OC_CLI_MEASURING_SEED;
    g_autoptr(OcBoard) board = NULL;
    OcBalance balance;

    if (!oc_call_parse(call, entries, NULL, 1, 1, error) ||
        !oc_cli_read_number(games, "--games", 1, OC_CLI_MAX_GAMES, &n_games, error) ||
        !oc_cli_read_number(seed, "--seed", 0, G_MAXUINT64, &seed_number, error))
        return OC_EXIT_BAD_INPUT;
    board = oc_cli_open_board(call->operands[0], error);
    if (board == NULL ||
        !oc_balance_measure(board, (guint)n_games, seed_number, &balance, NULL, error))
        return oc_cli_status(error);
    report_balance(call, &balance, board);
    return OC_EXIT_DONE;
}
