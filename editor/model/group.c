#include "editor/model/group.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"
#include "editor/model/duel.h"
#include "editor/model/land.h"
#include "editor/model/routes.h"

static OcCell move_cell(const OcMotion *motion, OcCell cell)
{
    const OcCell offset = oc_cell_subtract(cell, motion->from);
    return oc_cell_add(motion->to, oc_cell_turn(motion->mirrored ? oc_cell_mirror(offset) : offset,
                                                motion->turns));
}

static void move_cells(GArray *cells, const OcMotion *motion)
{
    for (guint i = 0; i < cells->len; i++)
        oc_cells_at(cells, i) = move_cell(motion, oc_cells_at(cells, i));
}

GArray *oc_motion_apply_all(const OcMotion *motion, const GArray *cells)
{
    GArray *moved = oc_cells_new(NULL, 0);
    oc_cells_add_all(moved, cells);
    move_cells(moved, motion);
    return moved;
}

void oc_motion_turn(OcMotion *motion, int sixths)
{
    motion->turns = ((motion->turns + sixths) % OC_DIRECTIONS + OC_DIRECTIONS) % OC_DIRECTIONS;
}

void oc_motion_mirror(OcMotion *motion)
{
    motion->mirrored = !motion->mirrored;
    oc_motion_turn(motion, -2 * motion->turns);
}

static gboolean meets(const GArray *hexes, const OcCellTable *table)
{
    for (guint i = 0; i < hexes->len; i++)
        if (oc_cell_table_has(table, oc_cells_at(hexes, i)))
            return TRUE;
    return FALSE;
}

GArray *oc_group_at(const OcMap *map, const GArray *cells)
{
    g_autoptr(OcCellTable) asked = oc_cells_index(cells);
    g_autoptr(GArray) group = oc_cells_new(NULL, 0);
    for (guint i = 0; i < oc_map_count_pieces(map); i++)
        if (meets(oc_land_hexes(map, i), asked))
            oc_cells_add_all(group, oc_land_hexes(map, i));
    for (guint i = 0; i < map->tokens->len; i++)
        if (oc_cell_table_has(asked, oc_map_token(map, i)) &&
            !oc_cells_have(group, oc_map_token(map, i)))
            oc_cells_add(group, oc_map_token(map, i));
    for (guint i = 0; i < map->ships->len; i++)
        if (oc_cell_table_has(asked, oc_map_ship(map, i)->at))
            oc_cells_add(group, oc_map_ship(map, i)->at);
    return g_steal_pointer(&group);
}

void oc_group_move(OcMap *map, const GArray *group, const OcMotion *motion)
{
    g_autoptr(OcCellTable) members = oc_cells_index(group);
    g_autoptr(GArray) covered = oc_motion_apply_all(motion, group);
    oc_cells_remove(covered, members);
    oc_land_erase(map, covered);

    for (guint i = 0; i < oc_map_count_pieces(map); i++)
        if (meets(oc_land_hexes(map, i), members))
            move_cells(oc_land_hexes(map, i), motion);
    for (guint i = 0; i < map->tokens->len; i++)
        if (oc_cell_table_has(members, oc_map_token(map, i)))
            oc_map_token(map, i) = move_cell(motion, oc_map_token(map, i));
    for (guint i = 0; i < map->ships->len; i++)
        if (oc_cell_table_has(members, oc_map_ship(map, i)->at))
            oc_map_ship(map, i)->at = move_cell(motion, oc_map_ship(map, i)->at);
}

OcMap *oc_group_copy(const OcMap *map, const GArray *group)
{
    g_autoptr(OcCellTable) members = oc_cells_index(group);
    g_autoptr(GArray) rest = oc_land_used_cells(map);
    OcMap *part = oc_map_copy(map);
    oc_cells_remove(rest, members);
    oc_land_erase(part, rest);
    oc_routes_prune_ports(part);
    return part;
}

static void paste_duel(OcMap *map, const OcMap *part, const OcMotion *motion)
{
    for (guint i = 0; i < part->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(part, i);
        g_autoptr(GArray) hexes = oc_motion_apply_all(motion, tile->hexes);
        oc_map_add_tile(map, tile->side, (const OcCell *)hexes->data, hexes->len);
    }
    for (guint i = 0; i < part->tokens->len && map->tokens->len < OC_TOKENS; i++)
        oc_map_add_token(map, move_cell(motion, oc_map_token(part, i)));
    for (guint i = 0; i < part->ships->len; i++) {
        const OcMapShip *ship = oc_map_ship(part, i);
        if (oc_duel_count_ships(map, ship->side) < OC_SHIPS_EACH)
            oc_map_add_ship(map, ship->side, move_cell(motion, ship->at));
    }
}

/* The id that a territory of `part` got in the map, where the copies begin at `first`. */
static const char *pasted_id(const OcMap *map, const OcMap *part, guint first, const char *id)
{
    return oc_map_territory(map, first + (guint)oc_map_find_territory(part, id))->id;
}

static void paste_routes(OcMap *map, const OcMap *part, guint first)
{
    for (guint i = 0; i < part->lanes->len; i++) {
        const OcMapPair *lane = &g_array_index(part->lanes, OcMapPair, i);
        oc_map_add_lane(map, pasted_id(map, part, first, lane->a),
                        pasted_id(map, part, first, lane->b));
    }
    for (guint i = 0; i < part->walls->len; i++) {
        const OcMapPair *wall = &g_array_index(part->walls, OcMapPair, i);
        oc_map_add_wall(map, pasted_id(map, part, first, wall->a),
                        pasted_id(map, part, first, wall->b));
    }

    const guint first_port = map->ports->len;
    for (guint i = 0; i < part->ports->len; i++) {
        const OcMapPort *port = oc_map_port(part, i);
        g_autofree char *letter = oc_map_find_port(map, port->letter) < 0
                                      ? g_strdup(port->letter)
                                      : oc_routes_free_letter(map);
        oc_map_add_port(map, letter, pasted_id(map, part, first, port->territory), letter, NULL);
    }
    for (guint i = 0; i < part->ports->len; i++) {
        for (OcLinkKind kind = OC_LINK_FIRST; kind <= OC_LINK_UPGRADED; kind++) {
            const int other = oc_routes_linked_port(part, i, kind);
            if (other >= 0)
                oc_routes_link(map, first_port + i, (int)first_port + other, kind, NULL);
        }
    }
}

static void paste_classic(OcMap *map, const OcMap *part, const OcMotion *motion)
{
    const guint first = map->territories->len;
    for (guint i = 0; i < part->territories->len; i++) {
        const OcMapTerritory *source = oc_map_territory(part, i);
        const int continent = oc_classic_continent_of(part, i);
        if (continent >= 0 && oc_map_find_continent(map, source->continent) < 0)
            oc_map_add_continent(map, source->continent, &oc_map_continent(part, continent)->name,
                                 oc_map_continent(part, continent)->bonus);

        g_autofree char *id = oc_classic_free_territory_id(map, source->id);
        OcMapTerritory *copy = oc_map_add_territory(map, id, &source->name, source->continent);
        copy->suit = source->suit;
        oc_cells_add_all(copy->hexes, source->hexes);
        move_cells(copy->hexes, motion);
    }
    paste_routes(map, part, first);
}

void oc_group_paste(OcMap *map, const OcMap *part, const OcMotion *motion)
{
    g_autoptr(GArray) covered = oc_land_used_cells(part);
    move_cells(covered, motion);
    oc_land_erase(map, covered);
    if (map->mode == OC_MODE_DUEL)
        paste_duel(map, part, motion);
    else
        paste_classic(map, part, motion);
}
