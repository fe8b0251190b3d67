/* This benchmark measures the engine's speed beside a bare loop of dice. It ends with a signature
 * that changes whenever the rules or the players behave differently. Every figure but that of the
 * threads is in processor time. */
#include "engine/ai/bot.h"
#include "engine/ai/odds/odds.h"
#include "engine/analysis/simulate.h"
#include "engine/formats/builtin.h"
#include "engine/mapgen/generate.h"
#include "tests/support/maps.h"
#include "tests/tools/map-sets.h"

/* Each figure is the best of several runs, as other programs can only slow one down. */
#define RUNS 5
#define BARE_ROLLS 10000000

static void order_pair(guint *high, guint *low)
{
    const guint larger = MAX(*high, *low);

    *low = MIN(*high, *low);
    *high = larger;
}

static inline void roll_three(OcRng *rng, guint dice[3])
{
    for (guint i = 0; i < 3; i++)
        dice[i] = oc_rng_below(rng, 6);
    order_pair(&dice[0], &dice[1]);
    order_pair(&dice[1], &dice[2]);
    order_pair(&dice[0], &dice[1]);
}

static double bare_rolls_a_second(void)
{
    const double start = tool_seconds();
    OcRng rng = oc_rng_new(1, 0);
    guint wins = 0;

    for (guint roll = 0; roll < BARE_ROLLS; roll++) {
        guint attack[3];
        guint defence[3];

        roll_three(&rng, attack);
        roll_three(&rng, defence);
        wins += (attack[0] > defence[0]) + (attack[1] > defence[1]) + (attack[2] > defence[2]);
    }
    g_assert_cmpuint(wins, >, BARE_ROLLS);
    return BARE_ROLLS / (tool_seconds() - start);
}

static OcRules *rules_for(OcMap *map, guint n_players)
{
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    const OcSetup setup = oc_setup_default(n_players);

    oc_map_unref(map);
    return map_set_rules(board, &setup);
}

static OcTally simulate(const OcRules *rules, OcLevel level, guint64 n_games, guint n_threads)
{
    const OcSimulation simulation = {.rules = rules,
                                     .levels = {level, level, level, level},
                                     .seed = 1,
                                     .n_games = n_games,
                                     .n_threads = n_threads};
    OcTally tally = {0};

    oc_simulate(&simulation, &tally, NULL);
    return tally;
}

static void measure_games(const OcRules *world, const OcRules *duel)
{
    double bare = 0;
    double rolls = 0;
    double duels = 0;

    for (guint run = 0; run < RUNS; run++) {
        const double baseline = bare_rolls_a_second();
        const double start = tool_seconds();
        const double rolled = (double)simulate(world, OC_LEVEL_EASY, 8000, 1).rolls;
        const double middle = tool_seconds();
        const double played = (double)simulate(duel, OC_LEVEL_EASY, 20000, 1).games;
        const double end = tool_seconds();

        bare = MAX(bare, baseline);
        rolls = MAX(rolls, rolled / (middle - start));
        duels = MAX(duels, played / (end - middle));
    }
    g_print("bare loop, 3 dice against 3      %8.1f million rolls a second\n", bare / 1e6);
    g_print(
        "world, four easy players         %8.1f million rolls a second: %.3f of the bare loop\n",
        rolls / 1e6, rolls / bare);
    g_print("duels of easy players, 32 hexes  %8.0f games a second\n", duels);
}

static void measure_threads(const OcRules *world)
{
    gint64 times[] = {G_MAXINT64, G_MAXINT64};

    for (guint run = 0; run < 2 * RUNS; run++) {
        const gint64 start = g_get_monotonic_time();

        simulate(world, OC_LEVEL_EASY, 8000, 1 + run % 2);

        const gint64 time = g_get_monotonic_time() - start;
        times[run % 2] = MIN(times[run % 2], time);
    }
    g_print("two threads against one          %8.2f times as fast\n",
            (double)times[0] / (double)times[1]);
}

/* Returns the time that `easy` takes to decide and apply an action. Each roll counts as one. */
static double nanoseconds_an_action(const OcRules *rules)
{
    g_autofree OcBotContext *context = g_new(OcBotContext, 1);
    double best = G_MAXDOUBLE;

    oc_bot_context_init(context, rules);
    for (guint run = 0; run < RUNS; run++) {
        const double start = tool_seconds();
        guint n_actions = 0;

        for (guint game = 0; n_actions < 300000; game++) {
            OcState state;

            oc_rules_start(rules, &state, game, OC_NOBODY);
            oc_bot_context_seed(context, oc_rng_new(game, 1));
            while (state.phase != OC_PHASE_OVER && state.turn <= OC_SIMULATION_TURNS) {
                const OcOrder order = oc_bot_decide(context, &state, OC_LEVEL_EASY);
                const guint rolls = oc_order_apply(rules, &state, &order);

                n_actions += MAX(rolls, 1);
            }
        }

        const double time = (tool_seconds() - start) * 1e9 / n_actions;
        best = MIN(best, time);
    }
    return best;
}

static void measure_growth(const char *game, const OcRules *usual, const OcRules *large)
{
    const double small = nanoseconds_an_action(usual);
    const double big = nanoseconds_an_action(large);

    g_print("%-7s action, map 10 times as large %4.1f times the cost: %.0f and %.0f ns\n", game,
            big / small, small, big);
}

/* Returns the seconds of the longest turn that a level plays in the first seat, against `easy`. It
 * is asked for every action separately, as the window and `hint` do. */
static double longest_turn(const OcMap *map, OcLevel level, guint n_games)
{
    OcSetup setup = oc_setup_default(map->mode == OC_MODE_DUEL ? 2 : 4);
    double longest = 0;

    for (setup.seed = 0; setup.seed < n_games; setup.seed++) {
        g_autoptr(OcGame) game = oc_game_new(map, &setup, NULL);
        double turn = 0;

        while (oc_game_get_phase(game) != OC_PHASE_OVER && oc_game_get_state(game)->round <= 100) {
            const gboolean timed = oc_game_get_player(game) == 0;
            const double start = tool_seconds();
            const OcAdvice advice = oc_player_advise(game, timed ? level : OC_LEVEL_EASY);

            turn = timed ? turn + tool_seconds() - start : 0;
            longest = MAX(longest, turn);
            oc_game_act(game, &advice.action);
        }
    }
    return longest;
}

static void measure_turns(OcLevel level, OcRng rng)
{
    g_autoptr(OcMap) duel =
        oc_generate_unchecked(&(OcRecipe){OC_MAX_DUEL_HEXES, OC_STYLE_COMPACT, 1});
    g_autoptr(OcMap) classic = test_map_random_classic(&rng, OC_MAX_CLASSIC_TERRITORIES);
    double longest = 0;

    for (const char *const *id = oc_builtin_map_ids(); *id; id++) {
        const double turn = longest_turn(oc_builtin_map(*id), level, 4);
        longest = MAX(longest, turn);
    }
    g_print("longest turn of %s\n", oc_level_keyword(level));
    g_print("  built-in maps                  %8.3f s\n", longest);
    g_print("  500 hexes                      %8.3f s\n", longest_turn(duel, level, 2));
    g_print("  500 territories                %8.3f s\n", longest_turn(classic, level, 1));
}

static void measure_odds(void)
{
    const double start = tool_seconds();
    const double chance = oc_odds_conquest(oc_odds_no_modifiers(3), OC_MAX_ARMIES, 584750);

    g_print("odds of the largest close battle %8.1f ms, for %.4f\n", (tool_seconds() - start) * 1e3,
            chance);
}

/* The signature is the number of rolls in a few duels and games on the world, for each level. */
static void print_signature(const OcRules *world, const OcRules *duel)
{
    static const guint n_games[] = {
        [OC_POLICY_RANDOM] = 20, [OC_POLICY_HEURISTIC] = 1000, [OC_POLICY_SEARCH] = 4};

    g_print("signature                       ");
    for (OcLevel level = OC_LEVEL_RANDOM; level < OC_N_LEVELS; level++) {
        const guint games = n_games[oc_level_info(level)->policy];

        g_print(" %s %" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, oc_level_keyword(level),
                simulate(duel, level, games, 1).rolls, simulate(world, level, games, 1).rolls);
    }
    g_print("\n");
}

/* With any argument it measures whole games alone, which is quick. */
int main(int argc, char **argv)
{
    OcRng rng = oc_rng_new(1, 0);
    g_autoptr(OcRules) world = rules_for(test_map_builtin("world"), 4);
    g_autoptr(GPtrArray) boards = map_set_load(MAP_SET_MEASURING, OC_MODE_DUEL);
    g_autoptr(OcRules) duel = rules_for(oc_map_ref(((OcBoard *)boards->pdata[0])->map), 2);
    g_autoptr(OcRules) large_duel =
        rules_for(oc_generate_unchecked(&(OcRecipe){320, OC_STYLE_COMPACT, 1}), 2);
    g_autoptr(OcRules) large_world = rules_for(test_map_random_classic(&rng, 420), 4);

    measure_games(world, duel);
    if (argc == 1) {
        measure_threads(world);
        measure_growth("duel", duel, large_duel);
        measure_growth("classic", world, large_world);
        measure_odds();
        measure_turns(OC_LEVEL_HARD, rng);
        measure_turns(OC_LEVEL_BEST, rng);
    }
    print_signature(world, duel);
    return 0;
}
