/* Trains a network from random weights by self-play and prints it as C. It uses one thread and no
 * clock, so the same command gives the same weights. */
#include "engine/ai/mind.h"
#include "engine/io/builtin.h"
#include "tests/bench/grounds.h"
#include "tests/bench/learn.h"

#define MEMORY 200000      /* positions */
#define GENERATION 5000    /* positions between two fits */
#define WARM_UP 40         /* generations of `easy` play that come first */
#define REUSE 12           /* samples for each new position */
#define LONGEST_GAME 60    /* rounds */
#define STRAY_ORDERS 40    /* one order in so many is `easy`'s, to see more kinds of position */
#define EASY_SEATS 10      /* and one seat in so many */
#define HARD_GENERATIONS 8 /* the last one in so many generations are played by `hard` */

typedef struct {
    OcMode mode;
    OcRng rng;
    GPtrArray *boards;
    Learner *learner;
    OcSurvey survey;
    guint n_positions, n_games, n_given_up; /* in this generation */
} Tuner;

static gboolean one_in(Tuner *tuner, guint n)
{
    return oc_rng_below(&tuner->rng, n) == 0;
}

/* Mostly the standard game, but every variant now and then. */
static OcRules *draw_rules(Tuner *tuner)
{
    static const guint tables[] = {4, 4, 4, 4, 4, 3, 3, 5, 6, 2};
    const OcBoard *board = tuner->boards->pdata[oc_rng_below(&tuner->rng, tuner->boards->len)];
    OcSetup setup = oc_setup_default(2);

    if (tuner->mode == OC_MODE_CLASSIC) {
        setup = oc_setup_default(tables[oc_rng_below(&tuner->rng, G_N_ELEMENTS(tables))]);
        setup.ports = one_in(tuner, 3);
        if (one_in(tuner, 7))
            setup.goal = one_in(tuner, 3) ? OC_GOAL_WORLD : OC_GOAL_POINTS;
    } else {
        setup.move_any = one_in(tuner, 16);
    }
    setup.defence_dice -= one_in(tuner, 12);
    setup.deck = one_in(tuner, 6) ? oc_builtin_deck() : NULL;
    return grounds_rules(board, &setup);
}

/* Records the position as the turn's last order leaves it, showing only some objectives. */
static void record(Tuner *tuner, const OcRules *rules, const OcState *state, const OcAction *last,
                   guint shown)
{
    OcSketch sketch;
    OcFeatures features;

    oc_sketch_init(&sketch, state);
    if (last->kind == OC_ACTION_MOVE) {
        sketch.state.lots[last->from].armies -= last->count;
        sketch.state.lots[last->to].armies += last->count;
    }
    for (guint p = 0; p < rules->setup.n_players; p++)
        if (!(shown >> p & 1))
            sketch.state.players[p].objective = (OcObjective){0};
    oc_field_init(&tuner->survey.field, rules, state, TRUE);
    oc_features_take(&tuner->survey, &sketch, &features);
    learner_add_position(tuner->learner, &features);
    tuner->n_positions++;
}

static void play(Tuner *tuner, OcLevel level)
{
    g_autoptr(OcRules) rules = draw_rules(tuner);
    const guint shown = (guint)oc_rng_next(&tuner->rng);
    OcLevel levels[OC_MAX_PLAYERS];
    OcMind mind;
    OcState state;

    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        levels[p] = one_in(tuner, EASY_SEATS) ? OC_LEVEL_EASY : level;
    oc_mind_init(&mind, rules);
    oc_mind_seed(&mind, oc_rng_new(oc_rng_next(&tuner->rng), 0));
    mind.net = learner_net(tuner->learner);
    oc_rules_start(rules, &state, oc_rng_next(&tuner->rng), OC_NOBODY);

    while (state.phase != OC_PHASE_OVER && state.round <= LONGEST_GAME) {
        const OcOrder order = oc_mind_decide(
            &mind, &state, one_in(tuner, STRAY_ORDERS) ? OC_LEVEL_EASY : levels[state.player]);

        if (state.phase == OC_PHASE_FORTIFY && order.action.kind != OC_ACTION_UPGRADE)
            record(tuner, rules, &state, &order.action, shown);
        oc_order_apply(rules, &state, &order);
    }
    learner_end_game(tuner->learner, state.winner);
    tuner->n_games++;
    tuner->n_given_up += state.phase != OC_PHASE_OVER;
}

static void train(Tuner *tuner, int n_generations)
{
    for (int generation = -WARM_UP; generation < n_generations; generation++) {
        const float left = 1 - (float)MAX(generation, 0) / (float)n_generations;
        const OcLevel level = generation < 0                ? OC_LEVEL_EASY
                              : left * HARD_GENERATIONS < 1 ? OC_LEVEL_HARD
                                                            : OC_LEVEL_NORMAL;

        tuner->n_positions = tuner->n_games = tuner->n_given_up = 0;
        while (tuner->n_positions < GENERATION)
            play(tuner, level);

        const double error =
            learner_fit(tuner->learner, REUSE * GENERATION, 0.6F, 0.0002F + 0.003F * left);
        g_printerr("generation %d: %u games, %u given up, error %.4f, %.0f s\n", generation,
                   tuner->n_games, tuner->n_given_up, error, grounds_seconds());
    }
}

static void print_weights(const char *indent, const float *weights, guint n_weights)
{
    g_print("%s{", indent);
    for (guint i = 0; i < n_weights; i++) {
        g_print("%6.3f%s", weights[i], i + 1 == n_weights ? "},\n" : ",");
        if (i % 12 == 11 && i + 1 < n_weights)
            g_print("\n%s ", indent);
    }
}

static void print_net(const OcNet *net, const char *mode, int n_generations)
{
    g_print("/* Written by `oceano-tune %s %d`. */\n#include \"engine/ai/search/net.h\"\n\n"
            "/* clang-format off */\nconst OcNet oc_net_%s = {\n    {\n",
            mode, n_generations, mode);
    for (guint i = 0; i < OC_NET_INPUTS; i++)
        print_weights("        ", net->hidden[i], OC_NET_UNITS);
    g_print("    },\n");
    print_weights("    ", net->biases, OC_NET_UNITS);
    print_weights("    ", net->outputs, OC_NET_UNITS);
    print_weights("    ", net->direct, OC_NET_INPUTS);
    g_print("};\n/* clang-format on */\n");
}

int main(int argc, char **argv)
{
    g_autofree Tuner *tuner = g_new0(Tuner, 1);
    guint64 n_generations = 0;

    if (argc != 3 || (!g_str_equal(argv[1], "duel") && !g_str_equal(argv[1], "classic")) ||
        !g_ascii_string_to_unsigned(argv[2], 10, 1, 100000, &n_generations, NULL)) {
        g_printerr("Usage: oceano-tune duel|classic GENERATIONS > weights.c\n");
        return 2;
    }
    if (g_str_equal(argv[1], "duel")) {
        tuner->mode = OC_MODE_DUEL;
        tuner->boards = grounds_generated("tuning");
    } else {
        tuner->mode = OC_MODE_CLASSIC;
        tuner->boards = g_ptr_array_new_with_free_func((GDestroyNotify)oc_board_unref);
        g_ptr_array_add(tuner->boards, grounds_open("world"));
    }
    tuner->rng = oc_rng_new(1, 0);
    tuner->learner = learner_new(MEMORY, oc_rng_new(1, 1));

    train(tuner, (int)n_generations);
    print_net(learner_net(tuner->learner), argv[1], (int)n_generations);
    learner_free(tuner->learner);
    g_ptr_array_unref(tuner->boards);
    return 0;
}
