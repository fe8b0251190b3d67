/* Each position here has one right idea, which the computer players must find. */
#include "engine/ai/bot.h"
#include "engine/rules/rule-options.h"
#include "engine/rules/scoring.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"

#define TRIALS 20

/* Plays the turn with many different dice, and counts those after which the player holds a set. */
static guint count_successes(const TestTable *table, OcLevel level, const OcSet *goal)
{
    guint successes = 0;
    OcBotContext context;

    oc_bot_context_init(&context, table->rules);
    for (guint trial = 0; trial < TRIALS; trial++) {
        OcState state;

        oc_state_copy(&state, &table->state);
        state.rng = oc_rng_new(trial, 0);
        oc_bot_context_seed(&context, oc_rng_new(trial, 1));
        while (state.phase != OC_PHASE_OVER && state.player == 0) {
            const OcOrder order = oc_bot_decide(&context, &state, level);
            oc_order_apply(table->rules, &state, &order);
        }
        successes +=
            goal ? oc_rules_count_held(table->rules, &state, 0, goal) > 0 : state.winner == 0;
    }
    return successes;
}

static void assert_wins(const TestTable *table)
{
    g_assert_cmpuint(count_successes(table, OC_LEVEL_NORMAL, NULL), >=, TRIALS - 3);
    for (OcLevel level = OC_LEVEL_HARD; level < OC_N_LEVELS; level++)
        g_assert_cmpuint(count_successes(table, level, NULL), >=, TRIALS - 2);
}

static TestTable *island(guint32 reserve)
{
    OcSetup setup = oc_setup_default(2);

    setup.first = 0;

    TestTable *table = test_table_new(test_map_sample("island"), &setup);
    table->state.phase = OC_PHASE_REINFORCE;
    table->state.reserve = reserve;
    return table;
}

static void put_tokens(TestTable *table, guint n_tokens, OcPlayer owner, guint32 armies)
{
    OC_SET_FOREACH (t, &table->board->tokens, table->board->n_words) {
        if (table->state.territories[t].armies == 0 && n_tokens > 0) {
            test_table_put(table, table->board->territories[t].id, owner, armies);
            n_tokens--;
        }
    }
}

static void test_wins_by_tokens(void)
{
    g_autoptr(TestTable) table = island(28);

    assert_wins(table);
}

static void test_wins_by_home(void)
{
    g_autoptr(TestTable) table = island(26);

    put_tokens(table, 1, 1, 60);
    OC_SET_FOREACH (t, &table->board->homes[1], table->board->n_words)
        table->state.territories[t].armies = 1;
    assert_wins(table);
}

/* The opponent holds two tokens thinly and will surely take the third. */
static void test_blocks_tokens(void)
{
    g_autoptr(TestTable) table = island(10);

    put_tokens(table, 2, 1, 1);
    for (OcLevel level = OC_LEVEL_NORMAL; level < OC_N_LEVELS; level++)
        g_assert_cmpuint(count_successes(table, level, &table->board->tokens), >=, TRIALS - 1);
}

static TestTable *world(gboolean ports, guint32 reserve)
{
    OcSetup setup = oc_setup_default(3);

    setup.ports = ports;

    TestTable *table = test_table_new_world(&setup);
    table->state.phase = reserve > 0 ? OC_PHASE_REINFORCE : OC_PHASE_ATTACK;
    table->state.reserve = reserve;
    return table;
}

static void test_wins_by_ports(void)
{
    g_autoptr(TestTable) table = world(TRUE, 14);

    test_table_put(table, "stati_uniti_occidentali australia_orientale peru quebec", 0, 1);
    test_table_put(table, "europa_occidentale africa_del_sud", 0, 1);
    assert_wins(table);
}

static void test_wins_by_destroying(void)
{
    g_autoptr(TestTable) table = world(FALSE, 16);

    table->state.players[0].objective = (OcObjective){.kind = OC_OBJECTIVE_DESTROY, .target = 2};
    assert_wins(table);
}

static void test_wins_by_garrisons(void)
{
    g_autoptr(TestTable) table = world(FALSE, 4);

    table->state.players[0].objective =
        (OcObjective){.kind = OC_OBJECTIVE_TERRITORIES, .territories = 4, .armies = 2};
    test_table_put(table, "madagascar congo egitto siam", 0, 1);
    g_assert_cmpuint(count_successes(table, OC_LEVEL_EASY, NULL), ==, TRIALS);
    assert_wins(table);
}

/* Even numbers are a bad bet against three dice. */
static void test_holds_back(void)
{
    g_autoptr(TestTable) table = world(FALSE, 0);
    OcBotContext context;

    test_table_put(table, "madagascar", 0, 11);
    test_table_put(table, "africa_del_sud africa_orientale", 1, 10);
    oc_bot_context_init(&context, table->rules);
    for (OcLevel level = OC_LEVEL_EASY; level < OC_N_LEVELS; level++) {
        OcAdvice advice;

        oc_bot_advise(&context, &table->state, level, &advice);
        g_assert_cmpint(advice.action.kind, ==, OC_ACTION_PASS);
        g_assert_cmpint(advice.reason, ==, OC_REASON_HOLD_BACK);
    }
}

static void test_easy_trades_and_upgrades(void)
{
    g_autoptr(TestTable) table = world(TRUE, 1);
    OcBotContext context;

    oc_bot_context_init(&context, table->rules);
    test_table_deal(table, "siam india cina congo egitto", 0);
    g_assert_cmpint(oc_bot_decide(&context, &table->state, OC_LEVEL_EASY).action.kind, ==,
                    OC_ACTION_TRADE);
    test_table_put(table, "giappone", 0, 6);
    table->state.phase = OC_PHASE_FORTIFY;
    g_assert_cmpint(oc_bot_decide(&context, &table->state, OC_LEVEL_EASY).action.kind, ==,
                    OC_ACTION_UPGRADE);
}

static void test_hint_shows_the_way(void)
{
    g_autoptr(TestTable) table = world(FALSE, 0);
    OcAdvice advice;
    OcBotContext context;

    table->state.players[0].objective = (OcObjective){.kind = OC_OBJECTIVE_DESTROY, .target = 2};
    test_table_put(table, "madagascar", 0, 20);
    oc_bot_context_init(&context, table->rules);
    oc_bot_advise(&context, &table->state, OC_LEVEL_HARD, &advice);
    g_assert_cmpint(advice.reason, ==, OC_REASON_ATTACK_TO_WIN);
    g_assert_cmpuint(advice.n_attacks, ==, 4);
    g_assert_cmpuint(advice.attacks[3].to, ==, test_table_find(table, "argentina"));
    g_assert_cmpfloat(advice.chance, >, 0.97);

    test_table_put(table, "madagascar", 0, 6);
    oc_bot_advise(&context, &table->state, OC_LEVEL_HARD, &advice);
    g_assert_cmpint(advice.reason, ==, OC_REASON_ATTACK_TO_WIN);
    g_assert_cmpfloat_with_epsilon(
        advice.chance, (double)count_successes(table, OC_LEVEL_HARD, NULL) / TRIALS, 0.2);
}

/* No stack is large, and among three players no front is left with a single army. */
static void test_deployment_is_spread(void)
{
    for (guint game = 0; game < 9; game++) {
        const OcLevel level = OC_LEVEL_NORMAL + game % 3;
        OcSetup setup = oc_setup_default(3 + game % 2);

        setup.seed = game;

        g_autoptr(TestTable) table = test_table_new(test_map_builtin("world"), &setup);
        OcState *state = &table->state;
        OcBotContext context;

        oc_bot_context_init(&context, table->rules);
        while (state->phase == OC_PHASE_DEPLOY) {
            const OcOrder order = oc_bot_decide(&context, state, level);

            oc_order_apply(table->rules, state, &order);
        }
        for (OcTerritory t = 0; t < state->n_territories; t++) {
            g_assert_cmpuint(state->territories[t].armies, <=, level == OC_LEVEL_EXPERT ? 9 : 6);
            if (setup.n_players == 3 && oc_rules_borders_enemy(table->rules, state, t))
                g_assert_cmpuint(state->territories[t].armies, >=, 2);
        }
    }
}

/* The player has two conquests in the last turn before a likely closing roll, and few points. Their
 * only attack is a poor one, which they would not make in mid-game. */
static void test_avoids_the_closing_roll(void)
{
    OcSetup setup = oc_setup_default(3);

    setup.goal = OC_GOAL_TOURNAMENT;
    setup.rounds = 5;

    g_autoptr(TestTable) table = test_table_new_world(&setup);
    OcState *state = &table->state;
    OcBotContext context;
    OcAdvice advice;

    state->turn = 20;
    state->players[0].objective = (OcObjective){.kind = OC_OBJECTIVE_HOLD};
    state->closing.seat = 2;
    state->closing.threshold = OC_LAST_THRESHOLD;
    state->conquered = OC_CONQUESTS_TO_FORFEIT - 1;
    test_table_put(table, "alaska alberta ontario quebec groenlandia islanda scandinavia", 2, 3);
    test_table_put(table, "siam india cina medio_oriente mongolia indonesia nuova_guinea", 0, 3);
    test_table_put(table, "australia_occidentale australia_orientale", 0, 1);
    test_table_put(table, "urali siberia cita kamchatka giappone afghanistan ucraina", 1, 6);
    test_table_put(table, "europa_meridionale egitto", 1, 6);
    test_table_put(table, "africa_del_sud africa_orientale", 1, 3);
    test_table_put(table, "madagascar", 0, 5);
    g_assert_true(oc_closing_next_conquest_forfeits(table->rules, state));
    oc_bot_context_init(&context, table->rules);
    for (OcLevel level = OC_LEVEL_HARD; level < OC_N_LEVELS; level++) {
        oc_bot_advise(&context, state, level, &advice);
        g_assert_cmpint(advice.action.kind, ==, OC_ACTION_ATTACK);
        g_assert_cmpint(advice.reason, ==, OC_REASON_ATTACK_TO_PLAY_ON);
    }
}

static guint32 suggest_after_conquest(TestTable *table, const char *from, const char *to)
{
    test_table_put(table, from, 0, 12);
    oc_rules_suppose_conquest(table->rules, &table->state, test_table_find(table, from),
                              test_table_find(table, to), OC_MAX_DICE);
    return oc_suggest_move_in(table->rules, &table->state);
}

static void test_move_in_leaves_a_guard(void)
{
    g_autoptr(TestTable) table = world(TRUE, 0);

    test_table_put(table, "africa_orientale", 0, 1);
    g_assert_cmpuint(suggest_after_conquest(table, "madagascar", "africa_del_sud"), ==, 11);
    test_table_put(table, "africa_orientale", 1, 6);
    g_assert_cmpuint(suggest_after_conquest(table, "madagascar", "africa_del_sud"), ==, 8);
    test_table_put(table, "kamchatka stati_uniti_occidentali", 0, 1);
    g_assert_cmpuint(suggest_after_conquest(table, "giappone", "mongolia"), ==, 9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tactics/wins-by-tokens", test_wins_by_tokens);
    g_test_add_func("/tactics/wins-by-home", test_wins_by_home);
    g_test_add_func("/tactics/blocks-tokens", test_blocks_tokens);
    g_test_add_func("/tactics/wins-by-ports", test_wins_by_ports);
    g_test_add_func("/tactics/wins-by-destroying", test_wins_by_destroying);
    g_test_add_func("/tactics/wins-by-garrisons", test_wins_by_garrisons);
    g_test_add_func("/tactics/holds-back", test_holds_back);
    g_test_add_func("/tactics/easy-trades-and-upgrades", test_easy_trades_and_upgrades);
    g_test_add_func("/tactics/hint-shows-the-way", test_hint_shows_the_way);
    g_test_add_func("/tactics/deployment-is-spread", test_deployment_is_spread);
    g_test_add_func("/tactics/avoids-the-closing-roll", test_avoids_the_closing_roll);
    g_test_add_func("/tactics/move-in-leaves-a-guard", test_move_in_leaves_a_guard);
    return g_test_run();
}
