#include "tests/tools/map-sets.h"

#include <stdlib.h>
#include <time.h>

#include "engine/formats/map-file.h"
#include "engine/formats/open.h"

void grounds_fail(const GError *error)
{
    g_printerr("%s\n", error->message);
    exit(2);
}

/* Takes the map, or the error that left it NULL. */
static OcBoard *compile(OcMap *map, GError *error)
{
    OcBoard *board = map ? oc_board_new(map, &error) : NULL;

    if (!board)
        grounds_fail(error);
    oc_map_unref(map);
    return board;
}

GPtrArray *grounds_generated(const char *purpose)
{
    GPtrArray *boards = g_ptr_array_new_with_free_func((GDestroyNotify)oc_board_unref);
    g_autofree char *path = g_strdup_printf("%s/%s-maps.jsonl", GROUNDS_FOLDER, purpose);
    g_autofree char *text = NULL;
    GError *error = NULL;

    if (!g_file_get_contents(path, &text, NULL, &error))
        grounds_fail(error);

    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(*line, strlen(*line));
        OcMap *map = oc_map_from_bytes(bytes, &error);

        g_ptr_array_add(boards, compile(map, error));
    }
    return boards;
}

OcBoard *grounds_open(const char *name)
{
    GError *error = NULL;
    OcMap *map = oc_open_map(name, &error);

    return compile(map, error);
}

OcRules *grounds_rules(const OcBoard *board, const OcSetup *setup)
{
    GError *error = NULL;
    OcRules *rules = oc_rules_new(board, setup, &error);

    if (!rules)
        grounds_fail(error);
    return rules;
}

double grounds_seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
