/* How long a designer waits: for the balance panel's first figures, and for the generator. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "engine/mapgen/generate.h"

#define BOX_HEXES 32

typedef struct {
    gint64 wall;
    clock_t cpu;
} Stopwatch;

typedef struct {
    guint n;
    double wall_sum, wall_worst, cpu_sum;
} Timings;

static Stopwatch start(void)
{
    return (Stopwatch){g_get_monotonic_time(), clock()};
}

static void record(Timings *timings, Stopwatch since)
{
    const double wall = (double)(g_get_monotonic_time() - since.wall) / 1000;

    timings->n++;
    timings->wall_sum += wall;
    timings->wall_worst = MAX(timings->wall_worst, wall);
    timings->cpu_sum += (double)(clock() - since.cpu) * 1000 / CLOCKS_PER_SEC;
}

static void print(const char *what, guint hexes, const Timings *timings)
{
    printf("%-18s %3u hexes, %2u maps: mean %7.1f ms (CPU %7.1f ms), worst %7.1f ms\n", what, hexes,
           timings->n, timings->wall_sum / timings->n, timings->cpu_sum / timings->n,
           timings->wall_worst);
}

static void quit(GObject *source, GAsyncResult *result, gpointer loop)
{
    g_main_loop_quit(loop);
}

/* From the map to the figures, by the panel's own route. */
static void time_first_games(void)
{
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    Timings timings = {0};

    for (guint i = 0; i < 2 * OC_N_STYLES; i++) {
        g_autoptr(OcMap) map = oc_generate(&(OcRecipe){BOX_HEXES, i % OC_N_STYLES, i}, NULL, NULL);
        const Stopwatch since = start();
        g_autoptr(OcBoard) board = oc_board_new(map, NULL);

        oc_balance_measure_async(board, OC_BALANCE_FIRST_GAMES, 0, NULL, NULL, quit, loop);
        g_main_loop_run(loop);
        record(&timings, since);
    }
    print("first 1,000 games", BOX_HEXES, &timings);
}

static void time_generator(guint hexes, guint seeds)
{
    Timings timings = {0};

    for (guint i = 0; i < seeds * OC_N_STYLES; i++) {
        const Stopwatch since = start();
        oc_map_unref(oc_generate(&(OcRecipe){hexes, i % OC_N_STYLES, i}, NULL, NULL));
        record(&timings, since);
    }
    print("generate", hexes, &timings);
}

int main(void)
{
    time_first_games();
    time_generator(OC_GENERATE_MIN_HEXES, 5);
    time_generator(OC_GENERATE_DEFAULT_HEXES, 10);
    time_generator(150, 2);
    time_generator(OC_GENERATE_MAX_HEXES, 1);
    return EXIT_SUCCESS;
}
