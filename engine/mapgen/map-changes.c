#include "engine/mapgen/map-changes.h"

#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "engine/rules/nouns.h"

static guint count_pieces(const OcMap *map, OcMapChangeKind kind)
{
    if (kind == OC_CHANGE_TOKEN)
        return map->tokens->len;
    return kind == OC_CHANGE_SHIP ? map->ships->len : map->tiles->len;
}

OcCell oc_map_change_origin(const OcMapChange *change, const OcMap *map)
{
    if (change->kind == OC_CHANGE_TOKEN)
        return oc_map_token(map, change->index);
    if (change->kind == OC_CHANGE_SHIP)
        return oc_map_ship(map, change->index)->at;
    return g_array_index(oc_map_tile(map, change->index)->hexes, OcCell, 0);
}

static void list_token_moves(const OcBoard *board, GArray *changes)
{
    for (guint t = board->n_ships; t < board->n_territories; t++) {
        if (board->territories[t].side != OC_SIDE_NEUTRAL || oc_set_has(&board->tokens, t))
            continue;
        for (guint i = 0; i < OC_TOKENS; i++)
            g_array_append_val(changes,
                               ((OcMapChange){OC_CHANGE_TOKEN, i, board->territories[t].cell}));
    }
}

static void list_ship_moves(const OcBoard *board, const OcCellTable *land, GArray *changes)
{
    for (guint berth = 0; berth < board->shore->berths->len; berth++) {
        const OcCell cell = oc_shore_cell(board->shore, berth);

        for (guint i = 0; i < board->map->ships->len; i++) {
            const OcMapShip *ship = oc_map_ship(board->map, i);

            if (!oc_cell_equal(cell, ship->at) &&
                oc_map_count_side_around(board->map, land, cell, ship->side) > 0)
                g_array_append_val(changes, ((OcMapChange){OC_CHANGE_SHIP, i, cell}));
        }
    }
}

static gboolean tile_touches(const OcMap *map, const OcCellTable *land, const OcTile *tile,
                             OcSide side)
{
    for (guint h = 0; h < tile->hexes->len; h++)
        if (oc_map_count_side_around(map, land, g_array_index(tile->hexes, OcCell, h), side) > 0)
            return TRUE;
    return FALSE;
}

/* A grey tile may join a home that it touches, and any tile of a home may turn grey. */
static void list_tile_colours(const OcMap *map, const OcCellTable *land, GArray *changes)
{
    for (guint i = 0; i < map->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(map, i);

        for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++)
            if (side == OC_SIDE_NEUTRAL
                    ? tile->side != OC_SIDE_NEUTRAL
                    : tile->side == OC_SIDE_NEUTRAL && tile_touches(map, land, tile, side))
                g_array_append_val(changes, ((OcMapChange){OC_CHANGE_TILE, i, .side = side}));
    }
}

GArray *oc_map_changes_list(const OcBoard *board, gboolean only_tokens)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(board->map);
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(OcMapChange));

    list_token_moves(board, changes);
    if (!only_tokens) {
        list_ship_moves(board, land, changes);
        list_tile_colours(board->map, land, changes);
    }
    return changes;
}

GArray *oc_map_changes_between(const OcMap *before, const OcMap *after)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(OcMapChange));

    for (OcMapChangeKind kind = OC_CHANGE_TOKEN; kind <= OC_CHANGE_TILE; kind++) {
        for (guint i = 0; i < count_pieces(before, kind); i++) {
            OcMapChange change = {kind, i};

            change.to = oc_map_change_origin(&change, after);
            if (kind == OC_CHANGE_TILE)
                change.side = oc_map_tile(after, i)->side;
            if (kind == OC_CHANGE_TILE
                    ? change.side != oc_map_tile(before, i)->side
                    : !oc_cell_equal(change.to, oc_map_change_origin(&change, before)))
                g_array_append_val(changes, change);
        }
    }
    return changes;
}

void oc_map_change_apply(const OcMapChange *change, OcMap *map)
{
    if (change->kind == OC_CHANGE_TOKEN)
        oc_map_token(map, change->index) = change->to;
    else if (change->kind == OC_CHANGE_SHIP)
        oc_map_ship(map, change->index)->at = change->to;
    else
        oc_map_tile(map, change->index)->side = change->side;
}

gboolean oc_map_change_mirror(const OcMapChange *change, const OcMap *map,
                              const OcIsometry *symmetry, OcMapChange *mirrored)
{
    const OcCell origin = oc_isometry_apply(symmetry, oc_map_change_origin(change, map));

    *mirrored = (OcMapChange){
        .kind = change->kind,
        .to = oc_isometry_apply(symmetry, change->to),
        .side = change->side == OC_SIDE_NEUTRAL ? OC_SIDE_NEUTRAL : (OcSide)!change->side,
    };
    if (change->kind == OC_CHANGE_TILE) {
        g_autoptr(OcCellTable) land = oc_map_index_land(map);

        mirrored->index = (guint)oc_cell_table_get(land, origin);
    } else {
        while (mirrored->index < count_pieces(map, change->kind) &&
               !oc_cell_equal(oc_map_change_origin(mirrored, map), origin))
            mirrored->index++;
    }
    return mirrored->index < count_pieces(map, change->kind) && mirrored->index != change->index;
}

double oc_map_change_size(const OcMapChange *change, const OcMap *map)
{
    if (change->kind == OC_CHANGE_TILE)
        return 1 + 0.5 * oc_map_tile(map, change->index)->hexes->len;
    return 0.75 + 0.25 * oc_cell_distance(oc_map_change_origin(change, map), change->to);
}

static char *name_hex(const OcBoard *board, OcCell cell)
{
    return oc_board_name(board, oc_board_territory_at(board, cell));
}

/* Returns the names of the hexes that a berth touches, with a slash between them: "C4/D5". */
static char *name_berth(const OcBoard *board, OcCell cell)
{
    GString *names = g_string_new(NULL);

    OC_SET_FOREACH (t, &board->berths[oc_shore_find(board->shore, cell)].hexes, board->n_words) {
        g_autofree char *name = oc_board_name(board, t);

        oc_sentence_add(names, "/", "%s", name);
    }
    return g_string_free(names, FALSE);
}

static char *name_tile(const OcBoard *board, const OcTile *tile)
{
    GString *names = g_string_new(NULL);

    for (guint h = 0; h < tile->hexes->len; h++) {
        g_autofree char *name = name_hex(board, g_array_index(tile->hexes, OcCell, h));

        oc_sentence_add(names, "/", "%s", name);
    }
    return g_string_free(names, FALSE);
}

static const char *side_noun(OcSide side)
{
    return oc_colour_noun(oc_setup_default(2).colours[side]);
}

char *oc_map_change_describe(const OcMapChange *change, const OcBoard *board)
{
    const OcCell origin = oc_map_change_origin(change, board->map);

    if (change->kind == OC_CHANGE_TILE) {
        g_autofree char *tile = name_tile(board, oc_map_tile(board->map, change->index));

        if (change->side == OC_SIDE_NEUTRAL)
            /* Translators: the hexes of a tile, such as "C4/C5". */
            return oc_sentence(_("The tile on %s turns grey."), tile);
        /* Translators: the hexes of a tile, such as "C4/C5", and a colour. */
        return oc_sentence(_("The tile on %s goes to %s."), tile, side_noun(change->side));
    }

    const gboolean token = change->kind == OC_CHANGE_TOKEN;
    g_autofree char *from = (token ? name_hex : name_berth)(board, origin);
    g_autofree char *to = (token ? name_hex : name_berth)(board, change->to);

    if (token)
        /* Translators: two hexes, such as "C4". */
        return oc_sentence(_("The token on %s moves to %s."), from, to);
    /* Translators: a colour, and twice the hexes beside a berth, such as "C4/C5". */
    return oc_sentence(_("The ship of %s beside %s starts beside %s instead."),
                       side_noun(oc_map_ship(board->map, change->index)->side), from, to);
}
