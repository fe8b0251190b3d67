#include "engine/import/hex-repair.h"

#include <math.h>

#include "engine/import/contacts.h"

/* A detached piece of a territory, or a lake, is removed unless it has more cells than this. */
#define LARGEST_SPECK 3
#define LARGEST_PUDDLE 4

/* A territory reaches over at most this many cells to touch a neighbour. */
#define LONGEST_REACH 6

/* A border that has fewer hex edges than this is hard to see, and is widened if possible. */
#define VISIBLE_BORDER 3

#define PASSES 3

typedef struct {
    OcHexGrid *grid;
    const guint8 *contacts;
    guint least_size;
    GPtrArray *cells; /* Each territory has a GArray of the cells (int) that it has ever owned. */
} Repair;

/* What a change of owner may cost. */
typedef enum {
    AVOID_WALLS,   /* No territories may come to touch that should be apart. */
    ACCEPT_WALLS,  /* They may, but those that should touch must stay in touch. */
    ACCEPT_LANES,  /* Those may also lose touch. */
    ACCEPT_SPLITS, /* The territory that gives the cell may also fall into two pieces. */
} Tolerance;

static OcContact contact_of(const Repair *repair, guint16 a, guint16 b)
{
    if (a == OC_SEA || b == OC_SEA || a == b)
        return OC_CONTACT_ALLOWED;
    return repair->contacts[a * repair->grid->n_territories + b];
}

static guint16 owner_beside(const OcHexGrid *grid, int cell, guint direction)
{
    return grid->owners[cell + grid->steps[direction % OC_DIRECTIONS]];
}

static void give(Repair *repair, int cell, guint16 owner)
{
    oc_hex_grid_set(repair->grid, cell, owner);
    if (owner != OC_SEA)
        g_array_append_val(repair->cells->pdata[owner], cell);
}

/* Returns whether the cells of its owner round a cell stay joined to one another without it. */
static gboolean leaves_owner_joined(const OcHexGrid *grid, int cell)
{
    const guint16 owner = grid->owners[cell];
    guint runs = 0;

    for (guint d = 0; d < OC_DIRECTIONS; d++)
        runs += owner_beside(grid, cell, d) == owner && owner_beside(grid, cell, d + 1) != owner;
    return runs <= 1;
}

/* Returns whether a cell can change owner within the tolerance. */
static gboolean can_give(const Repair *repair, int cell, guint16 taker, Tolerance tolerance)
{
    const OcHexGrid *grid = repair->grid;
    const guint16 giver = grid->owners[cell];

    if (giver == taker || !oc_hex_grid_is_inner(grid, cell))
        return FALSE;
    if (giver == OC_SEA ? grid->land >= OC_MAX_CLASSIC_HEXES : grid->sizes[giver] == 1)
        return FALSE;
    if (tolerance == ACCEPT_SPLITS)
        return TRUE;
    if (giver != OC_SEA && !leaves_owner_joined(grid, cell))
        return FALSE;
    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const guint16 other = owner_beside(grid, cell, d);

        if (tolerance == AVOID_WALLS && contact_of(repair, taker, other) == OC_CONTACT_UNWANTED)
            return FALSE;
        if (tolerance != ACCEPT_LANES && contact_of(repair, giver, other) == OC_CONTACT_WANTED &&
            (other != taker || oc_hex_grid_count_around(grid, cell, giver) == 0) &&
            grid->shared_edges[giver * grid->n_territories + other] ==
                oc_hex_grid_count_around(grid, cell, other))
            return FALSE;
    }
    return TRUE;
}

/* Returns the owner, other than its own, that has the most cells round a cell. */
static guint16 commonest_neighbour(const OcHexGrid *grid, int cell)
{
    guint16 best = grid->owners[cell];
    guint most = 0;

    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const guint16 other = owner_beside(grid, cell, d);
        const guint count = oc_hex_grid_count_around(grid, cell, other);

        if (other != grid->owners[cell] && count > most) {
            most = count;
            best = other;
        }
    }
    return best;
}

/* Gives the cells of a small piece to whatever lies round them, where that does no harm. */
static void dissolve(Repair *repair, const GArray *piece)
{
    const guint16 owner = repair->grid->owners[g_array_index(piece, int, 0)];

    for (guint pass = 0; pass < piece->len; pass++) {
        for (guint i = 0; i < piece->len; i++) {
            const int cell = g_array_index(piece, int, i);
            const guint16 taker = commonest_neighbour(repair->grid, cell);

            if (repair->grid->owners[cell] == owner && can_give(repair, cell, taker, ACCEPT_WALLS))
                give(repair, cell, taker);
        }
    }
}

static guint16 owner_of_piece(const OcHexGrid *grid, const GArray *piece)
{
    return grid->owners[g_array_index(piece, int, 0)];
}

/* Returns the largest piece of each territory. They belong to `pieces`. */
static const GArray **find_main_pieces(const OcHexGrid *grid, const GPtrArray *pieces)
{
    const GArray **largest = g_new0(const GArray *, grid->n_territories);

    for (guint i = 0; i < pieces->len; i++) {
        const GArray *piece = pieces->pdata[i];
        const guint16 owner = owner_of_piece(grid, piece);

        if (owner != OC_SEA && (largest[owner] == NULL || piece->len > largest[owner]->len))
            largest[owner] = piece;
    }
    return largest;
}

static void remove_specks_and_puddles(Repair *repair)
{
    g_autoptr(GPtrArray) pieces = oc_hex_grid_find_pieces(repair->grid);
    g_autofree const GArray **main_pieces = find_main_pieces(repair->grid, pieces);

    for (guint i = 1; i < pieces->len; i++) {
        const GArray *piece = pieces->pdata[i];
        const guint16 owner = owner_of_piece(repair->grid, piece);

        if (owner == OC_SEA ? piece->len <= LARGEST_PUDDLE
                            : piece->len <= LARGEST_SPECK && piece != main_pieces[owner])
            dissolve(repair, piece);
    }
}

static guint count_within_two(const OcHexGrid *grid, int cell, guint16 owner)
{
    guint count = 0;

    for (guint d = 0; d < OC_DIRECTIONS; d++)
        if (owner_beside(grid, cell, d) == owner)
            count += oc_hex_grid_count_around(grid, cell + grid->steps[d], owner);
    return count;
}

/* Returns the cell of a piece that is furthest inside it, and nearest to its middle among those. */
static int find_core(const OcHexGrid *grid, const GArray *piece)
{
    OcPoint middle = {0, 0};
    double best_score = -INFINITY;
    int best = 0;

    for (guint i = 0; i < piece->len; i++) {
        const OcPoint at = oc_cell_centre(oc_hex_grid_cell(grid, g_array_index(piece, int, i)));

        middle = (OcPoint){middle.x + at.x / piece->len, middle.y + at.y / piece->len};
    }
    for (guint i = 0; i < piece->len; i++) {
        const int cell = g_array_index(piece, int, i);
        const OcPoint at = oc_cell_centre(oc_hex_grid_cell(grid, cell));
        const double score = count_within_two(grid, cell, grid->owners[cell]) -
                             0.05 * hypot(at.x - middle.x, at.y - middle.y);

        if (score > best_score) {
            best_score = score;
            best = cell;
        }
    }
    return best;
}

/* Returns the distance between two cells in a straight line, in cell widths. An island that grows
 * by this measure becomes round, whereas counting steps would make it a hexagon. */
static double straight_distance(OcCell a, OcCell b)
{
    const OcCell step = oc_cell_subtract(a, b);

    return sqrt(step.q * step.q + step.q * step.r + step.r * step.r);
}

/* Takes the free or spare cell beside a territory that is nearest to its core, up to `reach` cells
 * from it. Returns FALSE if there is none. */
static gboolean grow_by_one(Repair *repair, guint16 territory, int core, guint reach,
                            Tolerance tolerance)
{
    const OcHexGrid *grid = repair->grid;
    const GArray *cells = repair->cells->pdata[territory];
    const OcCell centre = oc_hex_grid_cell(grid, core);
    double least_cost = INFINITY;
    int best = -1;

    for (guint i = 0; i < cells->len; i++) {
        const int own = g_array_index(cells, int, i);

        for (guint d = 0; d < OC_DIRECTIONS && grid->owners[own] == territory; d++) {
            const int cell = own + grid->steps[d];
            const guint16 giver = grid->owners[cell];
            const guint distance = oc_cell_distance(oc_hex_grid_cell(grid, cell), centre);
            double cost;

            if (giver == territory || distance > reach || !oc_hex_grid_is_inner(grid, cell) ||
                (giver != OC_SEA &&
                 grid->sizes[giver] <= MIN(repair->least_size, grid->sizes[territory] + 1)))
                continue;
            cost = straight_distance(oc_hex_grid_cell(grid, cell), centre) -
                   0.4 * oc_hex_grid_count_around(grid, cell, territory) +
                   (giver == OC_SEA ? 0.5 : 2.0 * repair->least_size / grid->sizes[giver]);
            if (cost < least_cost && can_give(repair, cell, territory, tolerance)) {
                least_cost = cost;
                best = cell;
            }
        }
    }
    if (best >= 0)
        give(repair, best, territory);
    return best >= 0;
}

/* Grows a territory by one cell. The smaller it is, the more that may cost. */
static void grow_as_needed(Repair *repair, guint16 territory, int core)
{
    const guint size = repair->grid->sizes[territory];
    const guint reach = 2 + (guint)sqrt(repair->least_size);
    const Tolerance most = size < OC_LEAST_TERRITORY_CELLS ? ACCEPT_SPLITS
                           : size < repair->least_size / 2 ? ACCEPT_WALLS
                                                           : AVOID_WALLS;

    for (Tolerance tolerance = AVOID_WALLS; tolerance <= most; tolerance++)
        if (grow_by_one(repair, territory, core, reach, tolerance))
            return;
}

/* Grows the main piece of each small territory, in turns so that none takes all the room. Then it
 * widens each territory that has no cell with six of its own round it. */
static void make_room(Repair *repair)
{
    const OcHexGrid *grid = repair->grid;
    g_autoptr(GPtrArray) pieces = oc_hex_grid_find_pieces(grid);
    g_autofree const GArray **main_pieces = find_main_pieces(grid, pieces);
    g_autofree int *cores = g_new(int, grid->n_territories);

    for (guint t = 0; t < grid->n_territories; t++) {
        g_assert(main_pieces[t] != NULL); /* No step ever takes a territory's last cell. */
        cores[t] = find_core(grid, main_pieces[t]);
    }
    /* The later rounds are for territories that have meanwhile given cells to smaller ones. */
    for (guint round = 1; round < 2 * repair->least_size; round++)
        for (guint t = 0; t < grid->n_territories; t++)
            if (round < repair->least_size ? main_pieces[t]->len <= round
                                           : grid->sizes[t] < repair->least_size)
                grow_as_needed(repair, (guint16)t, cores[t]);
    for (guint t = 0; t < grid->n_territories; t++)
        for (guint d = 0; d < OC_DIRECTIONS; d++)
            grow_by_one(repair, (guint16)t, cores[t], 1, AVOID_WALLS);
}

/* Takes cells in a chain from `cell` towards `goal` until the taker touches `target`. If it cannot
 * within `reach` cells, it changes nothing and returns FALSE. */
static gboolean reach_towards(Repair *repair, int cell, OcCell goal, guint16 target, guint reach,
                              Tolerance tolerance)
{
    OcHexGrid *grid = repair->grid;
    const guint16 taker = grid->owners[cell];
    const guint distance = oc_cell_distance(oc_hex_grid_cell(grid, cell), goal);

    for (guint d = 0; d < OC_DIRECTIONS && reach > 0; d++) {
        const int next = cell + grid->steps[d];
        const guint16 giver = grid->owners[next];

        if (oc_cell_distance(oc_hex_grid_cell(grid, next), goal) >= distance ||
            !can_give(repair, next, taker, tolerance))
            continue;
        oc_hex_grid_set(grid, next, taker);
        if (oc_hex_grid_touch(grid, taker, target) ||
            reach_towards(repair, next, goal, target, reach - 1, tolerance)) {
            g_array_append_val(repair->cells->pdata[taker], next);
            return TRUE;
        }
        oc_hex_grid_set(grid, next, giver);
    }
    return FALSE;
}

/* Tries to bridge a gap of exactly `gap` cells from one territory to another. */
static gboolean bridge(Repair *repair, guint16 from, guint16 to, guint gap, Tolerance tolerance)
{
    const OcHexGrid *grid = repair->grid;
    const GArray *cells = repair->cells->pdata[from];

    for (guint i = 0; i < cells->len; i++) {
        const int start = g_array_index(cells, int, i);

        if (grid->owners[start] != from || oc_hex_grid_count_around(grid, start, from) == 6)
            continue;
        /* The goals are the ring of cells at that gap from the start. */
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            for (int along = 0; along <= (int)gap; along++) {
                const int goal = start + ((int)gap + 1) * grid->steps[d] +
                                 along * grid->steps[(d + 2) % OC_DIRECTIONS];

                if (goal >= 0 && goal < oc_hex_grid_count_cells(grid) && grid->owners[goal] == to &&
                    reach_towards(repair, start, oc_hex_grid_cell(grid, goal), to, gap, tolerance))
                    return TRUE;
            }
        }
    }
    return FALSE;
}

static void make_wanted_contacts(Repair *repair, Tolerance tolerance)
{
    const OcHexGrid *grid = repair->grid;

    for (guint gap = 1; gap <= LONGEST_REACH; gap++)
        for (guint a = 0; a < grid->n_territories; a++)
            for (guint b = 0; b < grid->n_territories; b++)
                if (!oc_hex_grid_touch(grid, a, b) &&
                    contact_of(repair, (guint16)a, (guint16)b) == OC_CONTACT_WANTED)
                    bridge(repair, (guint16)a, (guint16)b, gap, tolerance);
}

/* Gives a cell to a third territory beside it, or else to the sea if it is on the coast. */
static void withdraw(Repair *repair, int cell)
{
    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const guint16 taker = owner_beside(repair->grid, cell, d);

        if (taker != OC_SEA && can_give(repair, cell, taker, AVOID_WALLS)) {
            give(repair, cell, taker);
            return;
        }
    }
    if (oc_hex_grid_count_around(repair->grid, cell, OC_SEA) > 0 &&
        can_give(repair, cell, OC_SEA, AVOID_WALLS))
        give(repair, cell, OC_SEA);
}

/* The larger territory of each pair gives way first, and the smaller in the last sweeps. */
static void end_unwanted_contacts(Repair *repair)
{
    const OcHexGrid *grid = repair->grid;

    for (guint sweep = 0; sweep < 6; sweep++) {
        for (int cell = 0; cell < oc_hex_grid_count_cells(grid); cell++) {
            const guint16 owner = grid->owners[cell];

            for (guint d = 0; d < OC_DIRECTIONS && owner != OC_SEA && grid->owners[cell] == owner;
                 d++) {
                const guint16 other = owner_beside(grid, cell, d);

                if (contact_of(repair, owner, other) == OC_CONTACT_UNWANTED &&
                    grid->sizes[owner] >
                        MAX(OC_LEAST_TERRITORY_CELLS, repair->least_size * 3 / 4) &&
                    (sweep >= 3 || grid->sizes[owner] >= grid->sizes[other]))
                    withdraw(repair, cell);
            }
        }
    }
}

static guint count_shared_edges(const OcHexGrid *grid, guint16 a, guint16 b)
{
    return grid->shared_edges[a * grid->n_territories + b];
}

/* Returns whether a cell's owner can give it up without any of its borders becoming hard to see. */
static gboolean is_spare(const Repair *repair, int cell, guint16 taker)
{
    const OcHexGrid *grid = repair->grid;
    const guint16 giver = grid->owners[cell];

    if (giver == OC_SEA)
        return TRUE;
    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const guint16 other = owner_beside(grid, cell, d);
        const guint gained = other == taker ? oc_hex_grid_count_around(grid, cell, giver) : 0;

        if (contact_of(repair, giver, other) == OC_CONTACT_WANTED &&
            count_shared_edges(grid, giver, other) + gained <
                VISIBLE_BORDER + oc_hex_grid_count_around(grid, cell, other))
            return FALSE;
    }
    return grid->sizes[giver] > repair->least_size;
}

/* A cell at the end of a short border is given to one of the border's two territories. */
static void widen_short_borders(Repair *repair)
{
    const OcHexGrid *grid = repair->grid;

    for (int cell = 0; cell < oc_hex_grid_count_cells(grid); cell++) {
        for (guint d = 0; d < OC_DIRECTIONS && oc_hex_grid_is_inner(grid, cell); d++) {
            const guint16 a = owner_beside(grid, cell, d), b = owner_beside(grid, cell, d + 1);
            guint16 taker;

            if (contact_of(repair, a, b) != OC_CONTACT_WANTED || grid->owners[cell] == a ||
                grid->owners[cell] == b || count_shared_edges(grid, a, b) >= VISIBLE_BORDER)
                continue;
            taker = grid->sizes[a] < grid->sizes[b] ? a : b;
            if (is_spare(repair, cell, taker) && can_give(repair, cell, taker, AVOID_WALLS))
                give(repair, cell, taker);
        }
    }
}

void oc_hex_repair(OcHexGrid *grid, const guint8 *contacts, guint least_size)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Repair repair = {grid, contacts, least_size, cells};

    for (guint t = 0; t < grid->n_territories; t++)
        g_ptr_array_add(cells, g_array_new(FALSE, FALSE, sizeof(int)));
    for (int cell = 0; cell < oc_hex_grid_count_cells(grid); cell++)
        if (grid->owners[cell] != OC_SEA)
            g_array_append_val(cells->pdata[grid->owners[cell]], cell);
    for (guint pass = 0; pass < PASSES; pass++) {
        make_wanted_contacts(&repair, pass == 0 ? AVOID_WALLS : ACCEPT_WALLS);
        remove_specks_and_puddles(&repair);
        make_room(&repair);
        end_unwanted_contacts(&repair);
    }
    for (guint pass = 1; pass < VISIBLE_BORDER; pass++)
        widen_short_borders(&repair);
}
