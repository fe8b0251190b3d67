/* These tests cover the graph network, its guesses at hidden objectives, and its training. */
#include "engine/rules/view.h"
#include "tests/support/maps.h"
#include "tests/tools/graph-gradient.h"
#include "tests/tools/graph-learner.h"
#include "tests/tools/random-world.h"

/* A scene is one position of a recorded game, ready to be evaluated. */
typedef struct {
    OcEvaluator evaluator;
    OcBotContext context;
    OcState state;            /* This shows everything. */
    OcExpectedState expected; /* This shows what the player on turn sees. */
} Scene;

typedef void (*SceneFunc)(Scene *scene, gpointer data);

static void add_board(GPtrArray *boards, OcMap *map)
{
    g_ptr_array_add(boards, oc_board_new(map, NULL));
    oc_map_unref(map);
}

/* The last board needs more than one word for a set of territories. */
static GPtrArray *make_boards(void)
{
    GPtrArray *boards = g_ptr_array_new_with_free_func((GDestroyNotify)oc_board_unref);
    OcRng rng = oc_rng_new(11, 0);

    add_board(boards, test_map_builtin("world"));
    add_board(boards, random_world_new(&rng));
    add_board(boards, random_world_new(&rng));
    add_board(boards, test_map_random_classic(&rng, 71));
    return boards;
}

static void prepare(Scene *scene)
{
    oc_evaluator_init(&scene->evaluator, &scene->context, NULL, &scene->expected.state);
    oc_evaluator_use_graph(&scene->evaluator, oc_graph_network_builtin(), 1, &scene->expected.state,
                           OC_MAX_GUESSES);
}

/* Replays some games, and visits the end of every fifth turn. */
static void visit_scenes(guint n_games, SceneFunc visit, gpointer data)
{
    g_autoptr(GPtrArray) boards = make_boards();
    Scene scene;

    for (guint seed = 0; seed < n_games; seed++) {
        g_autofree RecordedGame *game = recorded_game_play(boards, seed, NULL);
        g_autoptr(OcRules) rules = recorded_game_start(game, boards, &scene.state);

        oc_bot_context_init(&scene.context, rules);
        for (guint i = 0; i < game->n_orders; i++) {
            const OcOrder order = recorded_order_unpack(&game->orders[i]);

            if (scene.state.phase == OC_PHASE_FORTIFY && scene.state.turn % 5 == 0) {
                oc_expected_state_init(&scene.expected, &scene.state);
                oc_view_take(rules, &scene.state, scene.state.player, &scene.expected.state);
                prepare(&scene);
                visit(&scene, data);
            }
            g_assert_cmpint(oc_rules_check(rules, &scene.state, &order.action), ==, OC_ALLOWED);
            oc_order_apply(rules, &scene.state, &order);
        }
    }
}

static void check_kernels(Scene *scene, gpointer unused)
{
    float portable[OC_MAX_PLAYERS], chances[OC_MAX_PLAYERS];
    float sum = 0;

    scene->evaluator.graph.kernel = oc_graph_kernel(OC_KERNEL_PORTABLE);
    oc_evaluate_chances(&scene->evaluator, &scene->expected, portable);
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        sum += portable[p];
    g_assert_cmpfloat_with_epsilon(sum, 1, 1e-5);
    for (OcKernel kernel = 0; kernel < OC_N_KERNELS; kernel++) {
        scene->evaluator.graph.kernel = oc_graph_kernel(kernel);
        if (scene->evaluator.graph.kernel) {
            oc_evaluate_chances(&scene->evaluator, &scene->expected, chances);
            g_assert_cmpmem(chances, sizeof chances, portable, sizeof portable);
        }
    }
}

static void test_kernels_agree(void)
{
    visit_scenes(10, check_kernels, NULL);
}

static gpointer evaluate_afresh(gpointer data)
{
    Scene *scene = data;
    float *chances = g_new(float, OC_MAX_PLAYERS);

    prepare(scene);
    oc_evaluate_chances(&scene->evaluator, &scene->expected, chances);
    return chances;
}

/* A new thread has a new workspace, while this one's holds what earlier boards left in it. */
static void check_against_new_thread(Scene *scene, gpointer unused)
{
    g_autofree float *here = evaluate_afresh(scene);
    g_autofree float *there = g_thread_join(g_thread_new("fresh", evaluate_afresh, scene));

    g_assert_cmpmem(here, OC_MAX_PLAYERS * sizeof(float), there, OC_MAX_PLAYERS * sizeof(float));
}

static void test_workspace_has_no_memory(void)
{
    visit_scenes(10, check_against_new_thread, NULL);
}

/* These count the rivals whose likeliest guess was right, and those that chance would get right. */
typedef struct {
    double right, by_chance;
} Hits;

static void count_hits(Scene *scene, gpointer data)
{
    Hits *hits = data;

    for (OcPlayer p = 0; p < OC_MAX_PLAYERS; p++) {
        const OcGuesses *guesses = &scene->evaluator.graph.guesses[p];
        OcObjective possible[OC_GRAPH_MAX_ROWS];
        guint likeliest = 0;
        float sum = 0;

        if (guesses->length == 0)
            continue;
        for (guint g = 0; g < guesses->length; g++) {
            likeliest = guesses->weights[g] > guesses->weights[likeliest] ? g : likeliest;
            sum += guesses->weights[g];
        }
        g_assert_cmpint(p, !=, scene->state.player);
        g_assert_cmpfloat_with_epsilon(sum, 1, 1e-4);
        hits->right += memcmp(&guesses->objectives[likeliest], &scene->state.players[p].objective,
                              sizeof(OcObjective)) == 0;
        hits->by_chance +=
            1.0 / oc_graph_list_objectives(scene->context.rules, &scene->state, p, possible);
    }
}

static void test_guesses_beat_chance(void)
{
    Hits hits = {0};

    visit_scenes(30, count_hits, &hits);
    g_test_message("%.0f right, against %.0f by chance", hits.right, hits.by_chance);
    g_assert_cmpfloat(hits.by_chance, >, 20);
    g_assert_cmpfloat(hits.right, >, 2 * hits.by_chance);
}

static OcGraphNetwork *copy_network(const OcGraphNetwork *network)
{
    g_autoptr(GBytes) bytes = oc_graph_network_to_bytes(network);

    return oc_graph_network_from_bytes(bytes);
}

/* Returns the sum of the rows' scores, with `step` times a layer's gradient added to the layer. */
static double sum_scores(OcGraphWorkspace *workspace, const OcLayer *gradient, OcGraphLayer layer,
                         double step)
{
    g_autoptr(OcGraphNetwork) network = copy_network(oc_graph_network_builtin());
    const OcGraphInputs *inputs = &workspace->features.inputs;
    double sum = 0;

    for (guint i = 0; i < (gradient->n_inputs + 1) * gradient->n_units; i++)
        network->layers[layer].weights[i] += (float)(step * gradient->weights[i]);
    oc_graph_best_kernel()->run_board(network, inputs, &workspace->activations);
    oc_graph_best_kernel()->run_rows(network, inputs, &workspace->activations);
    for (guint row = 0; row < inputs->n_rows; row++)
        sum += workspace->activations.outputs[row][OC_OUTPUT_SCORE];
    return sum;
}

/* A small step along each layer's gradient must change the scores as much as that foretells. */
static void check_gradient(Scene *scene, gpointer unused)
{
    const double change = 0.005;
    OcGraphWorkspace *workspace = scene->evaluator.graph.workspace;
    GraphGradient *back = graph_gradient_new();

    oc_evaluate(&scene->evaluator, &scene->expected);
    graph_gradient_use(back, oc_graph_network_builtin());
    graph_gradient_begin(back, &workspace->features.inputs);
    for (guint row = 0; row < workspace->features.inputs.n_rows; row++)
        back->errors.outputs[row][OC_OUTPUT_SCORE] = 1;
    graph_gradient_add(back, &workspace->features.inputs, &workspace->activations);
    for (OcGraphLayer l = 0; l < OC_N_GRAPH_LAYERS; l++) {
        const OcLayer *gradient = &back->gradient->layers[l];
        double squares = 0;

        for (guint i = 0; i < (gradient->n_inputs + 1) * gradient->n_units; i++)
            squares += (double)gradient->weights[i] * gradient->weights[i];
        g_assert_cmpfloat_with_epsilon(sum_scores(workspace, gradient, l, change / squares) -
                                           sum_scores(workspace, gradient, l, -change / squares),
                                       2 * change, 0.2 * change);
    }
    graph_gradient_free(back);
}

static void test_gradient(void)
{
    visit_scenes(4, check_gradient, NULL);
}

/* Learns a few games by heart, and returns the network. */
static GBytes *learn_by_heart(const GPtrArray *boards, const GPtrArray *games)
{
    GraphLearner *learner = graph_learner_new(boards, NULL, 1);
    GraphLosses first = {0}, last = {0};

    for (guint step = 0; step < 30; step++) {
        last = (GraphLosses){0};
        graph_learner_step(learner, (const RecordedGame *const *)games->pdata, games->len, 0.003F,
                           step == 0 ? &first : &last);
    }
    g_assert_cmpfloat(last.winner / (double)last.n_winners, <,
                      0.6 * first.winner / (double)first.n_winners);

    GBytes *bytes = oc_graph_network_to_bytes(graph_learner_network(learner));

    graph_learner_free(learner);
    return bytes;
}

static void test_training_learns_and_repeats(void)
{
    g_autoptr(GPtrArray) boards = make_boards();
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(g_free);

    for (guint seed = 0; seed < 3; seed++)
        g_ptr_array_add(games, recorded_game_play(boards, seed, NULL));

    g_autoptr(GBytes) one = learn_by_heart(boards, games);
    g_autoptr(GBytes) other = learn_by_heart(boards, games);

    g_assert_true(g_bytes_equal(one, other));
}

static void test_files(void)
{
    const OcGraphNetwork *builtin = oc_graph_network_builtin();
    g_autoptr(OcGraphNetwork) copy = copy_network(builtin);
    g_autoptr(GBytes) bytes = oc_graph_network_to_bytes(builtin);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(bytes, 0, g_bytes_get_size(bytes) - 1);
    g_autoptr(GBytes) zeros =
        g_bytes_new_take(g_malloc0(g_bytes_get_size(bytes)), g_bytes_get_size(bytes));

    g_assert_cmpmem(copy->parameters, copy->n_parameters * sizeof(float), builtin->parameters,
                    builtin->n_parameters * sizeof(float));
    g_assert_null(oc_graph_network_from_bytes(cut));
    g_assert_null(oc_graph_network_from_bytes(zeros));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph/kernels-agree", test_kernels_agree);
    g_test_add_func("/graph/workspace-has-no-memory", test_workspace_has_no_memory);
    g_test_add_func("/graph/guesses-beat-chance", test_guesses_beat_chance);
    g_test_add_func("/graph/gradient", test_gradient);
    g_test_add_func("/graph/training-learns-and-repeats", test_training_learns_and_repeats);
    g_test_add_func("/graph/files", test_files);
    return g_test_run();
}
