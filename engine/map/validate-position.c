/* The checks of a starting position that need only the map, and not the rules of play. */
#include "engine/map/validate-private.h"

#include "engine/base/i18n.h"
#include "engine/map/shore.h"

/* Finds the cell on which the map itself puts the ship with this id. */
static gboolean find_ship(const OcMap *map, const char *id, OcCell *cell)
{
    guint counts[OC_SIDE_NEUTRAL + 1] = {0};

    for (guint i = 0; i < map->ships->len; i++) {
        const OcMapShip *ship = oc_map_ship(map, i);
        g_autofree char *own_id =
            g_strdup_printf("%s%u", oc_side_keyword(ship->side), ++counts[ship->side]);

        if (g_str_equal(id, own_id)) {
            *cell = ship->at;
            return TRUE;
        }
    }
    return FALSE;
}

/* Finds the cell on which a ship starts: where the position puts it, or else where the map does. */
static gboolean find_moved_ship(const OcMap *map, const char *id, OcCell *cell)
{
    const int moved = oc_map_position_find_ship(map->position, id);

    if (!find_ship(map, id, cell))
        return FALSE;
    if (moved >= 0)
        *cell = oc_map_position_ship(map->position, moved)->at;
    return TRUE;
}

static void check_territory(const OcMap *map, const OcCellTable *land,
                            const OcPositionTerritory *territory, GArray *faults)
{
    OcCell cell;
    const gboolean is_ship = find_moved_ship(map, territory->id, &cell);
    const char *message = NULL;

    if (!is_ship && !(oc_cell_parse(territory->id, &cell) && oc_cell_table_has(land, cell))) {
        oc_faults_add(faults, OC_FAULT_POSITION,
                      _("The starting position names “%s”, which is no hex or ship of the map."),
                      territory->id);
        return;
    }
    if (territory->owner < OC_NO_OWNER || territory->owner > 1)
        message = _("In the starting position, an owner is neither player 0 nor player 1.");
    else if (territory->owner == OC_NO_OWNER && is_ship)
        message = _("In the starting position, a ship belongs to nobody.");
    else if (territory->owner != OC_NO_OWNER && territory->armies == 0)
        message = _("In the starting position, a territory has an owner but no armies.");
    if (message != NULL)
        oc_faults_add_at(faults, OC_FAULT_POSITION, message, cell);
}

static gboolean shares_berth(const OcMap *map, const OcPositionShip *ship)
{
    static const char *const ids[OC_SHIPS] = {"a1", "a2", "b1", "b2"};
    OcCell cell;

    for (guint i = 0; i < OC_SHIPS; i++)
        if (!g_str_equal(ids[i], ship->id) && find_moved_ship(map, ids[i], &cell) &&
            oc_cell_equal(cell, ship->at))
            return TRUE;
    return FALSE;
}

static void check_ships(const OcMap *map, const OcCellTable *land, GArray *faults)
{
    g_autoptr(OcShore) shore = oc_shore_new(land);

    for (guint i = 0; i < map->position->ships->len; i++) {
        const OcPositionShip *ship = oc_map_position_ship(map->position, i);
        OcCell usual;

        if (!find_ship(map, ship->id, &usual))
            oc_faults_add(faults, OC_FAULT_POSITION,
                          _("The starting position moves “%s”, which is no ship of the map."),
                          ship->id);
        else if (oc_shore_find(shore, ship->at) == OC_NO_BERTH)
            oc_faults_add_at(faults, OC_FAULT_POSITION,
                             _("In the starting position, a ship is not on a berth."), ship->at);
        else if (shares_berth(map, ship))
            oc_faults_add_at(faults, OC_FAULT_POSITION,
                             _("In the starting position, two ships share a berth."), ship->at);
    }
}

void oc_validate_position(const OcMap *map, const OcCellTable *land, gboolean connected,
                          GArray *faults)
{
    const OcMapPosition *position = map->position;

    if (position == NULL) {
        if (map->is_puzzle)
            oc_faults_add(faults, OC_FAULT_POSITION, "%s",
                          _("A puzzle needs a starting position."));
        return;
    }
    if (position->player != 0 && position->player != 1)
        oc_faults_add(faults, OC_FAULT_POSITION, "%s",
                      _("In the starting position, the player on turn is neither 0 nor 1."));
    if (position->reserve > 0 && position->phase != OC_START_REINFORCE)
        oc_faults_add(faults, OC_FAULT_POSITION, "%s",
                      _("The starting position has armies to place, but is past the "
                        "reinforcement phase."));
    for (guint i = 0; i < position->territories->len; i++)
        check_territory(map, land, oc_map_position_territory(position, i), faults);
    if (connected)
        check_ships(map, land, faults);
}
