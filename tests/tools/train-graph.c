/* This program trains the graph network. It keeps its games and its network in a folder, and each
 * run goes on from what the folder holds. In each generation it plays new games on two threads, and
 * meanwhile learns from the earlier ones. It uses no clock, so the same commands give the same
 * files on every machine. */
#include <errno.h>

#include "tests/tools/graph-learner.h"
#include "tests/tools/map-sets.h"

#define GENERATION_GAMES 1000
#define BATCH_GAMES 8

/* A game of the pupil is learnt from this many times as often as a game without it. */
#define PUPIL_WEIGHT 3

typedef struct {
    const char *folder;
    GPtrArray *boards;
    GPtrArray *files;  /* Each GBytes holds the games of one generation. */
    GPtrArray *memory; /* Each game is here as often as its weight says. */
    GraphLearner *learner;
    gboolean has_learnt;
    OcRng rng;
} Trainer;

/* The threads share out the games of a generation. Each game follows from its own seed. */
typedef struct {
    const GPtrArray *boards;
    guint64 first_seed;
    const OcSearchOptions *pupil;
    gint n_begun;
    RecordedGame *games[GENERATION_GAMES];
} Generation;

static char *path_of_games(const Trainer *trainer)
{
    return g_strdup_printf("%s/games-%u", trainer->folder, trainer->files->len);
}

static char *path_of_network(const Trainer *trainer)
{
    return g_build_filename(trainer->folder, "classic-expert.oceano-graph", NULL);
}

/* Takes the games of one generation. */
static void remember(Trainer *trainer, GBytes *file)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(file, &size);

    g_ptr_array_add(trainer->files, file);
    for (gsize at = 0; at < size;) {
        const RecordedGame *game = (gconstpointer)&data[at];

        for (guint i = 0; i < (game->experts ? PUPIL_WEIGHT : 1); i++)
            g_ptr_array_add(trainer->memory, (gpointer)game);
        at += recorded_game_size(game);
    }
}

static gpointer play_games(gpointer data)
{
    Generation *generation = data;

    for (gint i; (i = g_atomic_int_add(&generation->n_begun, 1)) < GENERATION_GAMES;)
        generation->games[i] = recorded_game_play(
            generation->boards, generation->first_seed + (guint)i, generation->pupil);
    return NULL;
}

static void save_games(Trainer *trainer, const Generation *generation)
{
    g_autofree char *path = path_of_games(trainer);
    GByteArray *array = g_byte_array_new();

    for (guint i = 0; i < GENERATION_GAMES; i++) {
        g_autofree RecordedGame *game = generation->games[i];

        g_byte_array_append(array, (const guint8 *)game, (guint)recorded_game_size(game));
    }

    GBytes *file = g_byte_array_free_to_bytes(array);

    tool_write(path, file);
    remember(trainer, file);
}

static void save_network(const Trainer *trainer)
{
    g_autofree char *path = path_of_network(trainer);
    g_autoptr(GBytes) bytes = oc_graph_network_to_bytes(graph_learner_network(trainer->learner));

    tool_write(path, bytes);
}

/* The learning rate goes evenly from `first_rate` to `last_rate`. */
static void learn(Trainer *trainer, guint n_batches, double first_rate, double last_rate)
{
    GraphLosses losses = {0};

    if (n_batches == 0 || trainer->memory->len == 0)
        return;
    for (guint b = 0; b < n_batches; b++) {
        const RecordedGame *batch[BATCH_GAMES];

        for (guint i = 0; i < BATCH_GAMES; i++)
            batch[i] = trainer->memory->pdata[oc_rng_below(&trainer->rng, trainer->memory->len)];
        graph_learner_step(trainer->learner, batch, BATCH_GAMES,
                           (float)(first_rate + (last_rate - first_rate) * b / n_batches), &losses);
    }
    trainer->has_learnt = TRUE;
    g_printerr("%u thousand games: cross-entropy %.4f for the winner, %.4f for an objective\n",
               trainer->files->len, losses.winner / (double)losses.n_winners,
               losses.objective / (double)losses.n_objectives);
}

/* The pupil searches as little as `hard`, since more games teach more than better ones do. Until
 * something has been learnt, there is no pupil. */
static void play_and_learn(Trainer *trainer, guint n_batches, double first_rate, double last_rate)
{
    g_autoptr(GBytes) bytes = oc_graph_network_to_bytes(graph_learner_network(trainer->learner));
    g_autoptr(OcGraphNetwork) network = oc_graph_network_from_bytes(bytes);
    OcSearchOptions pupil = {oc_level_info(OC_LEVEL_HARD)->limits, .graph = network};
    Generation generation = {trainer->boards, (guint64)trainer->files->len * GENERATION_GAMES,
                             trainer->has_learnt ? &pupil : NULL};

    pupil.limits.guesses = 2;

    GThread *helper = g_thread_new("games", play_games, &generation);

    learn(trainer, n_batches, first_rate, last_rate);
    play_games(&generation);
    g_thread_join(helper);
    save_games(trainer, &generation);
}

static void trainer_init(Trainer *trainer, const char *folder)
{
    *trainer =
        (Trainer){folder, map_set_load(MAP_SET_TRAINING, OC_MODE_CLASSIC),
                  g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref), g_ptr_array_new()};
    if (g_mkdir_with_parents(folder, 0777) != 0)
        tool_fail(g_error_new(G_FILE_ERROR, 0, "%s: %s", folder, g_strerror(errno)));
    for (;;) {
        g_autofree char *path = path_of_games(trainer);
        char *data = NULL;
        gsize size = 0;

        if (!g_file_get_contents(path, &data, &size, NULL))
            break;
        remember(trainer, g_bytes_new_take(data, size));
    }

    g_autofree char *path = path_of_network(trainer);
    g_autoptr(OcGraphNetwork) network =
        g_file_test(path, G_FILE_TEST_EXISTS) ? tool_read_graph(path) : NULL;

    trainer->has_learnt = network != NULL;
    trainer->rng = oc_rng_new(trainer->files->len, trainer->has_learnt);
    trainer->learner = graph_learner_new(trainer->boards, network, oc_rng_next(&trainer->rng));
}

static void trainer_clear(Trainer *trainer)
{
    graph_learner_free(trainer->learner);
    g_ptr_array_unref(trainer->memory);
    g_ptr_array_unref(trainer->files);
    g_ptr_array_unref(trainer->boards);
}

int main(int argc, char **argv)
{
    int n_generations = 0, n_batches = 0;
    double rate = 0.001, last_rate = -1;
    const GOptionEntry entries[] = {
        {"generations", 0, 0, G_OPTION_ARG_INT, &n_generations,
         "Play this many thousand games; with 0, only learn", "N"},
        {"batches", 0, 0, G_OPTION_ARG_INT, &n_batches,
         "Learn from this many batches in each generation", "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &rate, "The learning rate", "RATE"},
        {"last-rate", 0, 0, G_OPTION_ARG_DOUBLE, &last_rate, "Let the rate fall to this", "RATE"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("FOLDER");
    GError *error = NULL;
    Trainer trainer;

    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error))
        tool_fail(error);
    if (argc != 2 || n_generations < 0 || n_batches < 0) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);

        g_printerr("%s", help);
        return 2;
    }

    const int n_parts = MAX(n_generations, 1);
    const double fall = last_rate < 0 ? 0 : (rate - last_rate) / n_parts;

    trainer_init(&trainer, argv[1]);
    for (int part = 0; part < n_parts; part++) {
        (n_generations > 0 ? play_and_learn : learn)(&trainer, (guint)n_batches, rate - part * fall,
                                                     rate - (part + 1) * fall);
        if (trainer.has_learnt)
            save_network(&trainer);
    }
    trainer_clear(&trainer);
    return 0;
}
