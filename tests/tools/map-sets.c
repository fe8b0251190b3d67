#include "tests/tools/map-sets.h"

#include <stdlib.h>
#include <time.h>

#include "engine/base/file.h"
#include "engine/formats/map-file.h"
#include "engine/formats/open.h"
#include "tests/tools/random-world.h"

void tool_fail(const GError *error)
{
    g_printerr("%s\n", error ? error->message : "A map is missing.");
    exit(2);
}

/* Takes the map, or the error that left it NULL. */
static OcBoard *compile(OcMap *map, GError *error)
{
    OcBoard *board = map ? oc_board_new(map, &error) : NULL;

    if (!board)
        tool_fail(error);
    oc_map_unref(map);
    return board;
}

static void add_duel_boards(GPtrArray *boards, const char *purpose)
{
    g_autofree char *path = g_strdup_printf("%s/%s-maps.jsonl", MAP_SETS_FOLDER, purpose);
    g_autofree char *text = NULL;
    GError *error = NULL;

    if (!g_file_get_contents(path, &text, NULL, &error))
        tool_fail(error);

    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(*line, strlen(*line));
        OcMap *map = oc_map_from_bytes(bytes, &error);

        g_ptr_array_add(boards, compile(map, error));
    }
}

GPtrArray *map_set_load(MapSet set, OcMode mode)
{
    GPtrArray *boards = g_ptr_array_new_with_free_func((GDestroyNotify)oc_board_unref);
    OcRng rng = oc_rng_new(set, 0);

    if (mode == OC_MODE_DUEL)
        add_duel_boards(boards, set == MAP_SET_TRAINING ? "training" : "measuring");
    while (mode == OC_MODE_CLASSIC && boards->len < (set == MAP_SET_TRAINING ? 500 : 50))
        g_ptr_array_add(boards, compile(random_world_new(&rng), NULL));
    /* People mostly play on the world, so it makes up a third of the training set. */
    while (mode == OC_MODE_CLASSIC && set == MAP_SET_TRAINING && boards->len < 750)
        g_ptr_array_add(boards, map_set_open("world"));
    return boards;
}

OcNetwork *tool_read_network(const char *path)
{
    GError *error = NULL;
    g_autoptr(GBytes) bytes = oc_file_read(path, &error);
    OcNetwork *network = bytes ? oc_network_from_bytes(bytes) : NULL;

    if (!network)
        tool_fail(error ? error : g_error_new(G_FILE_ERROR, 0, "%s is not a network.", path));
    return network;
}

OcGraphNetwork *tool_read_graph(const char *path)
{
    GError *error = NULL;
    g_autoptr(GBytes) bytes = oc_file_read(path, &error);
    OcGraphNetwork *network = bytes ? oc_graph_network_from_bytes(bytes) : NULL;

    if (!network)
        tool_fail(error ? error : g_error_new(G_FILE_ERROR, 0, "%s is not a graph network.", path));
    return network;
}

void tool_write(const char *path, GBytes *bytes)
{
    GError *error = NULL;

    if (!g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                             &error))
        tool_fail(error);
}

OcBoard *map_set_open(const char *name)
{
    GError *error = NULL;
    OcMap *map = oc_open_map(name, &error);

    return compile(map, error);
}

OcRules *map_set_rules(const OcBoard *board, const OcSetup *setup)
{
    GError *error = NULL;
    OcRules *rules = oc_rules_new(board, setup, &error);

    if (!rules)
        tool_fail(error);
    return rules;
}

double tool_seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
