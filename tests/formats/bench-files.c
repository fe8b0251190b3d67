/* Opening, saving and replaying, at the usual size and at ten times the map and the match. Each
 * measure runs in a process of its own, for its peak memory. */
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "engine/formats/game-file.h"
#include "engine/formats/game-summary.h"
#include "engine/formats/map-file.h"
#include "engine/storage/autosave.h"
#include "tests/support/samples.h"

#define USUAL_TERRITORIES 50
#define USUAL_ACTIONS 2000
#define TERRITORY_HEXES 20
#define ROUNDS 9

static double cpu_milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static long peak_kilobytes(void)
{
    struct rusage usage;

    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

/* Rows of ten territories, each a strip of hexes. */
static OcMap *make_map(int n_territories)
{
    OcMap *map = oc_map_new(OC_MODE_CLASSIC);

    oc_map_add_continent(map, "land", &map->name, 1);
    for (int t = 0; t < n_territories; t++) {
        g_autofree char *id = g_strdup_printf("territory_%03d", t);
        GArray *hexes = oc_map_add_territory(map, id, &(OcText){id}, "land")->hexes;

        for (int i = 0; i < TERRITORY_HEXES; i++)
            g_array_append_vals(hexes, (OcCell[]){oc_cell(t % 10 * TERRITORY_HEXES + i, t / 10)},
                                1);
    }
    return map;
}

static void write_files(const char *map_path, const char *game_path, int scale)
{
    g_autoptr(OcMap) map = make_map(scale * USUAL_TERRITORIES);
    OcSetup setup = oc_setup_default(4);
    OcRng rng = oc_rng_new(1, 0);
    g_autoptr(OcGame) game = NULL;

    setup.goal = OC_GOAL_WORLD;
    game = oc_game_new(map, &setup, NULL);
    while (oc_game_count_actions(game) < (guint)scale * USUAL_ACTIONS)
        oc_sample_play(game, 1, &rng);
    g_assert_true(oc_map_save(map, map_path, NULL) && oc_game_save(game, game_path, NULL));
}

typedef enum {
    OPEN_MAP,
    SAVE_MAP,
    OPEN_GAME,
    SAVE_GAME,
    SUMMARIZE_GAME,
    START_AUTOSAVE,
    AUTOSAVE_ACTION,
    N_JOBS,
} Job;

static void measure(Job job, const char *path)
{
    const long before = peak_kilobytes();
    g_autoptr(OcMap) map = job == SAVE_MAP ? oc_map_load(path, NULL) : NULL;
    g_autoptr(OcGame) game = job == SAVE_GAME ? oc_game_load(path, NULL) : NULL;
    double best = G_MAXDOUBLE;
    long peak = 0;

    for (guint i = 0; i < ROUNDS; i++) {
        const double start = cpu_milliseconds();

        if (job == OPEN_MAP)
            oc_map_unref(oc_map_load(path, NULL));
        else if (job == OPEN_GAME)
            g_object_unref(oc_game_load(path, NULL));
        else if (job == SUMMARIZE_GAME)
            oc_game_summary_unref(oc_game_summary_load(path, NULL));
        else
            g_assert_true(map != NULL ? oc_map_save(map, path, NULL)
                                      : oc_game_save(game, path, NULL));
        best = MIN(best, cpu_milliseconds() - start);
        peak = i == 0 ? peak_kilobytes() - before : peak;
    }
    g_print("%9.2f ms %7ld kB", best, peak);
}

/* What an autosave adds to an action on the thread that plays. */
static void measure_autosave(const char *path)
{
    const guint n_steps = 200;
    double spent[2];

    for (guint saving = 0; saving < 2; saving++) {
        g_autoptr(OcGame) source = oc_game_load(path, NULL);
        const guint first = oc_game_count_actions(source) - n_steps;
        g_autoptr(OcGame) game = oc_game_fork(source, first);
        g_autoptr(OcAutosave) autosave = saving ? oc_autosave_new(game, NULL) : NULL;
        const double start = cpu_milliseconds();

        for (guint i = 0; i < n_steps; i++)
            oc_game_act(game, &oc_game_get_report(source, first + i)->action);
        spent[saving] = cpu_milliseconds() - start;
    }
    g_print("%9.3f ms %10s", (spent[1] - spent[0]) / n_steps, "");
}

/* What starting an autosave costs the thread that plays, for a match that has no file yet. */
static void measure_autosave_start(const char *path)
{
    g_autoptr(OcGame) game = oc_game_load(path, NULL);
    double best = G_MAXDOUBLE;

    for (guint i = 0; i < ROUNDS; i++) {
        const double start = cpu_milliseconds();
        g_autoptr(OcAutosave) autosave = oc_autosave_new(game, NULL);

        best = MIN(best, cpu_milliseconds() - start);
    }
    g_print("%9.2f ms %10s", best, "");
}

/* Forks. Returns TRUE in the child, which must exit, and FALSE in the parent once it has. */
static gboolean in_child(void)
{
    const pid_t child = fork();
    int status;

    g_assert_no_errno(child);
    if (child == 0)
        return TRUE;
    g_assert_true(waitpid(child, &status, 0) == child && status == 0);
    return FALSE;
}

static void run_benchmark(void)
{
    static const char *const labels[] = {
        "open a map",           "save a map",   "open and replay a match",
        "save a match",         "list a match", "autosave, at the start",
        "autosave, each action"};
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

    for (guint large = 0; large < 2; large++) {
        g_ptr_array_add(paths, oc_sample_path(large ? "large.oceano-map" : "usual.oceano-map"));
        g_ptr_array_add(paths, oc_sample_path(large ? "large.oceano-game" : "usual.oceano-game"));
        if (in_child()) {
            write_files(paths->pdata[2 * large], paths->pdata[2 * large + 1], large ? 10 : 1);
            _exit(EXIT_SUCCESS);
        }
    }
    g_print("# Usual: %d territories of %d hexes, and %d actions. CPU time, and growth of peak "
            "memory.\n# %-24s%23s%23s\n",
            USUAL_TERRITORIES, TERRITORY_HEXES, USUAL_ACTIONS, "", "usual", "ten times");
    for (Job job = 0; job < N_JOBS; job++) {
        g_print("# %-24s", labels[job]);
        for (guint large = 0; large < 2; large++) {
            if (!in_child())
                continue;
            if (job == START_AUTOSAVE)
                measure_autosave_start(paths->pdata[2 * large + 1]);
            else if (job == AUTOSAVE_ACTION)
                measure_autosave(paths->pdata[2 * large + 1]);
            else
                measure(job, paths->pdata[2 * large + (job >= OPEN_GAME)]);
            _exit(EXIT_SUCCESS);
        }
        g_print("\n");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/files/benchmark", run_benchmark);
    return g_test_run();
}
