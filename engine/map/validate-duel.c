/* Finds the faults of a duel map: in its land, its tiles, its tokens and its ships. */
#include "engine/map/validate-private.h"

#include "engine/base/i18n.h"
#include "engine/map/shore.h"

static void check_neighbours(const OcCellTable *land, const GArray *hexes, GArray *faults)
{
    for (guint i = 0; i < hexes->len; i++) {
        const OcCell hex = g_array_index(hexes, OcCell, i);
        const guint around = oc_cell_table_count_around(land, hex);
        if (around < 2)
            oc_faults_add_at(
                faults, OC_FAULT_TWO_NEIGHBOURS,
                around == 0 ? _("A hex touches no other: every hex needs two neighbours.")
                            : _("A hex touches only one other: every hex needs two neighbours."),
                hex);
    }
}

/* Reports the hexes outside the largest piece. Returns whether there is exactly one piece. */
static gboolean check_connected(const OcCellTable *land, const GArray *hexes, GArray *faults)
{
    g_autoptr(OcCellTable) piece_of = oc_cell_table_new();
    guint n_pieces = 0, largest = 0, largest_size = 0;

    for (guint i = 0; i < hexes->len; i++) {
        const OcCell hex = g_array_index(hexes, OcCell, i);
        if (oc_cell_table_has(piece_of, hex))
            continue;

        g_autoptr(OcCellTable) piece = oc_cell_table_new();
        oc_cell_table_set(piece, hex, 0);
        oc_cell_table_flood(land, piece);
        g_autoptr(GArray) cells = oc_cell_table_cells(piece);
        for (guint c = 0; c < cells->len; c++)
            oc_cell_table_set(piece_of, g_array_index(cells, OcCell, c), n_pieces);
        if (cells->len > largest_size) {
            largest = n_pieces;
            largest_size = cells->len;
        }
        n_pieces++;
    }

    if (n_pieces > 1) {
        GArray *cells = oc_faults_add(
            faults, OC_FAULT_DISCONNECTED,
            oc_ngettext("The land is in %u piece: it must be a single island.",
                        "The land is in %u pieces: it must be a single island.", n_pieces),
            n_pieces);
        for (guint i = 0; i < hexes->len; i++)
            if (oc_cell_table_get(piece_of, g_array_index(hexes, OcCell, i)) != (int)largest)
                g_array_append_val(cells, g_array_index(hexes, OcCell, i));
    }
    return n_pieces == 1;
}

static gboolean is_tile_shape(const GArray *hexes)
{
    guint joins = 0;

    if (hexes->len < 1 || hexes->len > OC_MAX_TILE_HEXES)
        return FALSE;
    /* A hex listed twice counts as joined: that fault is an overlap. */
    for (guint i = 0; i < hexes->len; i++)
        for (guint j = 0; j < i; j++)
            joins += oc_cell_distance(g_array_index(hexes, OcCell, i),
                                      g_array_index(hexes, OcCell, j)) <= 1;
    return joins >= hexes->len - 1;
}

static void check_tiles(const OcMap *map, GArray *faults)
{
    guint hexes_of[3] = {0};

    for (guint i = 0; i < map->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(map, i);
        hexes_of[tile->side] += tile->hexes->len;
        if (!is_tile_shape(tile->hexes))
            g_array_append_vals(oc_faults_add(faults, OC_FAULT_TILE_SHAPE, "%s",
                                              _("A tile is not one to three joined hexes.")),
                                tile->hexes->data, tile->hexes->len);
    }
    if (hexes_of[OC_SIDE_A] == 0)
        oc_faults_add(faults, OC_FAULT_NO_HOME, "%s", _("Side A (red) has no hex of its colour."));
    if (hexes_of[OC_SIDE_B] == 0)
        oc_faults_add(faults, OC_FAULT_NO_HOME, "%s",
                      _("Side B (yellow) has no hex of its colour."));
}

static void check_tokens(const OcMap *map, const OcCellTable *land, GArray *faults)
{
    const guint n = map->tokens->len;
    g_autoptr(OcCellTable) seen = oc_cell_table_new();

    if (n != OC_TOKENS)
        g_array_append_vals(
            oc_faults_add(faults, OC_FAULT_TOKENS,
                          _("The map needs three reinforcement tokens, and has %u."), n),
            map->tokens->data, n);

    for (guint i = 0; i < n; i++) {
        const OcCell at = oc_map_token(map, i);
        const int tile = oc_cell_table_get(land, at);
        if (tile < 0 || oc_map_tile(map, tile)->side != OC_SIDE_NEUTRAL)
            oc_faults_add_at(faults, OC_FAULT_TOKENS,
                             _("A reinforcement token is not on a neutral hex."), at);
        else if (oc_cell_table_has(seen, at))
            oc_faults_add_at(faults, OC_FAULT_TOKENS,
                             _("Two reinforcement tokens lie on the same hex."), at);
        oc_cell_table_set(seen, at, 0);
    }
}

static void check_fleet(const OcMap *map, OcSide side, GArray *faults)
{
    g_autoptr(GArray) fleet = oc_cells_new(NULL, 0);

    for (guint i = 0; i < map->ships->len; i++)
        if (oc_map_ship(map, i)->side == side)
            g_array_append_val(fleet, oc_map_ship(map, i)->at);
    if (fleet->len == OC_SHIPS_EACH)
        return;

    const guint n = fleet->len;
    GArray *cells =
        oc_faults_add(faults, OC_FAULT_SHIPS,
                      side == OC_SIDE_A ? _("Side A (red) needs two ships, and has %u.")
                                        : _("Side B (yellow) needs two ships, and has %u."),
                      n);
    g_array_append_vals(cells, fleet->data, n);
}

static void check_ships(const OcMap *map, const OcCellTable *land, GArray *faults)
{
    g_autoptr(OcShore) shore = oc_shore_new(land);
    g_autoptr(OcCellTable) seen = oc_cell_table_new();

    check_fleet(map, OC_SIDE_A, faults);
    check_fleet(map, OC_SIDE_B, faults);
    for (guint i = 0; i < map->ships->len; i++) {
        const OcMapShip *ship = oc_map_ship(map, i);
        const char *message = NULL;

        if (oc_shore_find(shore, ship->at) == OC_NO_BERTH)
            message = _("A ship is not on a berth: a cell of the open sea that touches two hexes.");
        else if (oc_cell_table_has(seen, ship->at))
            message = _("Two ships stand on the same berth.");
        else if (ship->side == OC_SIDE_NEUTRAL)
            message = _("A ship belongs to neither side.");
        else if (oc_map_count_side_around(map, land, ship->at, ship->side) == 0)
            message = _("A ship is not next to a hex of its colour.");
        if (message)
            oc_faults_add_at(faults, OC_FAULT_SHIPS, message, ship->at);
        oc_cell_table_set(seen, ship->at, 0);
    }
}

void oc_validate_duel(const OcMap *map, const OcCellTable *land, GArray *faults)
{
    g_autoptr(GArray) hexes = oc_cell_table_cells(land);

    check_neighbours(land, hexes, faults);
    const gboolean connected = check_connected(land, hexes, faults);
    check_tiles(map, faults);
    check_tokens(map, land, faults);
    if (connected)
        check_ships(map, land, faults);
    oc_validate_position(map, land, connected, faults);
}
