/* The automatic fixes for the faults of a classic map, which fixes.h declares. */
#include "editor/model/fixes.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"
#include "editor/model/land.h"
#include "editor/model/refusal.h"
#include "editor/model/routes.h"
#include "editor/model/water.h"
#include "engine/base/i18n.h"
#include "engine/map/borders.h"

#include <gio/gio.h>

/* The ways to make a new border, from the best to the worst. */
typedef enum {
    BY_REMOVING_WALL,
    BY_STRAIGHT_LANE,
    BY_LANE_ROUND_LAND, /* Both coasts are on the open sea, but land lies between them. */
    BY_LAND_STRIP,
    NO_WAY,
} Way;

/* A possible new border, between two hexes that face each other. */
typedef struct {
    Way way;
    guint distance; /* The distance from `from` to `to` is in steps. */
    OcCell from, to;
} Crossing;

/* A worse way is chosen only if it is much shorter. */
static guint cost_of(const Crossing *crossing)
{
    static const guint weights[] = {[BY_REMOVING_WALL] = 0,
                                    [BY_STRAIGHT_LANE] = 1,
                                    [BY_LANE_ROUND_LAND] = 2,
                                    [BY_LAND_STRIP] = 20};
    return weights[crossing->way] * crossing->distance;
}

/* Returns the hexes that touch the open sea. */
static GArray *find_coast(OcWater *water, const GArray *hexes)
{
    GArray *coast = oc_cells_new(NULL, 0);
    for (guint i = 0; i < hexes->len; i++) {
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell cell = oc_cell_neighbour(oc_cells_at(hexes, i), d);
            if (!oc_cell_table_has(oc_water_get_land(water), cell) &&
                !oc_water_lake_at(water, cell)) {
                oc_cells_add(coast, oc_cells_at(hexes, i));
                break;
            }
        }
    }
    return coast;
}

static gboolean crosses_only_water(OcWater *water, OcCell from, OcCell to)
{
    g_autoptr(GArray) line = oc_cells_line(from, to);
    for (guint i = 1; i + 1 < line->len; i++)
        if (oc_cell_table_has(oc_water_get_land(water), oc_cells_at(line, i)))
            return FALSE;
    return TRUE;
}

/* Finds the best way from some land, whose coast is `coast`, to a territory's hexes. */
static Crossing find_crossing(OcWater *water, const GArray *hexes, const GArray *coast,
                              const GArray *target)
{
    Crossing crossing = {BY_LAND_STRIP};
    crossing.distance = oc_cells_gap(hexes, target, &crossing.from, &crossing.to);
    if (crossing.distance <= 1) {
        crossing.way = BY_REMOVING_WALL;
    } else if (crosses_only_water(water, crossing.from, crossing.to)) {
        crossing.way = BY_STRAIGHT_LANE;
    } else if (coast->len > 0) {
        g_autoptr(GArray) target_coast = find_coast(water, target);
        if (target_coast->len > 0) {
            crossing.way = BY_LANE_ROUND_LAND;
            crossing.distance = oc_cells_gap(coast, target_coast, &crossing.from, &crossing.to);
        }
    }
    return crossing;
}

/* Gives `hexes` a border with one territory outside `excluded`. Returns FALSE if there is none. */
static gboolean add_border(OcMap *map, const GArray *hexes, const OcSet *excluded)
{
    g_autoptr(OcWater) water = oc_water_new(map);
    g_autoptr(GArray) coast = find_coast(water, hexes);
    Crossing best = {NO_WAY};
    for (guint t = 0; t < map->territories->len && hexes->len > 0; t++) {
        if (oc_set_has(excluded, t) || oc_land_hexes(map, t)->len == 0)
            continue;
        const Crossing crossing = find_crossing(water, hexes, coast, oc_land_hexes(map, t));
        if (best.way == NO_WAY || cost_of(&crossing) < cost_of(&best))
            best = crossing;
    }
    if (best.way == NO_WAY)
        return FALSE;

    const guint from = (guint)oc_land_piece_at(map, best.from);
    if (best.way == BY_LAND_STRIP) {
        g_autoptr(GArray) strip = oc_cells_line(best.from, best.to);
        g_array_set_size(strip, strip->len - 1);
        oc_classic_paint(map, from, strip);
    }
    oc_routes_open_border(map, (guint)oc_land_piece_at(map, best.from),
                          (guint)oc_land_piece_at(map, best.to));
    return TRUE;
}

/* Returns the first territory that has too few neighbours and a hex in `wanted`, or -1. */
static int find_underconnected(const OcMap *map, const OcSet *neighbours, const OcCellTable *wanted)
{
    const guint needed = map->dead_ends ? 1 : 2;
    for (guint t = 0; t < map->territories->len; t++)
        if (oc_set_count(&neighbours[t], OC_SET_WORDS) < needed &&
            oc_cells_intersect(oc_land_hexes(map, t), wanted))
            return (int)t;
    return -1;
}

gboolean oc_fix_add_borders(OcMap *map, const GArray *cells, GError **error)
{
    g_autoptr(OcCellTable) wanted = oc_cells_index(cells);
    for (guint left = 2 * map->territories->len; left > 0; left--) {
        if (g_cancellable_set_error_if_cancelled(g_cancellable_get_current(), error))
            return FALSE;
        g_autofree OcSet *neighbours = oc_map_find_neighbours(map);
        const int territory = find_underconnected(map, neighbours, wanted);
        if (territory < 0)
            break;
        oc_set_add(&neighbours[territory], (guint)territory);
        if (!add_border(map, oc_land_hexes(map, (guint)territory), &neighbours[territory]))
            return oc_refuse(error, _("Draw at least three territories first."));
    }
    return TRUE;
}

/* Returns the smallest group of territories that have land and are connected among themselves. */
static OcSet find_smallest_group(const OcMap *map)
{
    g_autofree OcSet *neighbours = oc_map_find_neighbours(map);
    OcSet smallest = {0}, seen = {0};
    guint least = G_MAXUINT;
    for (guint start = 0; start < map->territories->len; start++) {
        if (oc_set_has(&seen, start) || oc_land_hexes(map, start)->len == 0)
            continue;
        OcSet group = oc_borders_reach(neighbours, (OcTerritory)start);
        oc_set_add(&group, start);
        OC_SET_FOREACH (t, &group, OC_SET_WORDS)
            oc_set_add(&seen, t);
        if (oc_set_count(&group, OC_SET_WORDS) < least) {
            least = oc_set_count(&group, OC_SET_WORDS);
            smallest = group;
        }
    }
    return smallest;
}

gboolean oc_fix_join_groups(OcMap *map, const GArray *cells, GError **error)
{
    for (guint left = map->territories->len; left > 0; left--) {
        if (g_cancellable_set_error_if_cancelled(g_cancellable_get_current(), error))
            return FALSE;
        const OcSet group = find_smallest_group(map);
        g_autoptr(GArray) hexes = oc_cells_new(NULL, 0);
        OC_SET_FOREACH (t, &group, OC_SET_WORDS)
            oc_cells_add_all(hexes, oc_land_hexes(map, t));
        if (!add_border(map, hexes, &group))
            break;
    }
    return TRUE;
}

/* Returns the territory outside `excluded` that lies nearest to `hexes`, or -1. */
static int nearest_territory(const OcMap *map, const GArray *hexes, const OcSet *excluded)
{
    g_autoptr(GArray) others = oc_cells_new(NULL, 0);
    for (guint t = 0; t < map->territories->len; t++)
        if (!oc_set_has(excluded, t))
            oc_cells_add_all(others, oc_land_hexes(map, t));
    if (others->len == 0)
        return -1;

    OcCell from = {0}, to = {0};
    oc_cells_gap(hexes, others, &from, &to);
    for (guint t = 0;; t++)
        if (!oc_set_has(excluded, t) && oc_cells_have(oc_land_hexes(map, t), to))
            return (int)t;
}

gboolean oc_fix_remove_landless(OcMap *map, const GArray *cells, GError **error)
{
    for (guint t = map->territories->len; t-- > 0;)
        if (oc_land_hexes(map, t)->len == 0)
            oc_land_remove_territory(map, t);
    return TRUE;
}

gboolean oc_fix_assign_continent(OcMap *map, const GArray *cells, GError **error)
{
    g_autoptr(OcCellTable) named = oc_cells_index(cells);
    OcSet unassigned = {0};
    for (guint t = 0; t < map->territories->len; t++)
        if (oc_classic_continent_of(map, t) < 0)
            oc_set_add(&unassigned, t);

    OC_SET_FOREACH (t, &unassigned, OC_SET_WORDS) {
        const GArray *hexes = oc_land_hexes(map, t);
        if (hexes->len == 0 || !oc_cell_table_has(named, oc_cells_at(hexes, 0)))
            continue;
        const int neighbour = nearest_territory(map, hexes, &unassigned);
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

gboolean oc_fix_prune_ports(OcMap *map, const GArray *cells, GError **error)
{
    oc_routes_prune_ports(map);
    return TRUE;
}
