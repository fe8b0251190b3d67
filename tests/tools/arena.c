/* Plays a match between levels or sparring styles and gives each one's wins with a confidence
 * interval. The players go round the seats, and each of them meets every deal from every seat. */
#include "engine/ai/bot.h"
#include "engine/analysis/simulate.h"
#include "engine/formats/options.h"
#include "tests/tools/map-sets.h"

typedef struct {
    const char *name;
    OcLevel level; /* OC_LEVEL_HUMAN for a style */
    OcPlayStyle style;
    guint64 wins, turns;
    double seconds;
} Entrant;

typedef struct {
    guint n_entrants;
    Entrant entrants[OC_MAX_PLAYERS];
    OcTally tally;
} Arena;

static void enter(Arena *arena, const char *name)
{
    Entrant *entrant = &arena->entrants[arena->n_entrants++];
    GError *error = NULL;

    *entrant = (Entrant){.name = name};
    for (OcPlayStyle style = 1; style < OC_N_PLAY_STYLES; style++) {
        entrant->style = style;
        if (g_str_equal(name, oc_play_style_keyword(style)))
            return;
    }
    if (!oc_level_parse(name, &entrant->level, &error))
        grounds_fail(error);
}

static void play_turn(Arena *arena, Entrant *entrant, OcBotContext *context, OcState *state)
{
    const double start = grounds_seconds();
    const OcPlayer player = state->player;

    entrant->turns += state->turn > 0;
    while (state->phase != OC_PHASE_OVER && state->player == player) {
        const OcOrder order = entrant->level == OC_LEVEL_HUMAN
                                  ? oc_play_style_decide(context, state, entrant->style)
                                  : oc_bot_decide(context, state, entrant->level);

        g_assert_cmpint(oc_rules_check(context->rules, state, &order.action), ==, OC_ALLOWED);
        arena->tally.rolls += oc_order_apply(context->rules, state, &order);
    }
    entrant->seconds += grounds_seconds() - start;
}

static void play(Arena *arena, const OcRules *rules, guint64 seed, guint64 deal, guint shift)
{
    const guint n = arena->n_entrants;
    OcBotContext context;
    OcState state;

    oc_bot_context_init(&context, rules);
    oc_bot_context_seed(&context, oc_rng_new(seed, 2 * deal + 1));
    oc_rules_start(rules, &state, oc_rng_new(seed, 2 * deal).state, rules->setup.first);
    while (state.phase != OC_PHASE_OVER && state.turn <= OC_SIMULATION_TURNS)
        play_turn(arena, &arena->entrants[(state.player + shift) % n], &context, &state);
    oc_tally_count(&arena->tally, &state);
    if (state.phase == OC_PHASE_OVER)
        arena->entrants[(state.winner + shift) % n].wins++;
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

    g_print("%-12s %6.2f%%  (%.2f-%.2f)", name, 100.0 * (double)count / (double)games,
            100 * interval.low, 100 * interval.high);
}

static void print_results(const Arena *arena)
{
    const OcTally *tally = &arena->tally;

    g_print("%" G_GUINT64_FORMAT " games, median %u turns, 95%% intervals\n", tally->games,
            oc_tally_median_turns(tally));
    for (const Entrant *one = arena->entrants; one < arena->entrants + arena->n_entrants; one++) {
        print_share(one->name, one->wins, tally->games);
        g_print("  %.3f ms a turn\n", 1000 * one->seconds / (double)MAX(one->turns, 1));
    }
    print_share("unfinished", tally->unfinished, tally->games);
    for (OcVictory victory = OC_VICTORY_HOME; victory < OC_N_VICTORIES; victory++) {
        if (tally->victories[victory] > 0) {
            g_print("\nby ");
            print_share(oc_victory_keyword(victory), tally->victories[victory], tally->games);
        }
    }
    g_print("\n");
}

static GPtrArray *open_boards(const char *name)
{
    if (g_str_equal(name, "generated"))
        return grounds_generated("measuring");

    GPtrArray *boards = g_ptr_array_new_with_free_func((GDestroyNotify)oc_board_unref);
    g_ptr_array_add(boards, grounds_open(name));
    return boards;
}

int main(int argc, char **argv)
{
    int n_games = 1000;
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &n_games, "How many games to play", "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("MAP|generated PLAYER PLAYER...");
    g_autoptr(OcGameOptions) options = oc_game_options_new();
    g_autofree Arena *arena = g_new0(Arena, 1);
    GError *error = NULL;
    OcSetup setup;

    oc_game_options_set_default_seed(options, 1);
    g_option_context_set_summary(context, "A PLAYER is a level or, in the duel, a sparring style: "
                                          "rush, turtle or raider.");
    g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_add_group(context, oc_game_options_new_group(options));
    if (!g_option_context_parse(context, &argc, &argv, &error))
        grounds_fail(error);
    if (argc < 4 || argc > 2 + OC_MAX_PLAYERS || n_games < 1) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        g_printerr("%s", help);
        return 2;
    }
    for (int i = 2; i < argc; i++)
        enter(arena, argv[i]);
    if (!oc_game_options_get_setup(options, arena->n_entrants, &setup, &error))
        grounds_fail(error);

    g_autoptr(GPtrArray) boards = open_boards(argv[1]);
    for (guint64 deal = 0; arena->tally.games < (guint64)n_games; deal++) {
        g_autoptr(OcRules) rules = grounds_rules(boards->pdata[deal % boards->len], &setup);

        for (guint shift = 0; shift < count_seatings(arena); shift++)
            play(arena, rules, setup.seed, deal, shift);
    }
    print_results(arena);
    return 0;
}
