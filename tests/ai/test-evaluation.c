/* These tests cover the networks, their files, and the influence map that feeds them. */
#include "engine/ai/bot.h"
#include "engine/ai/search/search.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"
#include "tests/tools/random-world.h"

typedef void (*CheckFunc)(const OcBotContext *context, OcEvaluator *evaluator,
                          const OcExpectedState *expected);

/* Plays games of both kinds, and checks each position with an evaluator that has seen those before.
 */
static void check_positions(CheckFunc check)
{
    OcRng rng = oc_rng_new(5, 0);

    for (guint game = 0; game < 12; game++) {
        const gboolean duel = game % 2 == 0;
        OcSetup setup = oc_setup_default(duel ? 2 : 3 + game % 4);

        setup.seed = game;
        setup.ports = !duel;

        g_autoptr(TestTable) table = test_table_new(
            duel ? test_map_random_duel(&rng, 30 + 6 * game) : random_world_new(&rng), &setup);
        OcState *state = &table->state;
        OcBotContext context;
        OcEvaluator evaluator;
        OcExpectedState expected;

        oc_bot_context_init(&context, table->rules);
        oc_bot_context_seed(&context, rng);
        oc_evaluator_init(&evaluator, &context,
                          oc_search_options(table->rules, OC_LEVEL_HARD).network, state);
        while (state->phase != OC_PHASE_OVER && state->turn < 30) {
            const OcOrder order = oc_bot_decide(
                &context, state, oc_rng_below(&rng, 4) ? OC_LEVEL_EASY : OC_LEVEL_RANDOM);

            oc_expected_state_init(&expected, state);
            expected.parts[oc_rng_below(&rng, state->n_territories)] = 3;
            if (state->phase != OC_PHASE_OCCUPY)
                check(&context, &evaluator, &expected);
            oc_order_apply(table->rules, state, &order);
        }
    }
}

static void check_kernels(const OcBotContext *context, OcEvaluator *evaluator,
                          const OcExpectedState *expected)
{
    float portable[OC_MAX_PLAYERS];
    float sum = 0;

    evaluator->kernel = oc_network_kernel(OC_KERNEL_PORTABLE);
    oc_evaluate_chances(evaluator, expected, portable);
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        sum += portable[p];
    g_assert_cmpfloat_with_epsilon(sum, 1, 1e-5);
    for (OcKernel kernel = 0; kernel < OC_N_KERNELS; kernel++) {
        float chances[OC_MAX_PLAYERS];

        evaluator->kernel = oc_network_kernel(kernel);
        if (evaluator->kernel) {
            oc_evaluate_chances(evaluator, expected, chances);
            for (guint p = 0; p < OC_MAX_PLAYERS; p++)
                g_assert_cmpfloat(chances[p], ==, portable[p]);
        }
    }
}

static void test_kernels_agree(void)
{
    check_positions(check_kernels);
}

static void check_against_fresh_map(const OcBotContext *context, OcEvaluator *evaluator,
                                    const OcExpectedState *expected)
{
    const gsize size = expected->state.n_territories * sizeof(OcSimd);
    OcInfluenceMap fresh;

    oc_influence_map_init(&fresh, context, &expected->state, OC_INFLUENCE_NEXT_TURN);
    oc_influence_map_measure(&fresh, expected);
    oc_influence_map_measure(&evaluator->survey.influence, expected);
    g_assert_cmpmem(evaluator->survey.influence.forces, size, fresh.forces, size);
}

static void test_influence_has_no_memory(void)
{
    check_positions(check_against_fresh_map);
}

/* A lone defender costs half an army on average, and one more stays behind. */
static void test_influence_of_a_stack(void)
{
    const OcSetup setup = oc_setup_default(3);
    g_autoptr(TestTable) table = test_table_new_world(&setup);
    const OcTerritory congo = test_table_find(table, "congo");
    OcBotContext context;
    OcExpectedState expected;
    OcInfluenceMap map;

    test_table_put(table, "madagascar", 0, 11);
    test_table_put(table, "africa_orientale", 1, 5);
    oc_bot_context_init(&context, table->rules);
    oc_expected_state_init(&expected, &table->state);
    oc_influence_map_init(&map, &context, &table->state, OC_INFLUENCE_THIS_TURN);
    oc_influence_map_measure(&map, &expected);
    g_assert_cmpint(map.forces[congo][0], ==, 7 * OC_PARTS);
    g_assert_cmpuint(oc_influence_map_previous(&map, 0, congo), ==,
                     test_table_find(table, "africa_del_sud"));
}

static void test_every_level_has_its_networks(void)
{
    for (OcLevel level = 0; level < OC_N_LEVELS; level++) {
        const OcLevelInfo *info = oc_level_info(level);

        if (info->policy != OC_POLICY_SEARCH)
            continue;

        const OcNetworkShape *duel = &oc_network_builtin(OC_MODE_DUEL, info->network)->shape;

        g_assert_cmpuint(duel->n_row_inputs, ==, OC_ROW_INPUTS);
        g_assert_cmpuint(duel->n_pools, ==, OC_DUEL_POOLS);
        if (info->graph_limits) {
            g_assert_cmpuint(info->graph_limits->width, <=, OC_MAX_BEAM);
            g_assert_cmpuint(info->graph_limits->guesses, <=, OC_MAX_GUESSES);
            g_assert_nonnull(oc_graph_network_builtin());
        } else {
            const OcNetwork *classic = oc_network_builtin(OC_MODE_CLASSIC, info->network);

            g_assert_cmpuint(classic->shape.n_row_inputs, ==, OC_ROW_INPUTS);
            g_assert_cmpuint(classic->shape.n_pools, ==, OC_CLASSIC_POOLS);
        }
        g_assert_cmpuint(info->limits.stack, >=, 2);
        g_assert_cmpuint(info->limits.width, <=, OC_MAX_BEAM);
        g_assert_cmpuint(info->limits.splits, >=, 2);
        g_assert_cmpuint(info->limits.move_ins, >=, 2);
    }
}

static void test_network_files(void)
{
    g_autoptr(OcNetwork) network = oc_network_new(&(OcNetworkShape){16, 2, 48, 3, {128, 16, 32}});

    for (guint i = 0; i < network->n_parameters; i++)
        network->parameters[i] = (float)i / 7;

    g_autoptr(GBytes) bytes = oc_network_to_bytes(network);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(bytes, 0, g_bytes_get_size(bytes) - 1);
    g_autoptr(OcNetwork) read = oc_network_from_bytes(bytes);

    g_assert_cmpmem(read->parameters, read->n_parameters * sizeof(float), network->parameters,
                    network->n_parameters * sizeof(float));
    g_assert_cmpuint(read->layers[2].n_units, ==, 32);
    g_assert_null(oc_network_from_bytes(cut));
    g_assert_null(oc_network_new(&(OcNetworkShape){16, 1, 16, 1, {20}}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/evaluation/kernels-agree", test_kernels_agree);
    g_test_add_func("/evaluation/influence-has-no-memory", test_influence_has_no_memory);
    g_test_add_func("/evaluation/influence-of-a-stack", test_influence_of_a_stack);
    g_test_add_func("/evaluation/every-level-has-its-networks", test_every_level_has_its_networks);
    g_test_add_func("/evaluation/network-files", test_network_files);
    return g_test_run();
}
