/* This measures how long a designer waits for the check of a map, for Make It Fair and for the map
 * generator. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "engine/mapgen/generate.h"
#include "engine/mapgen/rebalance.h"

typedef struct {
    gint64 wall;
    clock_t cpu;
} Stopwatch;

typedef struct {
    guint n, passed;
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
    printf("%-18s %3u hexes, %u of %u maps pass: mean %7.1f ms (CPU %7.1f ms), worst %7.1f ms\n",
           what, hexes, timings->passed, timings->n, timings->wall_sum / timings->n,
           timings->cpu_sum / timings->n, timings->wall_worst);
}

typedef struct {
    Stopwatch since;
    Timings *first_figures;
} Watch;

static void note_first_figures(const OcBalance *so_far, gpointer user_data)
{
    Watch *watch = user_data;

    if (watch->first_figures != NULL)
        record(g_steal_pointer(&watch->first_figures), watch->since);
}

/* Times the check and Make It Fair on maps that the generator has not played. */
static void time_check_and_rebalance(guint hexes)
{
    const OcSetup setup = oc_setup_default(2);
    Timings first = {0}, firm = {0}, rebalanced = {0};

    for (OcIslandStyle style = 0; style < OC_N_STYLES; style++) {
        g_autoptr(OcMap) map = oc_generate_unchecked(&(OcRecipe){hexes, style, style});
        g_autoptr(OcBoard) board = oc_board_new(map, NULL);
        g_autoptr(OcRules) rules = oc_rules_new(board, &setup, NULL);
        Watch watch = {start(), &first};
        OcBalance balance;

        oc_balance_measure(rules, &(OcBalanceOptions){OC_BALANCE_SEED}, &balance, NULL,
                           note_first_figures, &watch, NULL);
        record(&firm, watch.since);
        firm.passed += oc_balance_passes(&balance);

        const Stopwatch since = start();
        oc_map_unref(
            oc_rebalance(rules, &(OcRebalanceOptions){0}, &balance, NULL, NULL, NULL, NULL));
        record(&rebalanced, since);
        rebalanced.passed += oc_balance_passes(&balance);
    }
    first.passed = firm.passed;
    print("first figures", hexes, &first);
    print("final figures", hexes, &firm);
    print("make it fair", hexes, &rebalanced);
}

static void time_generator(const char *what, guint hexes, OcIslandSymmetry symmetry, guint n_maps)
{
    Timings timings = {0};

    for (guint i = 0; i < n_maps; i++) {
        const OcRecipe recipe = {hexes, i % OC_N_STYLES, i, symmetry};
        const Stopwatch since = start();
        OcBalance balance;

        oc_map_unref(oc_generate_fair(&recipe, &balance, NULL, NULL, NULL, NULL));
        record(&timings, since);
        timings.passed += oc_balance_passes(&balance);
    }
    print(what, hexes, &timings);
}

int main(void)
{
    time_check_and_rebalance(OC_GENERATE_DEFAULT_HEXES);
    time_generator("generate", OC_GENERATE_DEFAULT_HEXES, OC_ISLAND_ASYMMETRIC, 2 * OC_N_STYLES);
    time_generator("generate, mirror", OC_GENERATE_DEFAULT_HEXES, OC_ISLAND_MIRROR, OC_N_STYLES);
    return EXIT_SUCCESS;
}
