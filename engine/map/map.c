#include "engine/map/map.h"

#include "engine/map/list-private.h"

static void clear_tile(gpointer data)
{
    OcTile *tile = data;

    g_array_unref(tile->hexes);
    oc_dict_free(tile->extras);
}

static void clear_ship(gpointer data)
{
    oc_dict_free(((OcMapShip *)data)->extras);
}

static void clear_continent(gpointer data)
{
    OcMapContinent *continent = data;

    g_free(continent->id);
    oc_text_clear(&continent->name);
    oc_dict_free(continent->extras);
}

static void clear_territory(gpointer data)
{
    OcMapTerritory *territory = data;

    g_free(territory->id);
    oc_text_clear(&territory->name);
    g_free(territory->continent);
    g_array_unref(territory->hexes);
    oc_dict_free(territory->extras);
}

static void clear_pair(gpointer data)
{
    OcMapPair *pair = data;

    g_free(pair->a);
    g_free(pair->b);
}

static void clear_port(gpointer data)
{
    OcMapPort *port = data;

    g_free(port->letter);
    g_free(port->territory);
    g_free(port->link);
    g_free(port->upgraded_link);
    oc_dict_free(port->extras);
}

static void clear_objective(gpointer data)
{
    OcMapObjective *objective = data;

    g_ptr_array_unref(objective->continents);
    oc_dict_free(objective->extras);
}

OcMap *oc_map_new(OcMode mode)
{
    OcMap *map = g_atomic_rc_box_new0(OcMap);

    map->mode = mode;
    map->tiles = oc_list_new(sizeof(OcTile), clear_tile);
    map->tokens = oc_list_new(sizeof(OcCell), NULL);
    map->ships = oc_list_new(sizeof(OcMapShip), clear_ship);
    map->continents = oc_list_new(sizeof(OcMapContinent), clear_continent);
    map->territories = oc_list_new(sizeof(OcMapTerritory), clear_territory);
    map->lanes = oc_list_new(sizeof(OcMapPair), clear_pair);
    map->walls = oc_list_new(sizeof(OcMapPair), clear_pair);
    map->one_way = oc_list_new(sizeof(OcMapPair), clear_pair);
    map->ports = oc_list_new(sizeof(OcMapPort), clear_port);
    map->objectives = oc_list_new(sizeof(OcMapObjective), clear_objective);
    return map;
}

static void clear_map(gpointer data)
{
    OcMap *map = data;
    GArray *const lists[] = {map->tiles,       map->tokens,    map->ships, map->continents,
                             map->territories, map->lanes,     map->walls, map->one_way,
                             map->ports,       map->objectives};

    oc_text_clear(&map->name);
    oc_text_clear(&map->author);
    oc_text_clear(&map->description);
    oc_dict_free(map->rules);
    oc_dict_free(map->extras);
    oc_dict_free(map->rules_extras);
    oc_dict_free(map->puzzle_extras);
    oc_map_set_deck(map, NULL);
    oc_map_position_free(map->position);
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_unref(lists[i]);
}

OcMap *oc_map_ref(const OcMap *map)
{
    return g_atomic_rc_box_acquire((OcMap *)map);
}

void oc_map_unref(OcMap *map)
{
    g_atomic_rc_box_release_full(map, clear_map);
}

OcTile *oc_map_add_tile(OcMap *map, OcSide side, const OcCell *hexes, guint n_hexes)
{
    return oc_list_append(map->tiles, &(OcTile){side, oc_cells_new(hexes, n_hexes)});
}

void oc_map_add_token(OcMap *map, OcCell at)
{
    oc_list_append(map->tokens, &at);
}

OcMapShip *oc_map_add_ship(OcMap *map, OcSide side, OcCell at)
{
    return oc_list_append(map->ships, &(OcMapShip){side, at});
}

OcMapContinent *oc_map_add_continent(OcMap *map, const char *id, const OcText *name, guint bonus)
{
    return oc_list_append(map->continents,
                          &(OcMapContinent){g_strdup(id), oc_text_copy(name), bonus});
}

OcMapTerritory *oc_map_add_territory(OcMap *map, const char *id, const OcText *name,
                                     const char *continent)
{
    const OcMapTerritory territory = {
        .id = g_strdup(id),
        .name = oc_text_copy(name),
        .continent = g_strdup(continent ? continent : ""),
        .suit = OC_SUIT_ANY,
        .hexes = oc_cells_new(NULL, 0),
    };
    return oc_list_append(map->territories, &territory);
}

static void add_pair(GArray *pairs, const char *a, const char *b)
{
    oc_list_append(pairs, &(OcMapPair){g_strdup(a), g_strdup(b)});
}

void oc_map_add_lane(OcMap *map, const char *a, const char *b)
{
    add_pair(map->lanes, a, b);
}

void oc_map_add_wall(OcMap *map, const char *a, const char *b)
{
    add_pair(map->walls, a, b);
}

void oc_map_add_one_way(OcMap *map, const char *from, const char *to)
{
    add_pair(map->one_way, from, to);
}

OcMapPort *oc_map_add_port(OcMap *map, const char *letter, const char *territory, const char *link,
                           const char *upgraded_link)
{
    const OcMapPort port = {g_strdup(letter), g_strdup(territory), g_strdup(link),
                            g_strdup(upgraded_link)};
    return oc_list_append(map->ports, &port);
}

OcMapObjective *oc_map_add_objective(OcMap *map, guint others)
{
    return oc_list_append(map->objectives,
                          &(OcMapObjective){g_ptr_array_new_with_free_func(g_free), others});
}

void oc_map_set_deck(OcMap *map, const OcDeck *deck)
{
    g_autoptr(OcDeck) old = map->deck;

    map->deck = deck != NULL ? oc_deck_ref(deck) : NULL;
}

static const char *name_or_id(const OcText *name, const char *id)
{
    const char *text = oc_text_get(name);

    return *text != '\0' ? text : id;
}

const char *oc_map_territory_name(const OcMapTerritory *territory)
{
    return name_or_id(&territory->name, territory->id);
}

const char *oc_map_continent_name(const OcMapContinent *continent)
{
    return name_or_id(&continent->name, continent->id);
}

int oc_map_find_territory(const OcMap *map, const char *id)
{
    return oc_list_find(map->territories, id);
}

int oc_map_find_continent(const OcMap *map, const char *id)
{
    return oc_list_find(map->continents, id);
}

int oc_map_find_port(const OcMap *map, const char *letter)
{
    return oc_list_find(map->ports, letter);
}

guint oc_map_count_pieces(const OcMap *map)
{
    return map->mode == OC_MODE_DUEL ? map->tiles->len : map->territories->len;
}

const GArray *oc_map_piece_hexes(const OcMap *map, guint piece)
{
    return map->mode == OC_MODE_DUEL ? oc_map_tile(map, piece)->hexes
                                     : oc_map_territory(map, piece)->hexes;
}

guint oc_map_count_hexes(const OcMap *map)
{
    guint count = 0;

    for (guint i = 0; i < oc_map_count_pieces(map); i++)
        count += oc_map_piece_hexes(map, i)->len;
    return count;
}

OcCellTable *oc_map_index_land(const OcMap *map)
{
    OcCellTable *land = oc_cell_table_new();

    for (guint i = oc_map_count_pieces(map); i-- > 0;) {
        const GArray *hexes = oc_map_piece_hexes(map, i);
        for (guint h = 0; h < hexes->len; h++)
            oc_cell_table_set(land, g_array_index(hexes, OcCell, h), i);
    }
    return land;
}

guint oc_map_count_side_around(const OcMap *map, const OcCellTable *land, OcCell cell, OcSide side)
{
    guint count = 0;

    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const int tile = oc_cell_table_get(land, oc_cell_neighbour(cell, d));
        count += tile >= 0 && oc_map_tile(map, tile)->side == side;
    }
    return count;
}

const char *oc_mode_keyword(OcMode mode)
{
    return mode == OC_MODE_DUEL ? "duel" : "classic";
}

const char *oc_side_keyword(OcSide side)
{
    static const char *const keywords[] = {"a", "b", "neutral"};
    return keywords[side];
}

const char *oc_suit_keyword(OcSuit suit)
{
    static const char *const keywords[] = {"fante", "cavallo", "cannone", "joker", NULL};
    return keywords[suit];
}
