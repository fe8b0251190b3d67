/* What an edit of a 500-hex duel map and of the world costs the main thread: alone with its
 * validation, and with the window's whole frame. Both should fit in the 16.7 ms of a frame. */
#include "tests/editor/editor-driver.h"
#include "tests/editor/tool-driver.h"

#include "editor/model/faults.h"
#include "editor/model/land.h"

#include <time.h>

#define EDITS 200

static double thread_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void validate(OcTools *tools)
{
    g_array_unref(oc_find_fault_groups(oc_tools_get_map(tools)));
}

static void draw_frame(OcTools *tools)
{
    oc_driver_settle();
}

/* Each edit erases a hex, or takes that back. */
static void measure(const char *what, OcTools *tools, void (*follow)(OcTools *tools))
{
    g_autoptr(GArray) cells = oc_land_used_cells(oc_tools_get_map(tools));
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double times[EDITS];

    OC_SET_TOOL_OPTION(tools, tool, OC_TOOL_ERASER);
    for (guint i = 0; i < EDITS; i++) {
        const OcCell cell = oc_cells_at(cells, g_rand_int_range(rand, 0, (int)cells->len));
        const double start = thread_milliseconds();
        if (i % 2 == 0)
            oc_tools_click(tools, oc_cell_centre(cell), OC_PRESS_PLAIN);
        else
            oc_document_undo(oc_tools_get_document(tools));
        follow(tools);
        times[i] = thread_milliseconds() - start;
    }
    qsort(times, EDITS, sizeof times[0], compare_times);
    g_print("  %-34s median %6.2f ms, 95th percentile %6.2f ms\n", what, times[EDITS / 2],
            times[EDITS * 95 / 100]);
}

static void measure_both(OcTools *tools)
{
    const OcMap *map = oc_tools_get_map(tools);
    g_print("%s map of %u hexes\n", oc_mode_keyword(map->mode), oc_map_count_hexes(map));
    measure("edit and validation", tools, validate);

    const OcEditorDriver editor =
        oc_editor_driver_find(oc_driver_host(oc_editor_page_new(), 1280, 800));
    oc_editor_page_open_copy(editor.page, oc_tools_get_map(tools));
    oc_driver_settle();
    measure("with the frame, at 1280x800", editor.tools, draw_frame);
    oc_driver_close(editor.window);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_autoptr(OcTools) duel = oc_tool_driver_new(OC_MODE_DUEL);
    g_autoptr(OcTools) world = oc_tool_driver_open("world");
    oc_tool_driver_paint_block(duel, 25, 20);

    g_autoptr(OcMap) map = oc_map_copy(oc_tools_get_map(duel));
    g_assert_true(oc_fix_all_faults(map, NULL));
    oc_tools_start(duel, map, TRUE);
    measure_both(duel);
    measure_both(world);
    return 0;
}
