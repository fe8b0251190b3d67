#include "engine/map/borders.h"

typedef void (*SetChange)(OcSet *set, guint territory);

/* Returns a table from each territory's id to its index plus 1. */
static GHashTable *index_ids(const OcMap *map)
{
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint t = 0; t < map->territories->len; t++)
        g_hash_table_insert(index, oc_map_territory(map, t)->id, GUINT_TO_POINTER(t + 1));
    return index;
}

/* Finds the indices of a pair's territories. Returns FALSE unless the map has both. */
static gboolean find_pair(GHashTable *index, const GArray *pairs, guint i, guint *a, guint *b)
{
    const OcMapPair *pair = &g_array_index(pairs, OcMapPair, i);

    *a = GPOINTER_TO_UINT(g_hash_table_lookup(index, pair->a)) - 1;
    *b = GPOINTER_TO_UINT(g_hash_table_lookup(index, pair->b)) - 1;
    return *a != G_MAXUINT && *b != G_MAXUINT && *a != *b;
}

static void change_pairs(GHashTable *index, const GArray *pairs, SetChange change, OcSet *borders)
{
    for (guint i = 0, a, b; i < pairs->len; i++) {
        if (find_pair(index, pairs, i, &a, &b)) {
            change(&borders[a], b);
            change(&borders[b], a);
        }
    }
}

void oc_map_find_borders(const OcMap *map, OcSet *by_land, OcSet *all)
{
    const guint n = map->territories->len;
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(GHashTable) index = index_ids(map);

    for (guint t = 0; t < n; t++) {
        const OcMapTerritory *territory = oc_map_territory(map, t);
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

OcSet *oc_map_find_neighbours(const OcMap *map)
{
    g_autofree OcSet *by_land = g_new0(OcSet, map->territories->len);
    OcSet *neighbours = g_new0(OcSet, map->territories->len);

    oc_map_find_borders(map, by_land, neighbours);
    return neighbours;
}

/* Forbids crossing from `to` back to `from`. Returns FALSE, and changes nothing, unless the border
 * could until now be crossed both ways. */
static gboolean make_one_way(OcSet *borders, guint from, guint to)
{
    if (!oc_set_has(&borders[from], to) || !oc_set_has(&borders[to], from))
        return FALSE;
    oc_set_remove(&borders[to], from);
    return TRUE;
}

static OcSet *direct_borders(const OcMap *map, const OcSet *neighbours, gboolean reversed)
{
    g_autoptr(GHashTable) index = index_ids(map);
    OcSet *borders = g_memdup2(neighbours, map->territories->len * sizeof(OcSet));

    for (guint i = 0, from, to; i < map->one_way->len; i++)
        if (find_pair(index, map->one_way, i, &from, &to))
            make_one_way(borders, reversed ? to : from, reversed ? from : to);
    return borders;
}

OcSet *oc_map_find_targets(const OcMap *map, const OcSet *neighbours)
{
    return direct_borders(map, neighbours, FALSE);
}

OcSet *oc_map_find_attackers(const OcMap *map, const OcSet *neighbours)
{
    return direct_borders(map, neighbours, TRUE);
}

OcSet oc_borders_reach(const OcSet *borders, OcTerritory start)
{
    OcSet group = {0};
    OcTerritory queue[OC_MAX_TERRITORIES] = {start};
    guint length = 1;

    oc_set_add(&group, start);
    for (guint i = 0; i < length; i++) {
        OC_SET_FOREACH (next, &borders[queue[i]], OC_SET_WORDS) {
            if (!oc_set_has(&group, next)) {
                oc_set_add(&group, next);
                queue[length++] = next;
            }
        }
    }
    return group;
}

void oc_map_prune_one_way(OcMap *map)
{
    if (map->one_way->len == 0)
        return;

    g_autoptr(GHashTable) index = index_ids(map);
    g_autofree OcSet *borders = oc_map_find_neighbours(map);

    for (guint i = 0, from, to; i < map->one_way->len;) {
        if (find_pair(index, map->one_way, i, &from, &to) && make_one_way(borders, from, to))
            i++;
        else
            g_array_remove_index(map->one_way, i);
    }
}
