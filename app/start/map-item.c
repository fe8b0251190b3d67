#include "app/start/map-item.h"

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "engine/rules/faults.h"

/* Returns the picture on the card for laying: a board that has been begun, and some loose tiles. */
static OcMap *illustrate_laying(void)
{
    static const struct {
        OcSide side;
        guint n_cells;
        OcCell cells[OC_MAX_TILE_HEXES];
    } tiles[] = {
        {OC_SIDE_NEUTRAL, 3, {{0, 0}, {1, 0}, {0, 1}}},
        {OC_SIDE_NEUTRAL, 3, {{2, 0}, {1, 1}, {2, 1}}},
        {OC_SIDE_NEUTRAL, 2, {{1, -1}, {2, -1}}},
        {OC_SIDE_A, 2, {{-1, 1}, {-1, 2}}},
        {OC_SIDE_NEUTRAL, 1, {{0, 2}}},
        {OC_SIDE_B, 1, {{3, -1}}},
        {OC_SIDE_A, 3, {{-2, -1}, {-3, 0}, {-2, 0}}},
        {OC_SIDE_B, 3, {{4, 1}, {3, 2}, {4, 2}}},
    };
    OcMap *map = oc_map_new(OC_MODE_DUEL);

    for (guint i = 0; i < G_N_ELEMENTS(tiles); i++)
        oc_map_add_tile(map, tiles[i].side, tiles[i].cells, tiles[i].n_cells);
    return map;
}

static OcMapItem *item_new(OcMapItemKind kind, const char *key, const OcMap *map,
                           const char *problem)
{
    OcMapItem *item = g_atomic_rc_box_new(OcMapItem);

    *item = (OcMapItem){kind, g_strdup(key), map ? oc_map_ref(map) : NULL, g_strdup(problem)};
    if (map && (kind == OC_MAP_ITEM_LIBRARY || kind == OC_MAP_ITEM_FILE)) {
        g_autoptr(GArray) faults = oc_map_faults(map);
        if (faults->len > 0)
            item->problem = g_strdup(g_array_index(faults, OcFault, 0).message);
        else
            item->board = oc_board_new(map, NULL);
    }
    return item;
}

static OcMapItemKind kind_of_map(const char *key)
{
    g_autofree char *library = oc_library_folder();
    g_autofree char *folder = g_path_get_dirname(key);

    if (!g_path_is_absolute(key))
        return OC_MAP_ITEM_BUILT_IN;
    return g_str_equal(library, folder) ? OC_MAP_ITEM_LIBRARY : OC_MAP_ITEM_FILE;
}

OcMap *oc_map_load_key(const char *key, GError **error)
{
    return oc_builtin_map(key) ? oc_map_ref(oc_builtin_map(key)) : oc_map_load(key, error);
}

OcMapItem *oc_map_item_new(const char *key)
{
    g_autoptr(OcMap) map = NULL;
    g_autoptr(GError) error = NULL;

    if (g_str_equal(key, OC_MAP_KEY_TILES)) {
        map = illustrate_laying();
        return item_new(OC_MAP_ITEM_TILES, key, map, NULL);
    }
    map = oc_map_load_key(key, &error);
    return item_new(kind_of_map(key), key, map, error ? error->message : NULL);
}

OcMapItem *oc_map_item_new_for_map(const char *key, const OcMap *map)
{
    return item_new(kind_of_map(key), key, map, NULL);
}

OcBoard *oc_map_item_dup_board(const OcMapItem *item)
{
    if (item->board)
        return oc_board_ref(item->board);
    return item->kind == OC_MAP_ITEM_BUILT_IN ? oc_board_new(item->map, NULL) : NULL;
}

OcMapItem *oc_map_item_new_for_entry(const OcLibraryEntry *entry)
{
    return item_new(OC_MAP_ITEM_LIBRARY, entry->path, entry->map, entry->problem);
}

OcMapItem *oc_map_item_ref(const OcMapItem *item)
{
    return g_atomic_rc_box_acquire((OcMapItem *)item);
}

static void item_clear(gpointer data)
{
    OcMapItem *item = data;

    g_clear_pointer(&item->map, oc_map_unref);
    g_clear_pointer(&item->board, oc_board_unref);
    g_free(item->key);
    g_free(item->problem);
}

void oc_map_item_unref(OcMapItem *item)
{
    g_atomic_rc_box_release_full(item, item_clear);
}

char *oc_map_key_for_name(const char *name)
{
    if (oc_builtin_map(name) && !g_file_test(name, G_FILE_TEST_IS_REGULAR))
        return g_strdup(name);
    return g_canonicalize_filename(name, NULL);
}

const char *oc_map_title(const OcMap *map)
{
    const char *name = oc_text_get(&map->name);

    return *name ? name : _("Untitled Map");
}

char *oc_map_item_title(const OcMapItem *item)
{
    if (item->kind == OC_MAP_ITEM_TILES)
        return g_strdup(_("Lay the Tiles"));
    return item->map ? g_strdup(oc_map_title(item->map)) : g_filename_display_basename(item->key);
}

char *oc_map_item_summary(const OcMapItem *item)
{
    if (item->kind == OC_MAP_ITEM_TILES)
        return g_strdup(_("Build the board together"));
    if (item->problem)
        return g_strdup(item->map ? C_("map", "Draft") : C_("map", "Cannot be read"));

    if (item->map->is_puzzle)
        return g_strdup(C_("map", "Puzzle"));
    if (item->map->mode == OC_MODE_CLASSIC) {
        const guint n = item->map->territories->len;
        return g_strdup_printf(oc_ngettext("%u territory", "%u territories", n), n);
    }
    const guint n = oc_map_count_hexes(item->map);
    return g_strdup_printf(oc_ngettext("%u hex", "%u hexes", n), n);
}

const char *oc_game_title(OcGame *game)
{
    return oc_map_title(oc_game_get_map(game));
}
