/* Measures how long each kind of input keeps the editor's main thread busy, in processor time. The
 * handling of an input includes checking the map and refreshing the side panel. The work that
 * follows until the board is painted comes in steps, between which input is taken, and the longest
 * step is reported too. The maps are the world and the largest ones that the file format allows. No
 * input should wait more than 100 ms. */
#include "tests/editor/editor-driver.h"
#include "tests/editor/tool-driver.h"

#include "editor/model/classic.h"
#include "editor/model/faults.h"
#include "editor/model/land.h"
#include "editor/model/routes.h"
#include "editor/view/map-view.h"
#include "editor/view/side-panel.h"
#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"

#include <time.h>

#define REPEATS 4
#define FRAME_WAIT_MILLISECONDS 50

/* The largest classic map is a grid of blocks with a cell of sea between each two. */
#define GRID_COLUMNS 25
#define BLOCK_WIDTH 5
#define BLOCK_HEIGHT 4

typedef struct {
    const char *name;
    void (*prepare)(const OcEditorDriver *editor); /* may be NULL; it is not timed */
    void (*run)(const OcEditorDriver *editor, OcPoint at);
} Input;

static double thread_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void hover(const OcEditorDriver *editor, OcPoint at)
{
    oc_tools_hover(editor->tools, at);
}

static void click(const OcEditorDriver *editor, OcPoint at)
{
    oc_tools_click(editor->tools, at, OC_PRESS_PLAIN);
}

static void take_eraser(const OcEditorDriver *editor)
{
    OC_SET_TOOL_OPTION(editor->tools, tool, OC_TOOL_ERASER);
}

static void take_select_tool(const OcEditorDriver *editor)
{
    OC_SET_TOOL_OPTION(editor->tools, tool, OC_TOOL_SELECT);
}

static void select_everything(const OcEditorDriver *editor)
{
    oc_tools_select_all(editor->tools);
}

static void delete_everything(const OcEditorDriver *editor)
{
    oc_tools_select_all(editor->tools);
    oc_tools_delete(editor->tools);
}

static void start_pasting(const OcEditorDriver *editor)
{
    oc_tools_select_all(editor->tools);
    oc_tools_copy(editor->tools);
    oc_tools_delete(editor->tools);
    oc_tools_paste(editor->tools);
}

static void show_borders_and_take_eraser(const OcEditorDriver *editor)
{
    g_object_set(oc_driver_find(editor->page, "@OcMapView"), "show-borders", TRUE, NULL);
    take_eraser(editor);
}

static void turn(const OcEditorDriver *editor, OcPoint at)
{
    oc_tools_turn(editor->tools, 1);
}

static void copy(const OcEditorDriver *editor, OcPoint at)
{
    oc_tools_copy(editor->tools);
}

static void delete_selection(const OcEditorDriver *editor, OcPoint at)
{
    oc_tools_delete(editor->tools);
}

static void undo(const OcEditorDriver *editor, OcPoint at)
{
    oc_document_undo(oc_tools_get_document(editor->tools));
}

static void turn_side_page(const OcEditorDriver *editor, OcPoint at)
{
    static OcSidePage page;
    oc_side_panel_set_page(OC_SIDE_PANEL(oc_driver_lookup(editor->page, "@OcSidePanel")),
                           ++page % OC_N_SIDE_PAGES);
}

static void type_a_letter(const OcEditorDriver *editor, OcPoint at)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_editor_driver_map(editor));
    OcText *name = map->territories->len > 0 ? &oc_map_territory(map, 0)->name : &map->name;
    oc_text_set(name, "x", NULL);
    oc_tools_edit(editor->tools, map, NULL);
}

static const Input inputs[] = {
    {"hover with the eraser", take_eraser, hover},
    {"erase a hex", take_eraser, click},
    {"select", take_select_tool, click},
    {"type in a name", NULL, type_a_letter},
    {"turn the side panel's page", NULL, turn_side_page},
    {"turn everything", select_everything, turn},
    {"copy everything", select_everything, copy},
    {"delete everything", select_everything, delete_selection},
    {"undo that", delete_everything, undo},
    {"paste everything", start_pasting, click},
    {"erase with borders shown", show_borders_and_take_eraser, click},
};

static gboolean set_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
    return G_SOURCE_REMOVE;
}

/* Runs the idle functions that refresh the forms, which come before any frame. */
static void refresh_forms(void)
{
    gboolean done = FALSE;
    g_idle_add_full(G_PRIORITY_HIGH + 1, set_flag, &done, NULL);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
}

/* Runs the main loop until `done` is set, and returns its longest iteration in milliseconds. */
static double iterate_until(const gboolean *done)
{
    double longest = 0;
    while (!*done) {
        const double start = thread_milliseconds();
        g_main_context_iteration(NULL, TRUE);
        longest = MAX(longest, thread_milliseconds() - start);
    }
    return longest;
}

/* Waits until the board shows the map and is painted. Returns the longest step in milliseconds. */
static double finish_painting(const OcEditorDriver *editor)
{
    OcMapView *view = OC_MAP_VIEW(oc_driver_find(editor->page, "@OcMapView"));
    gboolean was_loading = TRUE;
    double longest = 0;
    while (was_loading) {
        /* A timeout of low priority fires only after the next frame and the painting in idle time.
         */
        gboolean done = FALSE;
        was_loading = oc_map_view_is_loading(view);
        g_timeout_add_full(G_PRIORITY_LOW, FRAME_WAIT_MILLISECONDS, set_flag, &done, NULL);
        const double step = iterate_until(&done);
        longest = MAX(longest, step);
    }
    return longest;
}

static void measure(const OcEditorDriver *editor, const OcMap *map, const Input *input)
{
    g_autoptr(GArray) cells = oc_land_used_cells(map);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double worst_handling = 0, worst_step = 0;

    for (guint i = 0; i < REPEATS; i++) {
        const OcCell cell = oc_cells_at(cells, g_rand_int_range(rand, 0, (int)cells->len));
        oc_tools_edit(editor->tools, map, NULL);
        if (input->prepare)
            input->prepare(editor);
        finish_painting(editor);

        const double start = thread_milliseconds();
        input->run(editor, oc_cell_centre(cell));
        refresh_forms();
        const double handled = thread_milliseconds();
        const double step = finish_painting(editor);
        worst_handling = MAX(worst_handling, handled - start);
        worst_step = MAX(worst_step, step);
    }
    g_print("  %-28s handling %6.1f ms, longest step %6.1f ms\n", input->name, worst_handling,
            worst_step);
}

static void measure_all(const char *name, const OcMap *map)
{
    const OcEditorDriver editor =
        oc_editor_driver_find(oc_driver_host(oc_editor_page_new(), 1280, 800));
    g_print("%s: %u hexes, %u lanes (worst of %u, at 1280x800)\n", name, oc_map_count_hexes(map),
            map->lanes->len, REPEATS);
    const double start = thread_milliseconds();
    oc_editor_page_open_copy(editor.page, map);
    refresh_forms();
    const double opening = thread_milliseconds() - start;
    g_print("  %-28s handling %6.1f ms, longest step %6.1f ms\n", "open", opening,
            finish_painting(&editor));
    for (guint i = 0; i < G_N_ELEMENTS(inputs); i++)
        measure(&editor, map, &inputs[i]);
    oc_driver_close(editor.window);
}

static OcMap *largest_duel_map(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    oc_tool_driver_paint_block(tools, 25, 20);
    OcMap *map = oc_map_copy(oc_tools_get_map(tools));
    g_assert_true(oc_fix_all_faults(map, NULL));
    return map;
}

/* Every territory is a continent with an objective, and has a port and twenty lanes. */
static OcMap *largest_classic_map(void)
{
    const guint n = OC_MAX_CLASSIC_TERRITORIES;
    OcMap *map = oc_map_new(OC_MODE_CLASSIC);
    for (guint t = 0; t < n; t++) {
        GArray *hexes = oc_land_hexes(map, oc_classic_add_territory(map, -1));
        for (guint i = 0; i < BLOCK_WIDTH * BLOCK_HEIGHT; i++) {
            const int r = (int)(t / GRID_COLUMNS * (BLOCK_HEIGHT + 1) + i / BLOCK_WIDTH);
            const int column = (int)(t % GRID_COLUMNS * (BLOCK_WIDTH + 1) + i % BLOCK_WIDTH);
            oc_cells_add(hexes, oc_cell(column - r / 2, r));
        }
        oc_map_add_objective(map, 0);
        oc_classic_toggle_objective(map, t, t, NULL);
        if (t % 2 == 1)
            oc_routes_draw_port(map, t - 1, t, NULL);
    }
    for (guint i = 0; i < OC_MAX_MAP_PAIRS; i++)
        oc_map_add_lane(map, oc_map_territory(map, i % n)->id,
                        oc_map_territory(map, (i + 1 + i / n) % n)->id);
    return map;
}

/* Map files may be given as arguments, in place of the usual three. */
int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    for (int i = 1; i < argc; i++) {
        g_autoptr(OcMap) map = oc_map_load(argv[i], NULL);
        g_assert_nonnull(map);
        measure_all(argv[i], map);
    }
    if (argc > 1)
        return 0;

    g_autoptr(OcMap) duel = largest_duel_map(), classic = largest_classic_map();
    measure_all("largest classic map", classic);
    measure_all("largest duel map", duel);
    measure_all("world", oc_builtin_map("world"));
    return 0;
}
