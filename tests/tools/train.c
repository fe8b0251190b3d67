/* Trains a network from random weights by self-play and prints it as C. It uses one thread and no
 * clock, so the same command gives the same weights. */
#include "engine/ai/bot.h"
#include "engine/formats/builtin.h"
#include "tests/tools/map-sets.h"
#include "tests/tools/optimizer.h"

#define MEMORY 160000   /* positions */
#define LONGEST_GAME 50 /* rounds */
#define EASY_SEATS 8    /* one seat in so many is always `easy` */
#define LAMBDA 0.6F

/* Training has two stages. Games of `easy` players come first, being a hundred times as cheap. */
typedef struct {
    OcLevel level;
    guint positions;  /* in a generation, between two fits */
    guint reuse;      /* samples for each new position */
    guint strays;     /* one order in so many is random, to see more kinds of position */
    float first_rate; /* of learning; it falls to a tenth */
} Stage;

static const Stage apprenticeship = {OC_LEVEL_EASY, 40000, 2, 10, 0.003F};
static const Stage self_play = {OC_LEVEL_NORMAL, 5000, 8, 50, 0.001F};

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
        sketch.state.territories[last->from].armies -= last->count;
        sketch.state.territories[last->to].armies += last->count;
    }
    for (guint p = 0; p < rules->setup.n_players; p++)
        if (!(shown >> p & 1))
            sketch.state.players[p].objective = (OcObjective){0};
    oc_field_init(&tuner->survey.field, rules, state, TRUE);
    oc_features_take(&tuner->survey, &sketch, &features);
    learner_add_position(tuner->learner, &features);
    tuner->n_positions++;
}

/* A random attack would only be a blunder, so it passes instead, and seldom. */
static OcOrder stray(Tuner *tuner, OcBotContext *context, const OcState *state, OcLevel level)
{
    if (state->phase == OC_PHASE_ATTACK)
        return one_in(tuner, 2) ? oc_order_pass() : oc_bot_decide(context, state, level);

    OcOrder order = oc_bot_decide(context, state, OC_LEVEL_RANDOM);

    if (state->phase == OC_PHASE_OCCUPY)
        order.action.count -=
            oc_rng_below(&tuner->rng, order.action.count - state->conquest.least + 1);
    return order;
}

static void play(Tuner *tuner, const Stage *stage)
{
    g_autoptr(OcRules) rules = draw_rules(tuner);
    const guint shown = (guint)oc_rng_next(&tuner->rng);
    OcLevel levels[OC_MAX_PLAYERS];
    OcBotContext context;
    OcState state;

    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        levels[p] = one_in(tuner, EASY_SEATS) ? OC_LEVEL_EASY : stage->level;
    oc_bot_context_init(&context, rules);
    oc_bot_context_seed(&context, oc_rng_new(oc_rng_next(&tuner->rng), 0));
    context.nets[OC_LEVEL_NORMAL] = learner_net(tuner->learner);
    oc_rules_start(rules, &state, oc_rng_next(&tuner->rng), OC_NOBODY);

    while (state.phase != OC_PHASE_OVER && state.round <= LONGEST_GAME) {
        const OcLevel level = levels[state.player];
        const OcOrder order = one_in(tuner, stage->strays) ? stray(tuner, &context, &state, level)
                                                           : oc_bot_decide(&context, &state, level);

        if ((state.phase == OC_PHASE_FORTIFY && order.action.kind != OC_ACTION_UPGRADE) ||
            (state.phase == OC_PHASE_DEPLOY && one_in(tuner, 10)))
            record(tuner, rules, &state, &order.action, shown);
        oc_order_apply(rules, &state, &order);
    }
    learner_end_game(tuner->learner, state.winner);
    tuner->n_games++;
    tuner->n_given_up += state.phase != OC_PHASE_OVER;
}

static void train(Tuner *tuner, const Stage *stage, guint64 n_generations)
{
    for (guint generation = 0; generation < n_generations; generation++) {
        const float rate =
            stage->first_rate * (1 - 0.9F * (float)generation / (float)n_generations);

        tuner->n_positions = tuner->n_games = tuner->n_given_up = 0;
        while (tuner->n_positions < stage->positions)
            play(tuner, stage);

        const double error =
            learner_fit(tuner->learner, stage->reuse * stage->positions, LAMBDA, rate);
        g_printerr("%s %u: %u games, %u given up, error %.4f, %.0f s\n",
                   oc_level_keyword(stage->level), generation, tuner->n_games, tuner->n_given_up,
                   error, grounds_seconds());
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

static void print_net(const OcNet *net, const char *mode, OcLevel level)
{
    g_print("\nconst OcNet oc_net_%s_%s = {\n    {\n", mode, oc_level_keyword(level));
    for (guint i = 0; i < OC_NET_INPUTS; i++)
        print_weights("        ", net->hidden[i], OC_NET_UNITS);
    g_print("    },\n");
    print_weights("    ", net->biases, OC_NET_UNITS);
    print_weights("    ", net->outputs, OC_NET_UNITS);
    print_weights("    ", net->direct, OC_NET_INPUTS);
    g_print("};\n");
}

static gboolean parse_count(const char *text, guint64 *count)
{
    return g_ascii_string_to_unsigned(text, 10, 1, 100000, count, NULL);
}

int main(int argc, char **argv)
{
    g_autofree Tuner *tuner = g_new0(Tuner, 1);
    guint64 n_first = 0;
    guint64 n_second = 0;

    if (argc != 4 || (!g_str_equal(argv[1], "duel") && !g_str_equal(argv[1], "classic")) ||
        !parse_count(argv[2], &n_first) || !parse_count(argv[3], &n_second)) {
        g_printerr("Usage: oceano-tune duel|classic EASY-GENERATIONS OWN-GENERATIONS\n");
        return 2;
    }
    if (g_str_equal(argv[1], "duel")) {
        tuner->mode = OC_MODE_DUEL;
        tuner->boards = grounds_generated("training");
    } else {
        tuner->mode = OC_MODE_CLASSIC;
        tuner->boards = g_ptr_array_new_with_free_func((GDestroyNotify)oc_board_unref);
        g_ptr_array_add(tuner->boards, grounds_open("world"));
    }
    tuner->rng = oc_rng_new(1, 0);
    tuner->learner = learner_new(MEMORY, oc_rng_new(1, 1));

    g_print("/* Written by `oceano-tune %s %s %s`. */\n#include \"engine/ai/search/net.h\"\n\n"
            "/* clang-format off */",
            argv[1], argv[2], argv[3]);
    train(tuner, &apprenticeship, n_first);
    print_net(learner_net(tuner->learner), argv[1], OC_LEVEL_NORMAL);
    train(tuner, &self_play, n_second);
    print_net(learner_net(tuner->learner), argv[1], OC_LEVEL_HARD);
    g_print("/* clang-format on */\n");

    learner_free(tuner->learner);
    g_ptr_array_unref(tuner->boards);
    return 0;
}
