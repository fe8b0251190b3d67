/* This program trains the networks of one game by self-play. It uses one thread and no clock, so
 * the same command gives the same files on every machine. */
#include <stdlib.h>

#include "tests/tools/map-sets.h"
#include "tests/tools/self-play.h"

#define BATCH 256
#define MEMORY 600000          /* This many of the latest samples are kept. */
#define GENERATION_TURNS 20000 /* The networks are saved each time this many turns are played. */

/* All the networks learn from the same games. The first and quickest plays them, and the last and
 * largest gives the targets. `normal` gets the first as it is after the warm-up. */
static const struct {
    const char *name;
    guint n_pool_units;
    guint32 n_units[2];
} sizes[] = {
    {"hard", 16, {32, 16}},
    {"expert", 32, {64, 32}},
};

#define N_NETWORKS G_N_ELEMENTS(sizes)

/* Self-play searches little, since more games teach more than better ones do. */
static const OcSearchLimits limits = {
    .width = 1,
    .depth = 5,
    .local_depth = 2,
    .nodes = 40,
    .breadth = 6,
    .others = 1,
    .move_ins = 2,
    .splits = 3,
    .sites = 3,
    .partners = 1,
    .stack = 2,
    .marches = TRUE,
};

typedef struct {
    const char *name;
    const OcSearchLimits *limits;
    guint random_orders;
    float lambda;
    guint reuse;                 /* Each sample is learnt from about this many times. */
    float first_rate, last_rate; /* The learning rate falls from one to the other. */
} Stage;

/* Games of `easy` and the styles come first, because they are a hundred times as cheap. */
static const Stage warm_up = {"warm-up", NULL, 12, 0.8F, 1, 0.003F, 0.001F};
static const Stage self_play = {"self-play", &limits, 40, 0.6F, 6, 0.0015F, 0.0001F};

typedef struct {
    OcMode mode;
    const char *folder;
    SelfPlay play;
    Learner *learners[N_NETWORKS];
    Sample **memory; /* This is a ring of MEMORY samples. */
    guint64 n_remembered;
    guint64 owed; /* This many samples are still to be learnt from. */
    double errors[N_NETWORKS];
    guint n_steps; /* The errors are summed over this many steps. */
} Trainer;

/* The classic `expert` has a graph network, so there the largest network only gives the targets. */
static char *path_of(const Trainer *trainer, const char *folder, const char *name)
{
    if (trainer->mode == OC_MODE_CLASSIC && g_str_equal(name, "expert"))
        name = "teacher";
    return g_strdup_printf("%s/%s-%s.oceano-network", folder, oc_mode_keyword(trainer->mode), name);
}

static void save(const Trainer *trainer, guint network, const char *name)
{
    g_autofree char *path = path_of(trainer, trainer->folder, name);
    g_autoptr(GBytes) bytes = oc_network_to_bytes(learner_network(trainer->learners[network]));

    tool_write(path, bytes);
}

static void load(Trainer *trainer, const char *folder)
{
    for (guint n = 0; n < N_NETWORKS; n++) {
        g_autofree char *path = path_of(trainer, folder, sizes[n].name);
        g_autoptr(OcNetwork) network = tool_read_network(path);

        if (memcmp(&network->shape, &learner_network(trainer->learners[n])->shape,
                   sizeof network->shape) != 0) {
            g_printerr("%s has another shape.\n", path);
            exit(2);
        }
        learner_load(trainer->learners[n], network);
    }
}

static void play_and_remember(Trainer *trainer, guint reuse)
{
    g_autoptr(GPtrArray) samples = g_ptr_array_new();

    self_play_game(&trainer->play, samples);
    for (guint i = 0; i < samples->len; i++) {
        Sample **place = &trainer->memory[trainer->n_remembered++ % MEMORY];

        g_free(*place);
        *place = samples->pdata[i];
    }
    /* A few games would be learnt by heart, so learning waits for more. */
    if (trainer->n_remembered > MEMORY / 30)
        trainer->owed += (guint64)reuse * samples->len;
}

static void learn(Trainer *trainer, float rate)
{
    for (; trainer->owed >= BATCH; trainer->owed -= BATCH, trainer->n_steps++) {
        Sample *batch[BATCH];

        for (guint i = 0; i < BATCH; i++)
            batch[i] =
                trainer
                    ->memory[oc_rng_below(&trainer->play.rng, MIN(trainer->n_remembered, MEMORY))];
        for (guint n = 0; n < N_NETWORKS; n++)
            trainer->errors[n] += learner_step(trainer->learners[n], batch, BATCH, rate);
    }
}

static void report(Trainer *trainer, const Stage *stage, guint generation)
{
    const SelfPlay *play = &trainer->play;

    g_printerr("%s %u: %.0f s, %.1f turns a game, %.1f%% given up, errors", stage->name, generation,
               tool_seconds(), (double)play->n_turns / (double)play->n_games,
               100.0 * (double)play->n_unfinished / (double)play->n_games);
    for (guint n = 0; n < N_NETWORKS; n++) {
        g_printerr(" %.5f", trainer->errors[n] / MAX(trainer->n_steps, 1));
        trainer->errors[n] = 0;
    }
    g_printerr("\n");
    trainer->n_steps = 0;
}

static void train(Trainer *trainer, const Stage *stage, guint n_generations)
{
    SelfPlay *play = &trainer->play;

    play->limits = stage->limits;
    play->random_orders = stage->random_orders;
    play->lambda = stage->lambda;
    trainer->n_remembered = 0;
    for (guint generation = 0; generation < n_generations; generation++) {
        const float progress = (float)generation / (float)n_generations;

        play->n_games = play->n_turns = play->n_unfinished = 0;
        while (play->n_turns < GENERATION_TURNS) {
            play_and_remember(trainer, stage->reuse);
            learn(trainer, stage->first_rate + progress * (stage->last_rate - stage->first_rate));
        }
        report(trainer, stage, generation);
        for (guint n = 0; n < N_NETWORKS; n++)
            save(trainer, n, sizes[n].name);
    }
}

static void trainer_init(Trainer *trainer, guint64 seed)
{
    const gboolean duel = trainer->mode == OC_MODE_DUEL;

    trainer->play.rng = oc_rng_new(seed, 0);
    trainer->play.boards = map_set_load(MAP_SET_TRAINING, trainer->mode);
    trainer->memory = g_new0(Sample *, MEMORY);
    for (guint n = 0; n < N_NETWORKS; n++) {
        const OcNetworkShape shape = {OC_ROW_INPUTS,
                                      duel ? OC_DUEL_POOLS : OC_CLASSIC_POOLS,
                                      sizes[n].n_pool_units,
                                      G_N_ELEMENTS(sizes[n].n_units),
                                      {sizes[n].n_units[0], sizes[n].n_units[1]}};

        trainer->learners[n] = learner_new(&shape, &trainer->play.rng);
    }
    trainer->play.player = learner_network(trainer->learners[0]);
    trainer->play.teacher = learner_network(trainer->learners[N_NETWORKS - 1]);
}

static void trainer_clear(Trainer *trainer)
{
    for (guint i = 0; i < MEMORY; i++)
        g_free(trainer->memory[i]);
    g_free(trainer->memory);
    for (guint n = 0; n < N_NETWORKS; n++)
        learner_free(trainer->learners[n]);
    g_ptr_array_unref(trainer->play.boards);
}

int main(int argc, char **argv)
{
    int n_warm_up = 15, n_generations = 100, seed = 1;
    g_autofree char *from = NULL;
    const GOptionEntry entries[] = {
        {"warm-up", 0, 0, G_OPTION_ARG_INT, &n_warm_up, "Generations of easy's games", "N"},
        {"generations", 0, 0, G_OPTION_ARG_INT, &n_generations, "Generations of self-play", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "The seed of the weights and the games", "N"},
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &from, "Go on from these networks", "FOLDER"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("duel|classic FOLDER");
    GError *error = NULL;

    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error))
        tool_fail(error);
    if (argc != 3 || (!g_str_equal(argv[1], "duel") && !g_str_equal(argv[1], "classic")) ||
        n_warm_up < 0 || n_generations < 0) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);

        g_printerr("%s", help);
        return 2;
    }

    Trainer trainer = {g_str_equal(argv[1], "duel") ? OC_MODE_DUEL : OC_MODE_CLASSIC, argv[2]};

    trainer_init(&trainer, (guint64)seed);
    if (from) {
        load(&trainer, from);
    } else {
        train(&trainer, &warm_up, (guint)n_warm_up);
        save(&trainer, 0, "normal");
    }
    train(&trainer, &self_play, (guint)n_generations);
    trainer_clear(&trainer);
    return 0;
}
