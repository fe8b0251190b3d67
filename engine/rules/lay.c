#include "engine/rules/lay.h"

#include "engine/map/fair.h"

/* This lists every way that a tile can lie, with its first cell on 0,0. The protocol lists legal
 * tiles in this order. */
static const struct {
    OcShape shape;
    OcCell cells[OC_MAX_TILE_HEXES];
} orientations[] = {
    {OC_SHAPE_TRIANGLE, {{0, 0}, {1, 0}, {0, 1}}},
    {OC_SHAPE_TRIANGLE, {{0, 0}, {1, -1}, {1, 0}}},
    {OC_SHAPE_PAIR, {{0, 0}, {1, 0}}},
    {OC_SHAPE_PAIR, {{0, 0}, {0, 1}}},
    {OC_SHAPE_PAIR, {{0, 0}, {1, -1}}},
    {OC_SHAPE_SINGLE, {{0, 0}}},
    {OC_SHAPE_LINE, {{0, 0}, {1, 0}, {-1, 0}}},
    {OC_SHAPE_LINE, {{0, 0}, {0, 1}, {0, -1}}},
    {OC_SHAPE_LINE, {{0, 0}, {1, -1}, {-1, 1}}},
    {OC_SHAPE_BEND, {{0, 0}, {1, 0}, {-1, 1}}},
    {OC_SHAPE_BEND, {{0, 0}, {0, 1}, {-1, 0}}},
    {OC_SHAPE_BEND, {{0, 0}, {-1, 1}, {0, -1}}},
    {OC_SHAPE_BEND, {{0, 0}, {-1, 0}, {1, -1}}},
    {OC_SHAPE_BEND, {{0, 0}, {0, -1}, {1, 0}}},
    {OC_SHAPE_BEND, {{0, 0}, {1, -1}, {0, 1}}},
};

/* Returns OC_N_SHAPES unless the cells are one to three different hexes that are joined. */
static OcShape shape_of(const OcCell *cells, guint n_cells)
{
    g_autoptr(GArray) hexes = g_array_new(FALSE, FALSE, sizeof(OcCell));
    OcShape shape = OC_N_SHAPES;

    if (n_cells < 1 || n_cells > OC_MAX_TILE_HEXES)
        return OC_N_SHAPES;
    for (guint i = 0; i < n_cells; i++)
        for (guint j = 0; j < i; j++)
            if (oc_cell_equal(cells[i], cells[j]))
                return OC_N_SHAPES;
    g_array_append_vals(hexes, cells, n_cells);
    return oc_shape_identify(hexes, &shape) ? shape : OC_N_SHAPES;
}

static void put_tile(OcLay *lay, OcSide side, const OcCell *cells, guint n_cells)
{
    OcLaidTile *tile = &lay->tiles[lay->n_tiles++];

    *tile = (OcLaidTile){.side = side, .n_cells = n_cells};
    memcpy(tile->cells, cells, n_cells * sizeof(OcCell));
    lay->left.tiles[side][shape_of(cells, n_cells)]--;
}

void oc_lay_start(OcLay *lay, const OcTileCounts *tiles, guint64 seed, OcPlayer first)
{
    const OcTileCounts counts = *tiles;
    OcRng rng = oc_rng_new(seed, 1);

    memset(lay, 0, sizeof *lay);
    lay->set = OC_TILE_SET_CUSTOM;
    lay->counts = lay->left = counts;
    lay->player = first == OC_NOBODY ? (OcPlayer)oc_rng_below(&rng, 2) : first;
    put_tile(lay, OC_SIDE_NEUTRAL, orientations[0].cells, OC_MAX_TILE_HEXES);
}

guint oc_lay_count_left(const OcLay *lay, OcSide side, guint n_hexes)
{
    guint count = 0;

    for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
        count += oc_shape_count_hexes(shape) == n_hexes ? lay->left.tiles[side][shape] : 0;
    return count;
}

OcMap *oc_lay_to_map(const OcLay *lay)
{
    OcMap *map = oc_map_new(OC_MODE_DUEL);

    /* A map's name is data, in both languages at once, so that a file does not depend on either. */
    oc_text_set(&map->name, "Our island", "La nostra isola");
    for (guint i = 0; i < lay->n_tiles; i++)
        oc_map_add_tile(map, lay->tiles[i].side, lay->tiles[i].cells, lay->tiles[i].n_cells);
    g_array_append_vals(map->ships, lay->ships, lay->n_ships);
    if (lay->step >= OC_LAY_TOKENS)
        g_array_append_vals(map->tokens, lay->tokens, OC_TOKENS);
    return map;
}

/* Returns a new table with the side of each hex that has been laid. */
static OcCellTable *index_sides(const OcLay *lay)
{
    OcCellTable *land = oc_cell_table_new();

    for (guint i = 0; i < lay->n_tiles; i++)
        for (guint c = 0; c < lay->tiles[i].n_cells; c++)
            oc_cell_table_set(land, lay->tiles[i].cells[c], lay->tiles[i].side);
    return land;
}

static gboolean touches_side(const OcCellTable *land, OcCell cell, OcSide side)
{
    for (guint d = 0; d < OC_DIRECTIONS; d++)
        if (oc_cell_table_get(land, oc_cell_neighbour(cell, d)) == (int)side)
            return TRUE;
    return FALSE;
}

static gboolean has_ship(const OcLay *lay, OcCell cell)
{
    for (guint i = 0; i < lay->n_ships; i++)
        if (oc_cell_equal(lay->ships[i].at, cell))
            return TRUE;
    return FALSE;
}

/* Says whether the ships still to come, of each colour on the table, can all have different berths.
 */
static gboolean has_room_for_ships(const OcLay *lay, const OcCellTable *land)
{
    g_autoptr(OcShore) shore = oc_shore_new(land);
    guint needed[3] = {0}, free_for[2] = {0}, free_for_either = 0;

    for (guint i = 0; i < lay->n_tiles; i++)
        needed[lay->tiles[i].side] = OC_SHIPS_EACH;
    for (guint i = 0; i < lay->n_ships; i++)
        needed[lay->ships[i].side]--;

    for (guint i = 0; i < shore->berths->len; i++) {
        const OcCell berth = oc_shore_cell(shore, (OcBerth)i);
        if (has_ship(lay, berth))
            continue;
        const gboolean a = touches_side(land, berth, OC_SIDE_A);
        const gboolean b = touches_side(land, berth, OC_SIDE_B);
        free_for[OC_SIDE_A] += a;
        free_for[OC_SIDE_B] += b;
        free_for_either += a || b;
    }
    return free_for[OC_SIDE_A] >= needed[OC_SIDE_A] && free_for[OC_SIDE_B] >= needed[OC_SIDE_B] &&
           free_for_either >= needed[OC_SIDE_A] + needed[OC_SIDE_B];
}

static gboolean is_in_tray(const OcLay *lay, const OcAction *action)
{
    const OcShape shape = shape_of(action->cells, action->count);

    return shape != OC_N_SHAPES && lay->left.tiles[action->side][shape] > 0;
}

/* Counts the other cells of a tile that touch one of its cells. */
static guint count_own_neighbours(const OcAction *tile, guint cell)
{
    guint count = 0;

    for (guint i = 0; i < tile->count; i++)
        count += oc_cell_distance(tile->cells[i], tile->cells[cell]) == 1;
    return count;
}

/* Checks where a tile from the tray would lie. `land` is changed meanwhile, and then restored. */
static OcRefusal check_placement(const OcLay *lay, OcCellTable *land, const OcAction *action)
{
    guint touching = 0, fewest = OC_DIRECTIONS;

    for (guint i = 0; i < action->count; i++) {
        if (oc_cell_table_has(land, action->cells[i]))
            return OC_REFUSED_CELL_TAKEN;
        const guint around = oc_cell_table_count_around(land, action->cells[i]);
        touching += around;
        fewest = MIN(fewest, around + count_own_neighbours(action, i));
    }
    if (touching == 0)
        return OC_REFUSED_NOT_TOUCHING;
    if (fewest < 2)
        return OC_REFUSED_TWO_NEIGHBOURS;

    OcLay after = *lay;
    put_tile(&after, action->side, action->cells, action->count);
    for (guint i = 0; i < action->count; i++)
        oc_cell_table_set(land, action->cells[i], action->side);
    const gboolean room = has_room_for_ships(&after, land);
    for (guint i = 0; i < action->count; i++)
        oc_cell_table_remove(land, action->cells[i]);
    return room ? OC_ALLOWED : OC_REFUSED_NO_ROOM_FOR_SHIPS;
}

static OcRefusal check_tile(const OcLay *lay, OcCellTable *land, const OcAction *action)
{
    if (action->side != OC_SIDE_NEUTRAL && action->side != (OcSide)lay->player)
        return OC_REFUSED_OPPONENTS_TILE;
    return is_in_tray(lay, action) ? check_placement(lay, land, action) : OC_REFUSED_NO_SUCH_TILE;
}

static OcRefusal check_ship(const OcLay *lay, const OcCellTable *land, OcCell cell)
{
    g_autoptr(OcShore) shore = oc_shore_new(land);
    OcLay after = *lay;

    if (oc_shore_find(shore, cell) == OC_NO_BERTH)
        return OC_REFUSED_NOT_A_BERTH;
    if (has_ship(lay, cell))
        return OC_REFUSED_CELL_TAKEN;
    if (!touches_side(land, cell, (OcSide)lay->player))
        return OC_REFUSED_NOT_BY_HOME;
    after.ships[after.n_ships++] = (OcMapShip){(OcSide)lay->player, cell};
    return has_room_for_ships(&after, land) ? OC_ALLOWED : OC_REFUSED_BERTH_NEEDED;
}

static int token_at(const OcLay *lay, OcCell cell)
{
    for (int i = 0; i < OC_TOKENS; i++)
        if (oc_cell_equal(lay->tokens[i], cell))
            return i;
    return -1;
}

static OcRefusal check_token(const OcLay *lay, const OcCellTable *land, OcCell from, OcCell to)
{
    if (token_at(lay, from) < 0)
        return OC_REFUSED_NO_TOKEN;
    return oc_cell_table_get(land, to) == OC_SIDE_NEUTRAL && token_at(lay, to) < 0
               ? OC_ALLOWED
               : OC_REFUSED_TOKEN_PLACE;
}

/* Lists the cells within two steps of the land, where the first cell of a touching tile may lie. */
static GArray *list_near(const OcCellTable *land)
{
    g_autoptr(OcCellTable) near = oc_cell_table_new();
    g_autoptr(GArray) hexes = oc_cell_table_cells(land);

    for (guint i = 0; i < hexes->len; i++) {
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell next = oc_cell_neighbour(g_array_index(hexes, OcCell, i), d);
            for (guint e = 0; e < OC_DIRECTIONS && !oc_cell_table_has(land, next); e++) {
                oc_cell_table_set(near, next, 0);
                oc_cell_table_set(near, oc_cell_neighbour(next, e), 0);
            }
        }
    }
    return oc_cell_table_cells(near);
}

/* Says whether any tile can be laid. Without `func` it stops at the first. */
static gboolean list_tiles(const OcLay *lay, OcCellTable *land, OcActionFunc func,
                           gpointer user_data)
{
    g_autoptr(GArray) near = list_near(land);
    const OcSide sides[] = {(OcSide)lay->player, OC_SIDE_NEUTRAL};
    gboolean any = FALSE;

    for (gsize kind = 0; kind < G_N_ELEMENTS(sides) * G_N_ELEMENTS(orientations); kind++) {
        const OcShape shape = orientations[kind % G_N_ELEMENTS(orientations)].shape;
        const OcCell *offsets = orientations[kind % G_N_ELEMENTS(orientations)].cells;
        OcAction action = {.kind = OC_ACTION_LAY,
                           .count = oc_shape_count_hexes(shape),
                           .side = sides[kind / G_N_ELEMENTS(orientations)]};

        for (guint i = 0; lay->left.tiles[action.side][shape] > 0 && i < near->len; i++) {
            for (guint c = 0; c < action.count; c++)
                action.cells[c] = oc_cell_add(g_array_index(near, OcCell, i), offsets[c]);
            if (check_placement(lay, land, &action) != OC_ALLOWED)
                continue;
            if (!func)
                return TRUE;
            any = TRUE;
            func(&action, user_data);
        }
    }
    return any;
}

OcRefusal oc_lay_check(const OcLay *lay, const OcAction *action)
{
    g_autoptr(OcCellTable) land = index_sides(lay);

    switch (lay->step) {
    case OC_LAY_TILES:
        if (action->kind == OC_ACTION_LAY)
            return check_tile(lay, land, action);
        return action->kind == OC_ACTION_PASS && !list_tiles(lay, land, NULL, NULL)
                   ? OC_ALLOWED
                   : OC_REFUSED_MUST_LAY;
    case OC_LAY_SHIPS:
        return action->kind == OC_ACTION_SHIP ? check_ship(lay, land, action->cells[0])
                                              : OC_REFUSED_MUST_PLACE_SHIP;
    case OC_LAY_TOKENS:
        if (action->kind == OC_ACTION_TOKEN)
            return check_token(lay, land, action->cells[0], action->cells[1]);
        return action->kind == OC_ACTION_PASS ? OC_ALLOWED : OC_REFUSED_WRONG_PHASE;
    default:
        return OC_REFUSED_WRONG_PHASE;
    }
}

static void list_ships(const OcLay *lay, const OcCellTable *land, OcActionFunc func,
                       gpointer user_data)
{
    g_autoptr(OcShore) shore = oc_shore_new(land);

    for (guint i = 0; i < shore->berths->len; i++) {
        const OcCell berth = oc_shore_cell(shore, (OcBerth)i);
        if (check_ship(lay, land, berth) == OC_ALLOWED)
            func(&(OcAction){.kind = OC_ACTION_SHIP, .cells = {berth}}, user_data);
    }
}

static void list_tokens(const OcLay *lay, const OcCellTable *land, OcActionFunc func,
                        gpointer user_data)
{
    g_autoptr(GArray) hexes = oc_cell_table_cells(land);

    for (guint token = 0; token < OC_TOKENS; token++) {
        for (guint i = 0; i < hexes->len; i++) {
            const OcCell from = lay->tokens[token], to = g_array_index(hexes, OcCell, i);
            if (check_token(lay, land, from, to) == OC_ALLOWED)
                func(&(OcAction){.kind = OC_ACTION_TOKEN, .cells = {from, to}}, user_data);
        }
    }
}

void oc_lay_foreach_legal(const OcLay *lay, OcActionFunc func, gpointer user_data)
{
    g_autoptr(OcCellTable) land = index_sides(lay);
    gboolean may_pass = lay->step == OC_LAY_TOKENS;

    if (lay->step == OC_LAY_TILES)
        may_pass = !list_tiles(lay, land, func, user_data);
    else if (lay->step == OC_LAY_SHIPS)
        list_ships(lay, land, func, user_data);
    else if (lay->step == OC_LAY_TOKENS)
        list_tokens(lay, land, func, user_data);
    if (may_pass)
        func(&(OcAction){.kind = OC_ACTION_PASS}, user_data);
}

static void take_back(OcLay *lay)
{
    OcLaidTile *tile = &lay->tiles[--lay->n_tiles];

    lay->left.tiles[tile->side][shape_of(tile->cells, tile->n_cells)]++;
    *tile = (OcLaidTile){0};
    lay->passes = 0;
}

gboolean oc_lay_set_proposal(OcLay *lay, const OcCell tokens[OC_TOKENS])
{
    g_autoptr(OcCellTable) land = index_sides(lay);

    for (guint i = 0; i < OC_TOKENS; i++)
        if (oc_cell_table_get(land, tokens[i]) != OC_SIDE_NEUTRAL ||
            oc_cell_equal(tokens[i], tokens[(i + 1) % OC_TOKENS]))
            return FALSE;
    memcpy(lay->proposal, tokens, sizeof lay->proposal);
    memcpy(lay->tokens, tokens, sizeof lay->tokens);
    return TRUE;
}

void oc_lay_apply(OcLay *lay, const OcAction *action, OcReport *report)
{
    if (report)
        oc_report_init(report, action, lay->player, OC_PHASE_LAY, 0);

    if (lay->step == OC_LAY_TOKENS) {
        if (action->kind == OC_ACTION_TOKEN)
            lay->tokens[token_at(lay, action->cells[0])] = action->cells[1];
        else
            lay->step = OC_LAY_DONE;
        return;
    }

    if (action->kind == OC_ACTION_LAY) {
        put_tile(lay, action->side, action->cells, action->count);
        lay->passes = 0;
        if (oc_tile_counts_hexes(&lay->left) == 0)
            lay->step = OC_LAY_SHIPS;
    } else if (action->kind == OC_ACTION_SHIP) {
        lay->ships[lay->n_ships++] = (OcMapShip){(OcSide)lay->player, action->cells[0]};
        if (lay->n_ships == OC_SHIPS) {
            g_autoptr(OcMap) map = oc_lay_to_map(lay);
            oc_map_propose_tokens_v1(map, lay->proposal);
            memcpy(lay->tokens, lay->proposal, sizeof lay->tokens);
            lay->step = OC_LAY_TOKENS;
        }
    } else if (++lay->passes == 2 && lay->n_tiles > 1) {
        take_back(lay);
        if (report)
            report->taken_back = TRUE;
    }
    lay->player = (OcPlayer)(1 - lay->player);
}
