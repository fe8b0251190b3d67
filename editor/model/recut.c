/* Each colour is an exact cover problem, solved by backtracking. The search always covers the hex
 * with the fewest free neighbours next, and tries larger tiles first. A search that takes too long
 * is restarted with a new random order, which is what solves most large maps. */
#include "editor/model/recut.h"

#include "editor/model/cells.h"
#include "editor/model/duel.h"
#include "editor/model/refusal.h"
#include "engine/base/i18n.h"

/* The first attempt may try this many placements, and each later one half as many again. */
#define FIRST_BUDGET 2000
#define ATTEMPTS 15

/* One way to lay a tile on the land. */
typedef struct {
    OcShape shape;
    guint16 hexes[OC_MAX_TILE_HEXES]; /* indices into the search's `cells` */
    gboolean is_drawn;                /* The map already has this very tile. */
    guint32 order;                    /* This is a random number that breaks ties. */
} Placement;

typedef struct {
    GArray *placements; /* Placement: all that cover this hex, the most promising first */
    int neighbours[OC_DIRECTIONS]; /* indices into the search's `cells`, or -1 */
    gboolean covered;
} Hex;

typedef struct {
    GArray *cells; /* OcCell: the land of one colour */
    Hex *hexes;    /* one for each cell */
    guint left[OC_N_SHAPES];
    GArray *chosen; /* Placement */
    guint budget;   /* These are the placements that this attempt may still try. */
} Search;

OcTileCounts oc_recut_find_missing(const OcMap *map, const OcTileCounts *owned)
{
    OcTileCounts missing = oc_tile_counts_of_map(map);
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++)
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
            missing.tiles[side][shape] -=
                MIN(missing.tiles[side][shape], owned->tiles[side][shape]);
    return missing;
}

guint oc_recut_count_excess_hexes(const OcMap *map, const OcTileCounts *owned, OcSide side)
{
    g_autoptr(GArray) hexes = oc_duel_hexes_of_side(map, side);
    return hexes->len - MIN(hexes->len, oc_tile_counts_side_hexes(owned, side));
}

static void add_placement(Search *search, guint hex, const GArray *cells, const OcCellTable *index,
                          const OcMap *map, const OcCellTable *land)
{
    const int tile = oc_cell_table_get(land, oc_cells_at(cells, 0));
    Placement placement = {.is_drawn = oc_map_tile(map, tile)->hexes->len == cells->len};
    if (!oc_shape_identify(cells, &placement.shape))
        return;
    for (guint i = 0; i < cells->len; i++) {
        placement.hexes[i] = (guint16)oc_cell_table_get(index, oc_cells_at(cells, i));
        placement.is_drawn &= oc_cell_table_get(land, oc_cells_at(cells, i)) == tile;
    }
    g_array_append_val(search->hexes[hex].placements, placement);
}

/* Lists the placements that cover a hex: the hex with up to two more that lie within two steps. */
static void list_placements(Search *search, guint hex, const OcCellTable *index, const OcMap *map,
                            const OcCellTable *land)
{
    const OcCell cell = oc_cells_at(search->cells, hex);
    g_autoptr(GArray) disc = oc_cells_disc(cell, 2);
    g_autoptr(GArray) near = oc_cells_new(NULL, 0);
    for (guint i = 0; i < disc->len; i++)
        if (oc_cell_table_has(index, oc_cells_at(disc, i)) &&
            !oc_cell_equal(oc_cells_at(disc, i), cell))
            oc_cells_add(near, oc_cells_at(disc, i));

    g_autoptr(GArray) cells = oc_cells_new(&cell, 1);
    add_placement(search, hex, cells, index, map, land);
    for (guint i = 0; i < near->len; i++) {
        g_array_set_size(cells, 1);
        oc_cells_add(cells, oc_cells_at(near, i));
        add_placement(search, hex, cells, index, map, land);
        for (guint j = 0; j < i; j++) {
            g_array_set_size(cells, 2);
            oc_cells_add(cells, oc_cells_at(near, j));
            add_placement(search, hex, cells, index, map, land);
        }
    }
}

static void search_init(Search *search, const OcMap *map, OcSide side, const OcTileCounts *owned)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    search->cells = oc_duel_hexes_of_side(map, side);
    search->hexes = g_new0(Hex, search->cells->len);
    search->chosen = g_array_new(FALSE, FALSE, sizeof(Placement));
    memcpy(search->left, owned->tiles[side], sizeof search->left);

    g_autoptr(OcCellTable) index = oc_cells_index(search->cells);
    for (guint i = 0; i < search->cells->len; i++) {
        search->hexes[i].placements = g_array_new(FALSE, FALSE, sizeof(Placement));
        for (guint d = 0; d < OC_DIRECTIONS; d++)
            search->hexes[i].neighbours[d] =
                oc_cell_table_get(index, oc_cell_neighbour(oc_cells_at(search->cells, i), d));
        list_placements(search, i, index, map, land);
    }
}

static void search_clear(Search *search)
{
    for (guint i = 0; i < search->cells->len; i++)
        g_array_unref(search->hexes[i].placements);
    g_free(search->hexes);
    g_array_unref(search->cells);
    g_array_unref(search->chosen);
}

/* `keep_drawn` puts the tiles that the map already has first, so that little changes. */
static int compare_placements(gconstpointer first, gconstpointer second, gpointer keep_drawn)
{
    const Placement *a = first, *b = second;
    const int sizes = (int)oc_shape_count_hexes(b->shape) - (int)oc_shape_count_hexes(a->shape);
    if (keep_drawn && a->is_drawn != b->is_drawn)
        return b->is_drawn - a->is_drawn;
    return sizes != 0 ? sizes : (a->order > b->order) - (a->order < b->order);
}

static void order_placements(Search *search, GRand *random, gboolean keep_drawn)
{
    for (guint i = 0; i < search->cells->len; i++) {
        GArray *placements = search->hexes[i].placements;
        for (guint p = 0; p < placements->len; p++)
            g_array_index(placements, Placement, p).order = g_rand_int(random);
        g_array_sort_with_data(placements, compare_placements, GINT_TO_POINTER(keep_drawn));
    }
}

/* Returns the free hex with the fewest free neighbours, or NULL if every hex is covered. */
static const Hex *most_constrained_hex(const Search *search)
{
    const Hex *best = NULL;
    guint fewest = G_MAXUINT;
    for (guint i = 0; i < search->cells->len && fewest > 0; i++) {
        const Hex *hex = &search->hexes[i];
        guint n_free = 0;
        if (hex->covered)
            continue;
        for (guint d = 0; d < OC_DIRECTIONS; d++)
            n_free += hex->neighbours[d] >= 0 && !search->hexes[hex->neighbours[d]].covered;
        if (n_free < fewest) {
            fewest = n_free;
            best = hex;
        }
    }
    return best;
}

static gboolean can_place(const Search *search, const Placement *placement)
{
    for (guint i = 0; i < oc_shape_count_hexes(placement->shape); i++)
        if (search->hexes[placement->hexes[i]].covered)
            return FALSE;
    return search->left[placement->shape] > 0;
}

static void set_placed(Search *search, const Placement *placement, gboolean placed)
{
    for (guint i = 0; i < oc_shape_count_hexes(placement->shape); i++)
        search->hexes[placement->hexes[i]].covered = placed;
    if (placed) {
        search->left[placement->shape]--;
        g_array_append_val(search->chosen, *placement);
    } else {
        search->left[placement->shape]++;
        g_array_set_size(search->chosen, search->chosen->len - 1);
    }
}

/* Returns whether some of the tiles that are left cover exactly `n_hexes`, whatever their shapes.
 */
static gboolean sizes_add_up(const Search *search, guint n_hexes)
{
    const guint *left = search->left;
    const guint threes = left[OC_SHAPE_TRIANGLE] + left[OC_SHAPE_LINE] + left[OC_SHAPE_BEND];
    const guint most = MIN(threes, n_hexes / 3);
    for (guint fewer = 0; fewer <= MIN(most, 1); fewer++) {
        const guint rest = n_hexes - 3 * (most - fewer);
        if (rest - 2 * MIN(left[OC_SHAPE_PAIR], rest / 2) <= left[OC_SHAPE_SINGLE])
            return TRUE;
    }
    return FALSE;
}

static gboolean cover(Search *search, guint n_free)
{
    if (!sizes_add_up(search, n_free))
        return FALSE;
    const Hex *hex = most_constrained_hex(search);
    if (!hex)
        return TRUE;

    for (guint i = 0; i < hex->placements->len && search->budget > 0; i++) {
        const Placement *placement = &g_array_index(hex->placements, Placement, i);
        if (!can_place(search, placement))
            continue;
        search->budget--;
        set_placed(search, placement, TRUE);
        if (cover(search, n_free - oc_shape_count_hexes(placement->shape)))
            return TRUE;
        set_placed(search, placement, FALSE);
    }
    return FALSE;
}

static gboolean solve(Search *search, GCancellable *cancellable, GError **error)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint budget = FIRST_BUDGET;
    for (guint attempt = 0; attempt < ATTEMPTS; attempt++, budget += budget / 2) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return FALSE;
        order_placements(search, random, attempt == 0);
        search->budget = budget;
        if (cover(search, search->cells->len))
            return TRUE;
        if (search->budget > 0)
            return oc_refuse(error, _("Your tiles cannot cover this land exactly, however it is "
                                      "cut. Add or remove a hex and try again."));
    }
    return oc_refuse(error, _("No way to cut this land into your tiles was found. Add or remove a "
                              "hex and try again."));
}

static gboolean recut_side(OcMap *map, OcSide side, const OcTileCounts *owned,
                           GCancellable *cancellable, GError **error)
{
    Search search;
    search_init(&search, map, side, owned);
    const gboolean solved = solve(&search, cancellable, error);
    for (guint i = 0; solved && i < search.chosen->len; i++) {
        const Placement *placement = &g_array_index(search.chosen, Placement, i);
        g_autoptr(GArray) cells = oc_cells_new(NULL, 0);
        for (guint h = 0; h < oc_shape_count_hexes(placement->shape); h++)
            oc_cells_add(cells, oc_cells_at(search.cells, placement->hexes[h]));
        oc_duel_lay(map, side, cells);
    }
    search_clear(&search);
    return solved;
}

gboolean oc_recut(OcMap *map, const OcTileCounts *owned, GCancellable *cancellable, GError **error)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    if (oc_cell_table_size(land) != oc_map_count_hexes(map))
        return oc_refuse(error, _("Some tiles overlap. Fix that first."));

    const OcTileCounts missing = oc_recut_find_missing(map, owned);
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++)
        if (oc_tile_counts_side_hexes(&missing, side) > 0 &&
            !recut_side(map, side, owned, cancellable, error))
            return FALSE;
    return TRUE;
}
