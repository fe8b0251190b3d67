#include "engine/map/board.h"

#include <math.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/map/borders.h"
#include "engine/map/validate.h"

static void compile_hexes(OcBoard *board)
{
    const OcMap *map = board->map;
    guint t = OC_SHIPS;

    for (guint i = 0; i < map->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(map, i);
        for (guint h = 0; h < tile->hexes->len; h++, t++) {
            const OcCell cell = g_array_index(tile->hexes, OcCell, h);
            board->territories[t] = (OcBoardTerritory){
                .id = g_strdup_printf("%d,%d", cell.q, cell.r), .cell = cell, .side = tile->side};
            oc_cell_table_set(board->by_cell, cell, t);
            if (tile->side != OC_SIDE_NEUTRAL)
                oc_set_add(&board->homes[tile->side], t);
        }
    }
    for (guint i = 0; i < OC_TOKENS; i++)
        oc_set_add(&board->tokens, oc_board_territory_at(board, oc_map_token(map, i)));
}

static OcSet hexes_around(const OcBoard *board, OcCell cell)
{
    OcSet around = {0};

    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const OcTerritory hex = oc_board_territory_at(board, oc_cell_neighbour(cell, d));
        if (hex != OC_NO_TERRITORY)
            oc_set_add(&around, hex);
    }
    return around;
}

static void compile_sea(OcBoard *board)
{
    guint launched[2] = {0};

    for (guint i = 0; i < OC_SHIPS; i++) {
        const OcMapShip *ship = oc_map_ship(board->map, i);
        const guint number = launched[ship->side]++;
        board->territories[ship->side * OC_SHIPS_EACH + number] = (OcBoardTerritory){
            .id = g_strdup_printf("%s%u", oc_side_keyword(ship->side), number + 1),
            .cell = ship->at,
            .side = ship->side,
        };
    }

    board->shore = oc_shore_new(board->by_cell);
    board->berths = g_new0(OcBoardBerth, board->shore->berths->len);
    for (guint i = 0; i < board->shore->ring->len; i++) {
        const OcBerth index = g_array_index(board->shore->ring, OcBerth, i);
        OcBoardBerth *berth = &board->berths[index];
        berth->hexes = hexes_around(board, oc_shore_cell(board->shore, index));
        berth->appearances[berth->n_appearances++] = (guint16)i;
    }
}

static void compile_duel(OcBoard *board)
{
    compile_hexes(board);
    compile_sea(board);
    for (guint t = 0; t < board->n_territories; t++) {
        board->territories[t].port = -1;
        if (t >= OC_SHIPS)
            board->neighbours[t] = board->land_borders[t] =
                hexes_around(board, board->territories[t].cell);
    }
    board->borders = g_memdup2(board->neighbours, board->n_territories * sizeof(OcSet));
    board->attackers = g_memdup2(board->neighbours, board->n_territories * sizeof(OcSet));
}

/* Returns the hex that has the most of its own territory round it and, among those, is nearest to
 * the middle. */
static OcCell central_hex(const OcBoard *board, guint territory)
{
    const GArray *hexes = oc_map_territory(board->map, territory)->hexes;
    OcCell best = g_array_index(hexes, OcCell, 0);
    double best_score = -G_MAXDOUBLE;
    OcPoint middle = {0, 0};

    for (guint h = 0; h < hexes->len; h++) {
        const OcPoint centre = oc_cell_centre(g_array_index(hexes, OcCell, h));
        middle.x += centre.x / hexes->len;
        middle.y += centre.y / hexes->len;
    }
    for (guint h = 0; h < hexes->len; h++) {
        const OcCell hex = g_array_index(hexes, OcCell, h);
        const OcPoint centre = oc_cell_centre(hex);
        double score = -hypot(centre.x - middle.x, centre.y - middle.y);
        for (guint d = 0; d < OC_DIRECTIONS; d++)
            if (oc_board_territory_at(board, oc_cell_neighbour(hex, d)) == territory)
                score += 2;
        if (score > best_score) {
            best = hex;
            best_score = score;
        }
    }
    return best;
}

/* Gives each territory that names no card the suit of which there are fewest so far. */
static void share_suits(OcBoard *board)
{
    guint counts[OC_SUIT_ANY + 1] = {0};

    for (guint t = 0; t < board->n_territories; t++)
        counts[board->territories[t].suit]++;
    for (guint t = 0; t < board->n_territories; t++) {
        if (board->territories[t].suit != OC_SUIT_ANY)
            continue;
        OcSuit rarest = OC_SUIT_INFANTRY;
        for (OcSuit suit = OC_SUIT_CAVALRY; suit <= OC_SUIT_CANNON; suit++)
            if (counts[suit] < counts[rarest])
                rarest = suit;
        board->territories[t].suit = rarest;
        counts[rarest]++;
    }
}

static OcTerritory port_territory(const OcMap *map, const char *letter)
{
    const int port = oc_map_find_port(map, letter);
    return port < 0 ? OC_NO_TERRITORY
                    : (OcTerritory)oc_map_find_territory(map, oc_map_port(map, port)->territory);
}

static void compile_ports(OcBoard *board)
{
    const OcMap *map = board->map;

    board->n_ports = map->ports->len;
    board->ports = g_new(OcBoardPort, board->n_ports);
    for (guint i = 0; i < board->n_ports; i++) {
        const OcMapPort *port = oc_map_port(map, i);
        const OcTerritory territory = port_territory(map, port->letter);
        board->ports[i] = (OcBoardPort){territory, port_territory(map, port->link),
                                        port_territory(map, port->upgraded_link)};
        board->territories[territory].port = (gint16)i;
        oc_set_add(&board->port_territories, territory);
    }
}

static void compile_objectives(OcBoard *board)
{
    const OcMap *map = board->map;

    board->objectives = g_new(OcBoardObjective, map->objectives->len);
    for (guint i = 0; i < map->objectives->len; i++) {
        const OcMapObjective *objective = oc_map_objective(map, i);
        guint16 *continents = g_new(guint16, objective->continents->len);
        OcSet named = {0}, territories = {0};
        guint16 n = 0;

        for (guint c = 0; c < objective->continents->len; c++) {
            const int continent = oc_map_find_continent(map, objective->continents->pdata[c]);
            if (continent >= 0 && !oc_set_has(&named, (guint)continent)) {
                oc_set_add(&named, (guint)continent);
                continents[n++] = (guint16)continent;
                for (guint w = 0; w < board->n_words; w++)
                    territories.words[w] |= board->continents[continent].territories.words[w];
            }
        }
        board->objectives[board->n_objectives++] =
            (OcBoardObjective){continents, n, (guint16)objective->others, territories};
    }
}

static void compile_classic(OcBoard *board)
{
    const OcMap *map = board->map;

    board->n_continents = map->continents->len;
    board->continents = g_new0(OcBoardContinent, board->n_continents);
    for (guint t = 0; t < board->n_territories; t++) {
        const OcMapTerritory *territory = oc_map_territory(map, t);
        const int index = oc_map_find_continent(map, territory->continent);
        OcBoardContinent *continent = &board->continents[index];

        board->territories[t] = (OcBoardTerritory){
            .id = g_strdup(territory->id),
            .cell = central_hex(board, t),
            .side = OC_SIDE_NEUTRAL,
            .suit = territory->suit,
            .continent = (guint16)index,
            .port = -1,
        };
        oc_set_add(&continent->territories, t);
        continent->size++;
        continent->bonus = (guint16)oc_map_continent(map, index)->bonus;
    }
    oc_map_find_borders(map, board->land_borders, board->neighbours);
    board->borders = oc_map_find_targets(map, board->neighbours);
    board->attackers = oc_map_find_attackers(map, board->neighbours);
    board->has_one_way =
        memcmp(board->borders, board->neighbours, board->n_territories * sizeof(OcSet)) != 0;
    share_suits(board);
    compile_ports(board);
    compile_objectives(board);
}

static gboolean check_playable(const OcMap *map, GError **error)
{
    g_autoptr(GArray) faults = oc_map_validate(map);

    if (faults->len == 0)
        return TRUE;
    /* Translators: %s is a whole sentence. */
    g_set_error(error, OC_ERROR, OC_ERROR_FAULTS,
                oc_ngettext("The map cannot be played, as it has %u fault. %s",
                            "The map cannot be played, as it has %u faults. The first: %s",
                            faults->len),
                faults->len, g_array_index(faults, OcFault, 0).message);
    return FALSE;
}

OcBoard *oc_board_new(const OcMap *map, GError **error)
{
    const gboolean duel = map->mode == OC_MODE_DUEL;
    const guint n = duel ? OC_SHIPS + oc_map_count_hexes(map) : map->territories->len;

    g_return_val_if_fail(n <= OC_MAX_TERRITORIES, NULL);
    if (!check_playable(map, error))
        return NULL;

    OcBoard *board = g_atomic_rc_box_new0(OcBoard);
    board->map = oc_map_ref(map);
    board->mode = map->mode;
    board->n_territories = n;
    board->n_ships = duel ? OC_SHIPS : 0;
    board->n_words = (n + 63) / 64;
    board->territories = g_new0(OcBoardTerritory, n);
    board->neighbours = g_new0(OcSet, n);
    board->land_borders = g_new0(OcSet, n);
    board->by_cell = duel ? oc_cell_table_new() : oc_map_index_land(map);
    board->by_id = g_hash_table_new(g_str_hash, g_str_equal);

    if (duel)
        compile_duel(board);
    else
        compile_classic(board);

    for (guint t = 0; t < n; t++) {
        oc_set_add(&board->all, t);
        g_hash_table_insert(board->by_id, board->territories[t].id, GUINT_TO_POINTER(t + 1));
    }
    return board;
}

static void clear_board(gpointer data)
{
    OcBoard *board = data;

    g_hash_table_unref(board->by_id);
    oc_cell_table_free(board->by_cell);
    for (guint t = 0; t < board->n_territories; t++)
        g_free(board->territories[t].id);
    for (guint i = 0; i < board->n_objectives; i++)
        g_free(board->objectives[i].continents);
    g_free(board->territories);
    g_free(board->borders);
    g_free(board->attackers);
    g_free(board->neighbours);
    g_free(board->land_borders);
    g_clear_pointer(&board->shore, oc_shore_free);
    g_free(board->berths);
    g_free(board->continents);
    g_free(board->ports);
    g_free(board->objectives);
    oc_map_unref(board->map);
}

OcBoard *oc_board_ref(const OcBoard *board)
{
    return g_atomic_rc_box_acquire((OcBoard *)board);
}

void oc_board_unref(OcBoard *board)
{
    g_atomic_rc_box_release_full(board, clear_board);
}

OcTerritory oc_board_find(const OcBoard *board, const char *id)
{
    return (OcTerritory)(GPOINTER_TO_INT(g_hash_table_lookup(board->by_id, id)) - 1);
}

OcTerritory oc_board_territory_at(const OcBoard *board, OcCell cell)
{
    return (OcTerritory)oc_cell_table_get(board->by_cell, cell);
}

/* Names a hex by its row and its place in the row. Rows are lettered from the top, from A to Z and
 * then from AA. */
static char *hex_name(const OcBoard *board, OcCell cell)
{
    int top = cell.r;
    guint number = 0;

    for (guint t = board->n_ships; t < board->n_territories; t++) {
        const OcCell other = board->territories[t].cell;
        top = MIN(top, other.r);
        number += other.r == cell.r && other.q <= cell.q;
    }
    const int row = cell.r - top;
    return row < 26 ? g_strdup_printf("%c%u", 'A' + row, number)
                    : g_strdup_printf("%c%c%u", 'A' + row / 26 - 1, 'A' + row % 26, number);
}

char *oc_board_name(const OcBoard *board, OcTerritory territory)
{
    if (oc_board_is_ship(board, territory))
        return g_strdup_printf(_("Ship %u"), territory + 1U);
    if (board->mode == OC_MODE_DUEL)
        return hex_name(board, board->territories[territory].cell);
    return g_strdup(oc_map_territory_name(oc_map_territory(board->map, territory)));
}
