#include "editor/model/mend.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"
#include "editor/model/land.h"
#include "editor/model/limits.h"
#include "editor/model/routes.h"
#include "engine/base/i18n.h"
#include "engine/map/borders.h"

/* For each territory, those that it borders. */
static OcSet *find_borders(const OcMap *map)
{
    g_autofree OcSet *by_land = g_new0(OcSet, map->territories->len);
    OcSet *borders = g_new0(OcSet, map->territories->len);
    oc_map_find_borders(map, by_land, borders);
    return borders;
}

/* Finds the territory outside `excluded` that lies nearest to `hexes`, and the hex that faces it.
 */
static int nearest_territory(const OcMap *map, const GArray *hexes, const OcSet *excluded,
                             OcCell *facing)
{
    g_autoptr(GArray) others = oc_cells_new(NULL, 0);
    for (guint t = 0; t < map->territories->len; t++)
        if (!oc_set_has(excluded, t))
            oc_cells_add_all(others, oc_land_hexes(map, t));
    if (others->len == 0 || hexes->len == 0)
        return -1;

    OcCell across = {0};
    oc_cells_gap(hexes, others, facing, &across);
    for (guint t = 0;; t++)
        if (!oc_set_has(excluded, t) && oc_cells_have(oc_land_hexes(map, t), across))
            return (int)t;
}

gboolean oc_mend_add_borders(OcMap *map, const GArray *cells, GError **error)
{
    g_autoptr(OcCellTable) weak = oc_cells_index(cells);
    g_autofree OcSet *borders = find_borders(map);

    for (guint t = 0; t < map->territories->len; t++) {
        const GArray *hexes = oc_land_hexes(map, t);
        if (hexes->len == 0 || !oc_cell_table_has(weak, oc_cells_at(hexes, 0)))
            continue;
        while (oc_set_count(&borders[t], OC_SET_WORDS) < 2) {
            OcSet excluded = borders[t];
            OcCell facing = {0};
            oc_set_add(&excluded, t);
            const int other = nearest_territory(map, hexes, &excluded, &facing);
            if (other < 0)
                return oc_refuse(error, _("Draw at least three territories first."));
            oc_routes_open_border(map, t, (guint)other);
            oc_set_add(&borders[t], (guint)other);
            oc_set_add(&borders[other], t);
        }
    }
    return TRUE;
}

/* Adds a territory and all that can be reached from it to a group, and their land to `hexes`. */
static void spread(const OcMap *map, const OcSet *borders, guint start, OcSet *group, GArray *hexes)
{
    oc_set_add(group, start);
    oc_cells_add_all(hexes, oc_land_hexes(map, start));
    OC_SET_FOREACH (next, &borders[start], OC_SET_WORDS)
        if (!oc_set_has(group, next))
            spread(map, borders, next, group, hexes);
}

gboolean oc_mend_join_groups(OcMap *map, const GArray *cells, GError **error)
{
    g_autofree OcSet *borders = find_borders(map);
    g_autoptr(GArray) hexes = oc_cells_new(NULL, 0);
    OcSet group = {0};
    OcCell facing = {0};

    for (int next = oc_land_piece_at(map, oc_cells_at(cells, 0)); next >= 0;) {
        spread(map, borders, (guint)next, &group, hexes);
        next = nearest_territory(map, hexes, &group, &facing);
        if (next >= 0 && oc_land_piece_at(map, facing) != next)
            oc_routes_open_border(map, (guint)oc_land_piece_at(map, facing), (guint)next);
    }
    return TRUE;
}

gboolean oc_mend_remove_landless(OcMap *map, const GArray *cells, GError **error)
{
    for (guint t = map->territories->len; t-- > 0;)
        if (oc_land_hexes(map, t)->len == 0)
            oc_classic_remove_territory(map, t);
    return TRUE;
}

gboolean oc_mend_assign_continent(OcMap *map, const GArray *cells, GError **error)
{
    g_autoptr(OcCellTable) named = oc_cells_index(cells);
    OcSet homeless = {0};
    for (guint t = 0; t < map->territories->len; t++)
        if (oc_classic_continent_of(map, t) < 0)
            oc_set_add(&homeless, t);

    OC_SET_FOREACH (t, &homeless, OC_SET_WORDS) {
        const GArray *hexes = oc_land_hexes(map, t);
        if (hexes->len == 0 || !oc_cell_table_has(named, oc_cells_at(hexes, 0)))
            continue;
        OcCell facing = {0};
        const int neighbour = nearest_territory(map, hexes, &homeless, &facing);
        if (map->continents->len == 0)
            oc_classic_add_continent(map);
        oc_classic_set_continent(
            map, t, neighbour < 0 ? 0 : oc_classic_continent_of(map, (guint)neighbour));
    }
    for (guint c = map->continents->len; c-- > 0;)
        if (oc_classic_count_members(map, c) == 0)
            oc_classic_remove_continent(map, c);
    return TRUE;
}

gboolean oc_mend_prune_ports(OcMap *map, const GArray *cells, GError **error)
{
    oc_routes_prune_ports(map);
    return TRUE;
}
