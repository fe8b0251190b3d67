#include "editor/model/group.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"
#include "editor/model/duel.h"
#include "editor/model/identifiers.h"
#include "editor/model/land.h"
#include "editor/model/routes.h"
#include "editor/model/start-position.h"

static OcCell move_cell(const OcTransform *transform, OcCell cell)
{
    const OcCell offset = oc_cell_subtract(cell, transform->from);
    return oc_cell_add(
        transform->to,
        oc_cell_turn(transform->mirrored ? oc_cell_mirror(offset) : offset, transform->turns));
}

static void move_cells(GArray *cells, const OcTransform *transform)
{
    for (guint i = 0; i < cells->len; i++)
        oc_cells_at(cells, i) = move_cell(transform, oc_cells_at(cells, i));
}

GArray *oc_transform_apply_all(const OcTransform *transform, const GArray *cells)
{
    GArray *moved = oc_cells_new(NULL, 0);
    oc_cells_add_all(moved, cells);
    move_cells(moved, transform);
    return moved;
}

void oc_transform_turn(OcTransform *transform, int sixths)
{
    transform->turns =
        ((transform->turns + sixths) % OC_DIRECTIONS + OC_DIRECTIONS) % OC_DIRECTIONS;
}

void oc_transform_mirror(OcTransform *transform)
{
    transform->mirrored = !transform->mirrored;
    oc_transform_turn(transform, -2 * transform->turns);
}

GArray *oc_group_at(const OcMap *map, const GArray *cells)
{
    g_autoptr(OcCellTable) asked = oc_cells_index(cells);
    g_autoptr(GArray) group = oc_cells_new(NULL, 0);
    for (guint i = 0; i < oc_map_count_pieces(map); i++)
        if (oc_cells_intersect(oc_land_hexes(map, i), asked))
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

/* Returns the group that stands on the image of a group. It is empty without a symmetry, and if the
 * two groups would have a member in common. */
static GArray *find_twin(const OcMap *map, const GArray *group, const OcSymmetry *symmetry)
{
    g_autoptr(OcCellTable) members = oc_cells_index(group);
    g_autoptr(GArray) images = oc_symmetry_cells(symmetry, group);
    GArray *twin = oc_group_at(map, images);
    if (oc_cells_intersect(twin, members))
        g_array_set_size(twin, 0);
    return twin;
}

/* A move of cells: the cell at each index of `from` goes to the cell at that index of `to`. */
typedef struct {
    GArray *from, *to;
    OcCellTable *index; /* This gives each cell's index in `from`. */
} CellMove;

static void follow_cell(const CellMove *move, OcCell *cell)
{
    const int index = oc_cell_table_get(move->index, *cell);
    if (index >= 0)
        *cell = oc_cells_at(move->to, index);
}

/* A territory's label moves with it. A continent's label moves if all its territories do. */
static void move_labels(OcMap *map, const OcCellTable *members, const OcTransform *transform)
{
    g_autoptr(GHashTable) staying = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint t = 0; t < map->territories->len; t++) {
        OcMapTerritory *territory = oc_map_territory(map, t);
        if (!oc_cells_intersect(territory->hexes, members))
            g_hash_table_add(staying, territory->continent);
        else if (territory->has_label)
            territory->label = move_cell(transform, territory->label);
    }
    for (guint c = 0; c < map->continents->len; c++) {
        OcMapContinent *continent = oc_map_continent(map, c);
        if (continent->has_label && !g_hash_table_contains(staying, continent->id))
            continent->label = move_cell(transform, continent->label);
    }
}

/* Adds the move of a group's twin. The twin stays where it is if the two would collide. */
static void add_twin_move(CellMove *move, const OcMap *map, const OcTransform *transform,
                          const OcSymmetry *symmetry)
{
    g_autoptr(GArray) twin = find_twin(map, move->from, symmetry);
    g_autoptr(GArray) images = oc_symmetry_cells(symmetry, twin);
    move_cells(images, transform);
    g_autoptr(GArray) destinations = oc_symmetry_cells(symmetry, images);
    g_autoptr(OcCellTable) taken = oc_cells_index(move->to);
    if (oc_cells_intersect(destinations, taken))
        return;
    oc_cells_add_all(move->from, twin);
    oc_cells_add_all(move->to, destinations);
}

/* Turns cells into sea for land that is about to cover them. Ships there stay for now. */
static void clear_land(OcMap *map, const GArray *cells)
{
    g_autoptr(OcCellTable) gone = oc_cells_index(cells);
    oc_land_carve(map, cells, -1);
    oc_cells_remove(map->tokens, gone);
}

void oc_group_move(OcMap *map, const GArray *group, const OcTransform *transform,
                   const OcSymmetry *symmetry)
{
    g_autoptr(GArray) from = oc_cells_new(&oc_cells_at(group, 0), group->len);
    g_autoptr(GArray) to = oc_transform_apply_all(transform, group);
    CellMove move = {from, to};
    add_twin_move(&move, map, transform, symmetry);
    g_autoptr(OcCellTable) members = move.index = oc_cells_index(from);

    g_autoptr(GArray) covered = g_array_copy(to);
    oc_cells_remove(covered, members);
    clear_land(map, covered);
    move_labels(map, members, transform);

    for (guint i = 0; i < oc_map_count_pieces(map); i++)
        for (guint h = 0; h < oc_land_hexes(map, i)->len; h++)
            follow_cell(&move, &oc_cells_at(oc_land_hexes(map, i), h));
    for (guint i = 0; i < map->tokens->len; i++)
        follow_cell(&move, &oc_map_token(map, i));
    for (guint i = 0; i < map->ships->len; i++)
        follow_cell(&move, &oc_map_ship(map, i)->at);
    oc_start_position_follow_move(map, from, to);
    oc_duel_adapt_pieces(map, covered);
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

/* Adds tokens and ships from `part`, as long as the map has fewer than it needs. `tokens` and
 * `ships` give their new cells. */
static void add_pieces(OcMap *map, const OcMap *part, const GArray *tokens, const GArray *ships,
                       gboolean swap_sides)
{
    for (guint i = 0; i < tokens->len && map->tokens->len < OC_TOKENS; i++)
        if (!oc_cells_have(map->tokens, oc_cells_at(tokens, i)))
            oc_map_add_token(map, oc_cells_at(tokens, i));
    for (guint i = 0; i < ships->len; i++) {
        const OcMapShip *ship = oc_map_ship(part, i);
        const OcSide side = swap_sides ? oc_side_swap(ship->side) : ship->side;
        if (oc_duel_count_ships(map, side) < OC_SHIPS_EACH &&
            oc_duel_ship_at(map, oc_cells_at(ships, i)) < 0)
            oc_map_add_ship(map, side, oc_cells_at(ships, i))->extras = oc_dict_copy(ship->extras);
    }
}

static GArray *ship_cells(const OcMap *map)
{
    GArray *cells = oc_cells_new(NULL, 0);
    for (guint i = 0; i < map->ships->len; i++)
        oc_cells_add(cells, oc_map_ship(map, i)->at);
    return cells;
}

static void paste_duel(OcMap *map, const OcMap *part, const OcTransform *transform)
{
    for (guint i = 0; i < part->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(part, i);
        g_autoptr(GArray) hexes = oc_transform_apply_all(transform, tile->hexes);
        oc_map_add_tile(map, tile->side, (const OcCell *)hexes->data, hexes->len)->extras =
            oc_dict_copy(tile->extras);
    }
    g_autoptr(GArray) tokens = oc_transform_apply_all(transform, part->tokens);
    g_autoptr(GArray) ships = ship_cells(part);
    move_cells(ships, transform);
    add_pieces(map, part, tokens, ships, FALSE);
}

/* In the functions below, `ids` maps the id of each territory of `part` to the id of its copy. */

static void paste_pairs(OcMap *map, const GArray *pairs, GHashTable *ids,
                        void (*add)(OcMap *map, const char *a, const char *b))
{
    for (guint i = 0; i < pairs->len; i++) {
        const OcMapPair *pair = &g_array_index(pairs, OcMapPair, i);
        add(map, g_hash_table_lookup(ids, pair->a), g_hash_table_lookup(ids, pair->b));
    }
}

static void paste_ports(OcMap *map, const OcMap *part, GHashTable *ids)
{
    const guint first_port = map->ports->len;
    for (guint i = 0; i < part->ports->len; i++) {
        const OcMapPort *port = oc_map_port(part, i);
        g_autofree char *letter = oc_map_find_port(map, port->letter) < 0
                                      ? g_strdup(port->letter)
                                      : oc_routes_free_letter(map);
        oc_map_add_port(map, letter, g_hash_table_lookup(ids, port->territory), letter, NULL)
            ->extras = oc_dict_copy(port->extras);
    }
    for (guint i = 0; i < part->ports->len; i++) {
        for (OcLinkKind kind = OC_LINK_FIRST; kind <= OC_LINK_UPGRADED; kind++) {
            const int other = oc_routes_linked_port(part, i, kind);
            if (other >= 0)
                oc_routes_link(map, first_port + i, (int)first_port + other, kind, NULL);
        }
    }
}

static void paste_continent(OcMap *map, const OcMapContinent *source)
{
    OcMapContinent *copy = oc_map_add_continent(map, source->id, &source->name, source->bonus);
    copy->has_colour = source->has_colour;
    copy->colour = source->colour;
    copy->extras = oc_dict_copy(source->extras);
}

static void paste_classic(OcMap *map, const OcMap *part, const OcTransform *transform)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < part->territories->len; i++) {
        const OcMapTerritory *source = oc_map_territory(part, i);
        const int continent = oc_classic_continent_of(part, i);
        if (continent >= 0 && oc_map_find_continent(map, source->continent) < 0)
            paste_continent(map, oc_map_continent(part, continent));

        g_autofree char *id = oc_id_make_unique(map, oc_map_find_territory, source->id, -1);
        OcMapTerritory *copy = oc_map_add_territory(map, id, &source->name, source->continent);
        copy->suit = source->suit;
        copy->has_label = source->has_label;
        if (source->has_label)
            copy->label = move_cell(transform, source->label);
        copy->extras = oc_dict_copy(source->extras);
        oc_cells_add_all(copy->hexes, source->hexes);
        move_cells(copy->hexes, transform);
        g_hash_table_insert(ids, source->id, copy->id);
    }
    paste_pairs(map, part->lanes, ids, oc_map_add_lane);
    paste_pairs(map, part->walls, ids, oc_map_add_wall);
    paste_pairs(map, part->one_way, ids, oc_map_add_one_way);
    paste_ports(map, part, ids);
}

void oc_group_paste(OcMap *map, const OcMap *part, const OcTransform *transform)
{
    g_autoptr(GArray) covered = oc_land_used_cells(part);
    move_cells(covered, transform);
    clear_land(map, covered);
    if (map->mode == OC_MODE_DUEL)
        paste_duel(map, part, transform);
    else
        paste_classic(map, part, transform);
    oc_duel_adapt_pieces(map, covered);
}

void oc_group_erase(OcMap *map, const GArray *group, const OcSymmetry *symmetry)
{
    g_autoptr(GArray) cells = oc_symmetry_cells(symmetry, group);
    oc_cells_add_all(cells, group);
    oc_land_erase(map, cells);
}

void oc_group_recolour(OcMap *map, const GArray *group, OcSide side, const OcSymmetry *symmetry)
{
    g_autoptr(OcCellTable) members = oc_cells_index(group);
    for (guint i = 0; i < group->len && map->mode == OC_MODE_DUEL; i++) {
        const OcCell image = oc_symmetry_cell(symmetry, oc_cells_at(group, i));
        if (!oc_cell_table_has(members, image))
            oc_duel_recolour(map, image, oc_side_swap(side));
        oc_duel_recolour(map, oc_cells_at(group, i), side);
    }
}

void oc_group_swap_colours(OcMap *map, const GArray *group)
{
    g_autoptr(OcCellTable) members = oc_cells_index(group);
    for (guint i = 0; i < map->tiles->len; i++)
        if (oc_cells_intersect(oc_map_tile(map, i)->hexes, members))
            oc_map_tile(map, i)->side = oc_side_swap(oc_map_tile(map, i)->side);
    for (guint i = 0; i < map->ships->len; i++)
        if (oc_cell_table_has(members, oc_map_ship(map, i)->at))
            oc_map_ship(map, i)->side = oc_side_swap(oc_map_ship(map, i)->side);
}

void oc_group_add_image(OcMap *map, const GArray *group, const OcSymmetry *symmetry)
{
    g_autoptr(OcMap) part = oc_group_copy(map, group);
    g_autoptr(OcCellTable) own_land = oc_map_index_land(part);
    for (guint i = 0; i < part->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(part, i);
        g_autoptr(GArray) image = oc_symmetry_cells(symmetry, tile->hexes);
        oc_cells_remove(image, own_land);
        oc_duel_lay(map, oc_side_swap(tile->side), image);
    }

    g_autoptr(GArray) tokens = oc_symmetry_cells(symmetry, part->tokens);
    g_autoptr(GArray) own_ships = ship_cells(part);
    g_autoptr(GArray) ships = oc_symmetry_cells(symmetry, own_ships);
    add_pieces(map, part, tokens, ships, TRUE);
    oc_duel_adapt_pieces(map, tokens);
    oc_duel_adapt_pieces(map, ships);
}
