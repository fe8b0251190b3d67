#include "editor/model/start-position.h"

#include "editor/model/cells.h"
#include "editor/model/duel.h"
#include "editor/model/refusal.h"
#include "engine/base/i18n.h"
#include "engine/map/shore.h"

/* The armies that the rules put on a hex of a player's colour, and on a ship. */
#define USUAL_HOME_ARMIES 3

OcMapPosition *oc_start_position_ensure(OcMap *map)
{
    if (!map->position)
        map->position = oc_map_position_new();
    return map->position;
}

static char *hex_id(OcCell cell)
{
    return g_strdup_printf("%d,%d", cell.q, cell.r);
}

/* A ship is called by its side and its number among the ships of that side: "a1", "b2". */
static char *ship_id(const OcMap *map, guint ship)
{
    const OcSide side = oc_map_ship(map, ship)->side;
    guint number = 1;
    for (guint i = 0; i < ship; i++)
        number += oc_map_ship(map, i)->side == side;
    return g_strdup_printf("%s%u", oc_side_keyword(side), number);
}

static OcCell starting_berth(const OcMap *map, guint ship)
{
    g_autofree char *id = ship_id(map, ship);
    const int moved = map->position ? oc_map_position_find_ship(map->position, id) : -1;
    return moved >= 0 ? oc_map_position_ship(map->position, moved)->at : oc_map_ship(map, ship)->at;
}

int oc_start_position_ship_at(const OcMap *map, OcCell cell)
{
    for (guint i = 0; i < map->ships->len; i++)
        if (oc_cell_equal(starting_berth(map, i), cell))
            return (int)i;
    return -1;
}

static void remove_territory_entry(OcMapPosition *position, const char *id)
{
    const int entry = oc_map_position_find_territory(position, id);
    if (entry >= 0)
        g_array_remove_index(position->territories, (guint)entry);
}

static void remove_ship_entry(OcMapPosition *position, const char *id)
{
    const int entry = oc_map_position_find_ship(position, id);
    if (entry >= 0)
        g_array_remove_index(position->ships, (guint)entry);
}

static guint usual_armies(const OcMap *map, OcCell cell, OcSide side)
{
    if (side != OC_SIDE_NEUTRAL)
        return USUAL_HOME_ARMIES;
    return oc_cells_have(map->tokens, cell) ? 0 : 1;
}

gboolean oc_start_position_set(OcMap *map, OcCell cell, OcSide holder, guint armies, GError **error)
{
    const int ship = oc_start_position_ship_at(map, cell);
    OcSide usual = ship >= 0 ? oc_map_ship(map, ship)->side : OC_SIDE_NEUTRAL;
    if (ship < 0 && !oc_duel_side_at(map, cell, &usual))
        return oc_refuse(error, _("Armies go on a hex or on a ship."));
    if (armies == 0)
        holder = OC_SIDE_NEUTRAL;
    if (ship >= 0 && holder == OC_SIDE_NEUTRAL)
        return oc_refuse(error, _("A ship always holds armies of side A or side B."));

    OcMapPosition *position = oc_start_position_ensure(map);
    g_autofree char *id = ship >= 0 ? ship_id(map, (guint)ship) : hex_id(cell);
    if (holder == usual && armies == usual_armies(map, cell, usual))
        remove_territory_entry(position, id);
    else
        oc_map_position_set_territory(
            position, id, holder == OC_SIDE_NEUTRAL ? OC_NO_OWNER : (int)holder, armies);
    return TRUE;
}

void oc_start_position_reset(OcMap *map, OcCell cell)
{
    if (!map->position)
        return;
    const int ship = oc_start_position_ship_at(map, cell);
    g_autofree char *id = ship >= 0 ? ship_id(map, (guint)ship) : hex_id(cell);
    remove_territory_entry(map->position, id);
    remove_ship_entry(map->position, id);
}

OcCell oc_start_position_move_ship(OcMap *map, guint ship, OcCell near)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(OcShore) shore = oc_shore_new(land);
    const OcCell present = starting_berth(map, ship);
    g_autoptr(GArray) berths = oc_cells_new(&present, 1);
    for (guint i = 0; i < shore->berths->len; i++)
        if (oc_start_position_ship_at(map, oc_shore_cell(shore, (OcBerth)i)) < 0)
            oc_cells_add(berths, oc_shore_cell(shore, (OcBerth)i));

    const OcCell berth = oc_cells_nearest(berths, near);
    g_autofree char *id = ship_id(map, ship);
    if (oc_cell_equal(berth, oc_map_ship(map, ship)->at))
        remove_ship_entry(oc_start_position_ensure(map), id);
    else
        oc_map_position_set_ship(oc_start_position_ensure(map), id, berth);
    return berth;
}

/* A ship that the position puts beside moved land moves along with that land. */
static void follow_ship(OcPositionShip *ship, const OcCellTable *moved, const GArray *to)
{
    int first = -1;
    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const int index = oc_cell_table_get(moved, oc_cell_neighbour(ship->at, d));
        const int next = oc_cell_table_get(moved, oc_cell_neighbour(ship->at, d + 1));
        if (index >= 0 && next >= 0)
            first = (int)d;
    }
    if (first < 0)
        return;

    /* The berth is one of the two cells that touch both hexes; the one that is not land is free. */
    const OcCell a = oc_cells_at(to, oc_cell_table_get(moved, oc_cell_neighbour(ship->at, first)));
    const OcCell b =
        oc_cells_at(to, oc_cell_table_get(moved, oc_cell_neighbour(ship->at, first + 1)));
    const OcCell left = oc_cell_add(a, oc_cell_turn(oc_cell_subtract(b, a), -1));
    const OcCell right = oc_cell_add(a, oc_cell_turn(oc_cell_subtract(b, a), 1));
    ship->at = oc_cells_have(to, left) ? right : left;
}

void oc_start_position_follow_move(OcMap *map, const GArray *from, const GArray *to)
{
    if (!map->position)
        return;
    g_autoptr(OcCellTable) moved = oc_cells_index(from), covered = oc_cells_index(to);
    for (guint i = map->position->territories->len; i-- > 0;) {
        OcPositionTerritory *entry = oc_map_position_territory(map->position, i);
        OcCell cell = {0};
        if (!oc_cell_parse(entry->id, &cell))
            continue;
        if (oc_cell_table_has(moved, cell)) {
            g_free(entry->id);
            entry->id = hex_id(oc_cells_at(to, oc_cell_table_get(moved, cell)));
        } else if (oc_cell_table_has(covered, cell)) {
            g_array_remove_index(map->position->territories, i);
        }
    }
    for (guint i = 0; i < map->position->ships->len; i++)
        follow_ship(oc_map_position_ship(map->position, i), moved, to);
}

void oc_start_position_prune(OcMap *map)
{
    if (!map->position)
        return;
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(GHashTable) ships = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < map->ships->len; i++)
        g_hash_table_add(ships, ship_id(map, i));

    for (guint i = map->position->territories->len; i-- > 0;) {
        const char *id = oc_map_position_territory(map->position, i)->id;
        OcCell cell = {0};
        if (oc_cell_parse(id, &cell) ? !oc_cell_table_has(land, cell)
                                     : !g_hash_table_contains(ships, id))
            g_array_remove_index(map->position->territories, i);
    }
    for (guint i = map->position->ships->len; i-- > 0;)
        if (!g_hash_table_contains(ships, oc_map_position_ship(map->position, i)->id))
            g_array_remove_index(map->position->ships, i);
}
