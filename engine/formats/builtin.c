#include "engine/formats/builtin.h"

#include <gio/gio.h>

#include "engine/formats/deck-file.h"
#include "engine/formats/map-file.h"
#include "engine/formats/puzzles.h"

#define RESOURCES "/games/oceano/Oceano/"

G_LOCK_DEFINE_STATIC(maps);

/* The tests read every built-in file, so one that fails here is a fault of the build. */
static GBytes *read_resource(const char *path)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

    g_assert_no_error(error);
    return bytes;
}

static char **read_lines(const char *path)
{
    g_autoptr(GBytes) bytes = read_resource(path);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    return g_strsplit(g_strstrip(text), "\n", -1);
}

const char *const *oc_builtin_map_ids(void)
{
    static char **ids;

    if (g_once_init_enter(&ids))
        g_once_init_leave(&ids, read_lines(RESOURCES "maps/order.txt"));
    return (const char *const *)ids;
}

const char *const *oc_builtin_retired_map_ids(void)
{
    static char **ids;

    if (g_once_init_enter(&ids))
        g_once_init_leave(&ids, read_lines(RESOURCES "maps/retired.txt"));
    return (const char *const *)ids;
}

static OcMap *read_map(const char *id)
{
    g_autofree char *path = g_strconcat(RESOURCES "maps/", id, OC_MAP_SUFFIX, NULL);
    g_autoptr(GBytes) bytes = read_resource(path);
    g_autoptr(GError) error = NULL;
    OcMap *map = oc_map_from_bytes(bytes, &error);

    g_assert_no_error(error);
    return map;
}

const OcMap *oc_builtin_map(const char *id)
{
    static GHashTable *by_id;
    OcMap *map;

    if (!g_strv_contains(oc_builtin_map_ids(), id) &&
        !g_strv_contains(oc_builtin_retired_map_ids(), id) && !g_strv_contains(oc_puzzle_ids(), id))
        return NULL;
    G_LOCK(maps);
    if (by_id == NULL)
        by_id = g_hash_table_new(g_str_hash, g_str_equal);
    map = g_hash_table_lookup(by_id, id);
    if (map == NULL) {
        map = read_map(id);
        g_hash_table_insert(by_id, g_strdup(id), map);
    }
    G_UNLOCK(maps);
    return map;
}

const OcDeck *oc_builtin_deck(void)
{
    static OcDeck *deck;

    if (g_once_init_enter(&deck)) {
        g_autoptr(GBytes) bytes = read_resource(RESOURCES "events/standard" OC_DECK_SUFFIX);
        g_autoptr(GError) error = NULL;
        OcDeck *standard = oc_deck_from_bytes(bytes, &error);

        g_assert_no_error(error);
        g_once_init_leave(&deck, standard);
    }
    return deck;
}
