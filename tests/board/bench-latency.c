/* The longest time for which the canvas keeps input waiting, on the largest maps within the limits.
 * Each figure is the CPU time of the longest single call or turn of the main loop, from a step
 * until its picture is complete. It counts all threads, so it is the time on a single core. */
#include "tests/board/fixture.h"

#include <time.h>

#include "engine/formats/map-file.h"
#include "tests/support/large-maps.h"
#include "ui/board/canvas-private.h"

typedef void (*Step)(Table *table, const OcMap *map);

static double cpu_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void measure(const char *name, Table *table, const OcMap *map, Step step)
{
    double began = cpu_ms();

    step(table, map);

    const gint64 next_frames = g_get_monotonic_time() + 200 * G_TIME_SPAN_MILLISECOND;
    double longest = cpu_ms() - began;

    while (g_get_monotonic_time() < next_frames || g_main_context_pending(NULL) ||
           oc_board_renderer_is_busy(table->canvas->renderer)) {
        began = cpu_ms();
        if (!g_main_context_iteration(NULL, FALSE))
            g_usleep(2000);
        longest = MAX(longest, cpu_ms() - began);
    }
    g_print("  %-14s %5.1f ms\n", name, longest);
}

static void open_game(Table *table, const OcMap *map)
{
    oc_canvas_set_game(table->canvas, table->game);
}

static void zoom(Table *table, const OcMap *map)
{
    oc_canvas_zoom_by(table->canvas, 1.3);
}

static void act(Table *table, const OcMap *map)
{
    OcRng rng = oc_rng_new(1, 0);

    table_play(table, &rng);
}

static void select_all(Table *table, const OcMap *map)
{
    const OcBoard *board = oc_game_get_board(table->game);
    OcMarks *marks = oc_marks_new();

    OC_SET_FOREACH (t, &board->all, board->n_words)
        oc_marks_add_territory(marks, OC_MARK_TARGET, t, "64%");
    oc_canvas_set_marks(table->canvas, OC_LAYER_CHOICES, marks);
}

static void hover(Table *table, const OcMap *map)
{
    g_signal_emit_by_name(table_find_controller(table, GTK_TYPE_EVENT_CONTROLLER_MOTION), "motion",
                          600.0, 400.0);
}

static void open_map(Table *table, const OcMap *map)
{
    oc_canvas_set_marks(table->canvas, OC_LAYER_CHOICES, NULL);
    oc_canvas_set_editing(table->canvas, TRUE);
    oc_canvas_set_map(table->canvas, map);
}

static void edit(Table *table, const OcMap *map)
{
    g_autoptr(OcMap) copy = oc_map_copy(map);

    if (map->mode == OC_MODE_DUEL)
        g_array_remove_index(copy->tiles, 250);
    else
        g_array_remove_index(oc_map_territory(copy, 262)->hexes, 0);
    oc_canvas_set_map(table->canvas, copy);
}

static void show_borders(Table *table, const OcMap *map)
{
    const OcBoard *board = oc_game_get_board(table->game);
    OcMarks *marks = oc_marks_new();

    OC_SET_FOREACH (a, &board->all, board->n_words)
        OC_SET_FOREACH (b, &board->borders[a], board->n_words)
            if (a < b)
                oc_marks_add_border(marks, OC_BORDER_BY_SEA, a, b);
    oc_canvas_set_marks(table->canvas, OC_LAYER_BORDERS, marks);
}

static void measure_map(const char *title, const OcMap *map)
{
    g_autoptr(Table) table = table_new_editing(oc_map_new(map->mode), 1280, 800);
    const OcSetup setup = oc_setup_default(map->mode == OC_MODE_DUEL ? 2 : 6);

    g_print("%s\n", title);
    table->game = oc_game_new(map, &setup, NULL);
    g_assert_nonnull(table->game);
    oc_canvas_set_editing(table->canvas, FALSE);
    measure("open a game", table, map, open_game);
    measure("zoom", table, map, zoom);
    measure("act", table, map, act);
    measure("mark all", table, map, select_all);
    measure("hover", table, map, hover);
    measure("open the map", table, map, open_map);
    measure("edit", table, map, edit);
    if (map->mode == OC_MODE_CLASSIC)
        measure("show borders", table, map, show_borders);
}

int main(int argc, char **argv)
{
    OcRng rng = oc_rng_new(1, 0);

    oc_driver_init(&argc, &argv);

    g_autoptr(OcMap) duel = test_map_random_duel(&rng, OC_MAX_DUEL_HEXES);
    g_autoptr(OcMap) mainland = test_map_largest_classic(0, 10);
    g_autoptr(OcMap) islands = test_map_largest_classic(2, 250);

    measure_map("A duel of 500 hexes", duel);
    measure_map("500 territories, 10 continents and 10,000 lanes", mainland);
    measure_map("500 islands, 250 continents and 10,000 lanes", islands);
    return 0;
}
