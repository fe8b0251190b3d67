#include "engine/map/borders.h"

typedef void (*SetChange)(OcSet *set, guint territory);

static void change_pairs(GHashTable *index, const GArray *pairs, SetChange change, OcSet *borders)
{
    for (guint i = 0; i < pairs->len; i++) {
        const OcMapPair *pair = &g_array_index(pairs, OcMapPair, i);
        const int a = GPOINTER_TO_INT(g_hash_table_lookup(index, pair->a)) - 1;
        const int b = GPOINTER_TO_INT(g_hash_table_lookup(index, pair->b)) - 1;
        if (a >= 0 && b >= 0 && a != b) {
            change(&borders[a], (guint)b);
            change(&borders[b], (guint)a);
        }
    }
}

void oc_map_find_borders(const OcMap *map, OcSet *by_land, OcSet *all)
{
    const guint n = map->territories->len;
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(GHashTable) index = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint t = 0; t < n; t++) {
        const OcMapTerritory *territory = oc_map_territory(map, t);
        g_hash_table_insert(index, territory->id, GUINT_TO_POINTER(t + 1));
        for (guint h = 0; h < territory->hexes->len; h++) {
            const OcCell hex = g_array_index(territory->hexes, OcCell, h);
            for (guint d = 0; d < OC_DIRECTIONS; d++) {
                const int other = oc_cell_table_get(land, oc_cell_neighbour(hex, d));
                if (other >= 0 && (guint)other != t) {
                    oc_set_add(&by_land[t], (guint)other);
                    oc_set_add(&by_land[other], t);
                }
            }
        }
    }
    change_pairs(index, map->walls, oc_set_remove, by_land);
    for (guint t = 0; t < n; t++)
        all[t] = by_land[t];
    change_pairs(index, map->lanes, oc_set_add, all);
}
