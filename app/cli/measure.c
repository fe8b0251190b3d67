/* The commands `odds` and `simulate` give figures about battles and about whole games. */
#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "app/cli/results.h"
#include "engine/ai/odds/odds.h"
#include "engine/analysis/simulate.h"
#include "engine/rules/rule-options.h"

#define DEFAULT_GAMES 1000
#define MAX_THREADS 1024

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
        !oc_setup_apply_rules(&setup, (const char *const *)rules, NULL, error))
        return OC_EXIT_BAD_INPUT;

    OcCombatModifiers modifiers = oc_odds_no_modifiers(setup.defence_dice);
    modifiers.match_dice = (guint8)setup.match_dice;
    conquest = oc_odds_conquest(modifiers, (guint32)attackers, (guint32)defenders);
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

static void show_progress(guint64 done, guint64 total, gpointer user_data)
{
    g_autofree char *so_far = oc_format_count(done);
    g_autofree char *all = oc_format_count(total);
    g_autofree char *text = g_strdup_printf(_("Games played: %s of %s"), so_far, all);

    oc_cli_show_progress(text);
}

static void report_simulation(const OcCall *call, const OcSimulation *simulation,
                              const OcTally *tally, double seconds)
{
    OcResults results = {0};

    oc_results_take_tally(&results, tally);
    if (call->json) {
        OcJsonWriter *writer = oc_json_writer_new();

        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_cli_write_results(writer, &results, simulation->rules);
        oc_json_write_uint64(writer, "rolls", tally->rolls);
        oc_json_write_uint64(writer, "seed", simulation->seed);
        oc_json_write_double(writer, "seconds", seconds);
        oc_json_end(writer);
        oc_cli_print_json(writer);
    } else {
        g_autofree char *time = oc_format_decimal(seconds, 2);
        const char *labels[OC_MAX_PLAYERS];

        for (guint p = 0; p < OC_MAX_PLAYERS; p++)
            labels[p] = oc_level_keyword(simulation->levels[p]);
        oc_cli_print_results(&results, simulation->rules, labels);
        oc_cli_print_count(C_("results", "Rolls of the dice"), tally->rolls);
        oc_cli_print_row(C_("results", "Seconds"), time);
    }
}

/* Reads the players and the rules from the command line. */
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
            g_autofree char *levels = oc_level_list_keywords(OC_LEVEL_RANDOM);

            g_set_error(error, OC_ERROR, OC_ERROR_SETUP,
                        _("Only computer players can be simulated: %s."), levels);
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
    g_autofree char *levels = oc_level_list_keywords(OC_LEVEL_RANDOM);
    g_autofree char *players_help =
        g_strdup_printf(_("A level for each seat: %s (default: all easy)"), levels);
    const GOptionEntry entries[] = {
        {"players", 0, 0, G_OPTION_ARG_FILENAME, &players, players_help, "easy,hard"},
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
    simulation.progress = show_progress;

    start = g_get_monotonic_time();
    oc_simulate(&simulation, tally, NULL);
    oc_cli_clear_progress();
    report_simulation(call, &simulation, tally,
                      (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    return OC_EXIT_DONE;
}
