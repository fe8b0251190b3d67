#include "editor/model/water.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "engine/map/borders.h"

#define N_ROWS (2 * OC_MAX_COORDINATE + 1)

/* In `bodies`, the value of a cell of the open sea. A lake's cells have its index plus 1. */
#define OPEN_SEA 0

/* The least and the greatest q of the land in one row. `first` exceeds `last` in an empty row. */
typedef struct {
    int first, last;
} RowSpan;

struct OcWater {
    OcCellTable *land;
    OcCellTable *bodies; /* These are the sea cells that have been classified so far. */
    GPtrArray *lakes;    /* arrays of OcCell */
    RowSpan rows[N_ROWS];
};

OcWater *oc_water_new(const OcMap *map)
{
    OcWater *water = g_new(OcWater, 1);
    water->land = oc_map_index_land(map);
    water->bodies = oc_cell_table_new();
    water->lakes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint row = 0; row < N_ROWS; row++)
        water->rows[row] = (RowSpan){G_MAXINT, G_MININT};

    g_autoptr(GArray) hexes = oc_land_used_cells(map);
    for (guint i = 0; i < hexes->len; i++) {
        const OcCell hex = oc_cells_at(hexes, i);
        if (!oc_cell_in_bounds(hex))
            continue;
        RowSpan *span = &water->rows[hex.r + OC_MAX_COORDINATE];
        *span = (RowSpan){MIN(span->first, hex.q), MAX(span->last, hex.q)};
    }
    return water;
}

void oc_water_free(OcWater *water)
{
    oc_cell_table_free(water->land);
    oc_cell_table_free(water->bodies);
    g_ptr_array_unref(water->lakes);
    g_free(water);
}

const OcCellTable *oc_water_get_land(const OcWater *water)
{
    return water->land;
}

/* A cell is certainly open sea if its row has no land on one side of it. */
static gboolean is_known_open(const OcWater *water, OcCell cell)
{
    if (!oc_cell_in_bounds(cell))
        return TRUE;
    const RowSpan span = water->rows[cell.r + OC_MAX_COORDINATE];
    return cell.q < span.first || cell.q > span.last ||
           oc_cell_table_get(water->bodies, cell) == OPEN_SEA;
}

/* Flood-fills the sea from a cell, until the fill is complete or reaches the open sea. */
static void classify(OcWater *water, OcCell start)
{
    const guint lake = water->lakes->len + 1;
    g_autoptr(GArray) cells = oc_cells_new(&start, 1);
    oc_cell_table_set(water->bodies, start, lake);

    gboolean open = FALSE;
    for (guint at = 0; at < cells->len && !open; at++) {
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell next = oc_cell_neighbour(oc_cells_at(cells, at), d);
            if (is_known_open(water, next) || cells->len > OC_MAX_CLASSIC_HEXES) {
                open = TRUE;
            } else if (!oc_cell_table_has(water->land, next) &&
                       !oc_cell_table_has(water->bodies, next)) {
                oc_cell_table_set(water->bodies, next, lake);
                oc_cells_add(cells, next);
            }
        }
    }
    if (!open)
        g_ptr_array_add(water->lakes, g_array_ref(cells));
    for (guint i = 0; open && i < cells->len; i++)
        oc_cell_table_set(water->bodies, oc_cells_at(cells, i), OPEN_SEA);
}

const GArray *oc_water_lake_at(OcWater *water, OcCell cell)
{
    if (oc_cell_table_has(water->land, cell) || is_known_open(water, cell))
        return NULL;
    if (!oc_cell_table_has(water->bodies, cell))
        classify(water, cell);
    const int body = oc_cell_table_get(water->bodies, cell);
    return body == OPEN_SEA ? NULL : g_ptr_array_index(water->lakes, body - 1);
}

/* Returns whether a cell with land to its west could be the top left cell of a lake, which also has
 * land to its north-west and north-east. */
static gboolean may_start_lake(const OcCellTable *land, OcCell cell)
{
    return oc_cell_table_has(land, oc_cell(cell.q, cell.r - 1)) &&
           oc_cell_table_has(land, oc_cell(cell.q + 1, cell.r - 1));
}

GArray *oc_water_find_small_lakes(const OcMap *map, guint *n_lakes)
{
    g_autoptr(OcWater) water = oc_water_new(map);
    g_autoptr(GArray) hexes = oc_land_used_cells(map);
    for (guint i = 0; i < hexes->len; i++) {
        const OcCell east = oc_cell_neighbour(oc_cells_at(hexes, i), 0);
        if (may_start_lake(water->land, east))
            oc_water_lake_at(water, east);
    }

    GArray *cells = oc_cells_new(NULL, 0);
    *n_lakes = 0;
    for (guint i = 0; i < water->lakes->len; i++) {
        const GArray *lake = g_ptr_array_index(water->lakes, i);
        if (lake->len <= OC_SMALL_LAKE_CELLS) {
            oc_cells_add_all(cells, lake);
            ++*n_lakes;
        }
    }
    return cells;
}

static void find_neighbours(const OcCellTable *land, OcCell cell, int around[OC_DIRECTIONS])
{
    for (guint d = 0; d < OC_DIRECTIONS; d++)
        around[d] = oc_cell_table_get(land, oc_cell_neighbour(cell, d));
}

/* Returns the territory that has the most hexes next to a cell, or -1 if no land touches it. */
static int main_neighbour(const OcCellTable *land, OcCell cell)
{
    int around[OC_DIRECTIONS], best = -1;
    guint most = 0;
    find_neighbours(land, cell, around);
    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        guint count = 0;
        for (guint e = 0; e < OC_DIRECTIONS; e++)
            count += around[e] == around[d];
        if (around[d] >= 0 && count > most) {
            most = count;
            best = around[d];
        }
    }
    return best;
}

void oc_water_fill(OcMap *map, const GArray *cells)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(OcCellTable) waiting = oc_cells_index(cells);
    g_autoptr(GArray) candidates = oc_cell_table_cells(waiting);
    oc_cells_remove(candidates, land);

    /* Each round fills the cells along the present shore, which all choose before any is added. */
    while (candidates->len > 0) {
        g_autoptr(OcCellTable) owners = oc_cell_table_new();
        for (guint i = 0; i < candidates->len; i++) {
            const int owner = main_neighbour(land, oc_cells_at(candidates, i));
            if (owner >= 0)
                oc_cell_table_set(owners, oc_cells_at(candidates, i), (guint)owner);
        }

        g_autoptr(GArray) shore = oc_cell_table_cells(owners);
        g_array_set_size(candidates, 0);
        for (guint i = 0; i < shore->len; i++) {
            const OcCell cell = oc_cells_at(shore, i);
            const guint owner = (guint)oc_cell_table_get(owners, cell);
            oc_cell_table_set(land, cell, owner);
            oc_cells_add(oc_land_hexes(map, owner), cell);
            for (guint d = 0; d < OC_DIRECTIONS; d++)
                if (oc_cell_table_has(waiting, oc_cell_neighbour(cell, d)))
                    oc_cells_add(candidates, oc_cell_neighbour(cell, d));
        }
        oc_cells_remove(candidates, land);
    }
}

static void clear_near_miss(gpointer miss)
{
    g_array_unref(((OcNearMiss *)miss)->cells);
}

/* `indices` maps a pair of territories to its index in `misses`, plus 1. */
static void add_near_miss(GArray *misses, GHashTable *indices, guint a, guint b, OcCell cell)
{
    gpointer pair = GUINT_TO_POINTER(a * OC_MAX_TERRITORIES + b);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(indices, pair));
    if (place == 0) {
        const OcNearMiss miss = {a, b, oc_cells_new(NULL, 0)};
        place = g_array_append_val(misses, miss)->len;
        g_hash_table_insert(indices, pair, GUINT_TO_POINTER(place));
    }
    GArray *cells = g_array_index(misses, OcNearMiss, place - 1).cells;
    if (!oc_cells_have(cells, cell))
        oc_cells_add(cells, cell);
}

GArray *oc_water_find_near_misses(const OcMap *map)
{
    const guint n = map->territories->len;
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autofree OcSet *by_land = g_new0(OcSet, n), *connected = g_new0(OcSet, n);
    g_autoptr(GHashTable) indices = g_hash_table_new(NULL, NULL);
    GArray *misses = g_array_new(FALSE, FALSE, sizeof(OcNearMiss));
    g_array_set_clear_func(misses, clear_near_miss);

    /* Without its walls, the map says which territories touch or have a lane. */
    g_autoptr(OcMap) unwalled = oc_map_copy(map);
    g_array_set_size(unwalled->walls, 0);
    g_array_set_size(unwalled->one_way, 0);
    oc_map_find_borders(unwalled, by_land, connected);

    for (guint t = 0; t < n; t++) {
        const GArray *hexes = oc_land_hexes(map, t);
        for (guint i = 0; i < hexes->len * OC_DIRECTIONS; i++) {
            const OcCell cell = oc_cell_neighbour(oc_cells_at(hexes, i / OC_DIRECTIONS), i);
            int around[OC_DIRECTIONS];
            if (oc_cell_table_has(land, cell))
                continue;
            find_neighbours(land, cell, around);
            for (guint d = 0; d < OC_DIRECTIONS; d++)
                if (around[d] > (int)t && !oc_set_has(&connected[t], (guint)around[d]))
                    add_near_miss(misses, indices, t, (guint)around[d], cell);
        }
    }
    return misses;
}

void oc_water_close_gap(OcMap *map, const OcNearMiss *miss)
{
    GArray *a = oc_land_hexes(map, miss->a), *b = oc_land_hexes(map, miss->b);
    oc_cells_add_all(a->len <= b->len ? a : b, miss->cells);
}
