/* The arena plays a match between computer players, and gives each one's wins with a confidence
 * interval. The players go round the seats, so that each of them meets every deal from every seat.
 */
#include "engine/analysis/simulate.h"
#include "engine/formats/options.h"
#include "tests/tools/entrant.h"
#include "tests/tools/map-sets.h"
#include "tests/tools/other-build.h"

typedef struct {
    char *other_program; /* It is NULL if no other build plays. */
    guint n_entrants;
    Entrant entrants[OC_MAX_PLAYERS];
    OcBotContext context;
    OcTally tally;
    guint64 first_round_wins;
} Arena;

/* The other build must hear of each roll, so a battle is played out one attack at a time. */
static void apply_in_step(const OcRules *rules, OcState *state, OcOrder order, OtherBuild *other)
{
    OcAction *action = &order.action;

    for (;;) {
        oc_rules_apply(rules, state, action, NULL);
        other_build_tell(other, action);
        if (action->kind != OC_ACTION_ATTACK || state->phase != OC_PHASE_ATTACK ||
            state->territories[action->from].armies <= order.stop ||
            !oc_rules_can_attack(rules, state, action->from, action->to))
            return;
        action->count = oc_rules_max_dice(rules, state, action->from, action->to);
    }
}

static void play_turn(Arena *arena, Entrant *entrant, OcState *state, OtherBuild *other)
{
    const OcRules *rules = arena->context.rules;
    const double start = tool_seconds();
    const OcPlayer player = state->player;

    entrant->turns += state->turn > 0;
    while (state->phase != OC_PHASE_OVER && state->player == player) {
        const OcOrder order =
            entrant->other_level
                ? (OcOrder){other_build_ask(other, entrant->other_level), G_MAXUINT32}
                : entrant_decide(entrant, &arena->context, state);

        g_assert_cmpint(oc_rules_check(rules, state, &order.action), ==, OC_ALLOWED);
        if (other)
            apply_in_step(rules, state, order, other);
        else
            oc_order_apply(rules, state, &order);
    }
    entrant->seconds += tool_seconds() - start;
}

static void play(Arena *arena, guint64 seed, guint64 deal, guint shift)
{
    const OcRules *rules = arena->context.rules;
    const guint n = arena->n_entrants;
    const guint64 game_seed = oc_rng_new(seed, 2 * deal).state >> 12;
    g_autoptr(OtherBuild) other =
        arena->other_program ? other_build_start(arena->other_program, rules, game_seed) : NULL;
    OcState state;

    oc_bot_context_seed(&arena->context, oc_rng_new(seed, 2 * deal + 1));
    oc_rules_start(rules, &state, game_seed, rules->setup.first);
    while (state.phase != OC_PHASE_OVER && state.turn <= OC_SIMULATION_TURNS)
        play_turn(arena, &arena->entrants[(state.player + shift) % n], &state, other);
    oc_tally_count(&arena->tally, &state);
    if (state.phase != OC_PHASE_OVER)
        return;
    arena->entrants[(state.winner + shift) % n].wins++;
    arena->first_round_wins += state.round == 1;
    if (other)
        other_build_check_winner(other, state.winner);
}

/* Among equals, going round the seats would only count one game several times. */
static guint count_seatings(const Arena *arena)
{
    for (guint i = 1; i < arena->n_entrants; i++)
        if (!g_str_equal(arena->entrants[i].name, arena->entrants[0].name))
            return arena->n_entrants;
    return 1;
}

static void print_share(const char *name, guint64 count, guint64 games)
{
    const OcInterval interval = oc_share_interval(count, games);

    g_print("%-16s %6.2f%%  (%.2f-%.2f)", name, 100.0 * (double)count / (double)games,
            100 * interval.low, 100 * interval.high);
}

static void print_results(const Arena *arena)
{
    const OcTally *tally = &arena->tally;

    g_print("%" G_GUINT64_FORMAT " games, median %u turns, 95%% intervals\n", tally->games,
            oc_tally_median_turns(tally));
    for (const Entrant *one = arena->entrants; one < arena->entrants + arena->n_entrants; one++) {
        print_share(one->name, one->wins, tally->games);
        if (!arena->other_program)
            g_print("  %.3f ms a turn", 1000 * one->seconds / (double)MAX(one->turns, 1));
        g_print("\n");
    }
    print_share("unfinished", tally->unfinished, tally->games);
    g_print("\n");
    print_share("won in round 1", arena->first_round_wins, tally->games);
    for (OcVictory victory = OC_VICTORY_HOME; victory < OC_N_VICTORIES; victory++) {
        if (tally->victories[victory] > 0) {
            g_print("\nby ");
            print_share(oc_victory_keyword(victory), tally->victories[victory], tally->games);
        }
    }
    g_print("\n");
}

/* The first release cannot read a map with dead ends, so those are left out when another plays. */
static GPtrArray *open_boards(const char *name, gboolean for_other_build)
{
    const gboolean duel = g_str_equal(name, "generated");

    if (!duel && !g_str_equal(name, "random-worlds")) {
        GPtrArray *boards = g_ptr_array_new_with_free_func((GDestroyNotify)oc_board_unref);

        g_ptr_array_add(boards, map_set_open(name));
        return boards;
    }

    GPtrArray *boards = map_set_load(MAP_SET_MEASURING, duel ? OC_MODE_DUEL : OC_MODE_CLASSIC);

    for (guint i = boards->len; for_other_build && i-- > 0;)
        if (((const OcBoard *)boards->pdata[i])->map->dead_ends)
            g_ptr_array_remove_index(boards, i);
    return boards;
}

static void play_match(Arena *arena, const char *map, OcGameOptions *options, guint64 n_games)
{
    g_autoptr(GPtrArray) boards = open_boards(map, arena->other_program != NULL);

    for (guint64 deal = 0; arena->tally.games < n_games; deal++) {
        const OcBoard *board = boards->pdata[deal % boards->len];
        GError *error = NULL;
        OcSetup setup;

        if (!oc_game_options_get_map_setup(options, board->map, arena->n_entrants, &setup, &error))
            tool_fail(error);

        g_autoptr(OcRules) rules = map_set_rules(board, &setup);

        oc_bot_context_init(&arena->context, rules);
        for (guint shift = 0; shift < count_seatings(arena); shift++)
            play(arena, setup.seed, deal, shift);
    }
}

int main(int argc, char **argv)
{
    g_autofree Arena *arena = g_new0(Arena, 1);
    int n_games = 1000;
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &n_games, "How many games to play", "N"},
        {"other", 0, 0, G_OPTION_ARG_FILENAME, &arena->other_program,
         "The oceano-cli of another build", "PROGRAM"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context =
        g_option_context_new("MAP|generated|random-worlds PLAYER PLAYER...");
    g_autoptr(OcGameOptions) options = oc_game_options_new();
    GError *error = NULL;

    oc_game_options_set_default_seed(options, 1);
    g_option_context_set_summary(context, "A PLAYER is a level, a playing style, other:LEVEL, or "
                                          "LEVEL:LIMIT=N,network=FILE.");
    g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_add_group(context, oc_game_options_new_group(options));
    if (!g_option_context_parse(context, &argc, &argv, &error))
        tool_fail(error);

    gboolean usable = argc >= 4 && argc <= 2 + OC_MAX_PLAYERS && n_games >= 1;

    for (int i = 2; usable && i < argc; i++) {
        entrant_init(&arena->entrants[arena->n_entrants], argv[i]);
        usable = !arena->entrants[arena->n_entrants++].other_level || arena->other_program;
    }
    if (usable) {
        play_match(arena, argv[1], options, (guint64)n_games);
        print_results(arena);
    } else {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);

        g_printerr("%s", help);
    }
    for (guint i = 0; i < arena->n_entrants; i++)
        entrant_clear(&arena->entrants[i]);
    g_free(arena->other_program);
    return usable ? 0 : 2;
}
