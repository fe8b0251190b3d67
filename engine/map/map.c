#include "engine/map/map.h"

static void clear_tile(gpointer data)
{
    g_array_unref(((OcTile *)data)->hexes);
}

static void clear_continent(gpointer data)
{
    OcMapContinent *continent = data;

    g_free(continent->id);
    oc_text_clear(&continent->name);
}

static void clear_territory(gpointer data)
{
    OcMapTerritory *territory = data;

    g_free(territory->id);
    oc_text_clear(&territory->name);
    g_free(territory->continent);
    g_array_unref(territory->hexes);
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
}

static void clear_objective(gpointer data)
{
    g_ptr_array_unref(((OcMapObjective *)data)->continents);
}

static GArray *new_list(guint element_size, GDestroyNotify clear)
{
    GArray *list = g_array_new(FALSE, FALSE, element_size);

    g_array_set_clear_func(list, clear);
    return list;
}

static gpointer element(GArray *list, guint index)
{
    return list->data + (gsize)index * g_array_get_element_size(list);
}

static gpointer append(GArray *list, gconstpointer item)
{
    g_array_append_vals(list, item, 1);
    return element(list, list->len - 1);
}

OcMap *oc_map_new(OcMode mode)
{
    OcMap *map = g_atomic_rc_box_new0(OcMap);

    map->mode = mode;
    map->tiles = new_list(sizeof(OcTile), clear_tile);
    map->tokens = new_list(sizeof(OcCell), NULL);
    map->ships = new_list(sizeof(OcMapShip), NULL);
    map->continents = new_list(sizeof(OcMapContinent), clear_continent);
    map->territories = new_list(sizeof(OcMapTerritory), clear_territory);
    map->lanes = new_list(sizeof(OcMapPair), clear_pair);
    map->walls = new_list(sizeof(OcMapPair), clear_pair);
    map->ports = new_list(sizeof(OcMapPort), clear_port);
    map->objectives = new_list(sizeof(OcMapObjective), clear_objective);
    return map;
}

static void clear_map(gpointer data)
{
    OcMap *map = data;
    GArray *const lists[] = {map->tiles, map->tokens, map->ships, map->continents, map->territories,
                             map->lanes, map->walls,  map->ports, map->objectives};

    oc_text_clear(&map->name);
    oc_text_clear(&map->author);
    oc_text_clear(&map->description);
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
    return append(map->tiles, &(OcTile){side, oc_cells_new(hexes, n_hexes)});
}

void oc_map_add_token(OcMap *map, OcCell at)
{
    append(map->tokens, &at);
}

void oc_map_add_ship(OcMap *map, OcSide side, OcCell at)
{
    append(map->ships, &(OcMapShip){side, at});
}

OcMapContinent *oc_map_add_continent(OcMap *map, const char *id, const OcText *name, guint bonus)
{
    return append(map->continents, &(OcMapContinent){g_strdup(id), oc_text_copy(name), bonus});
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
    return append(map->territories, &territory);
}

static void add_pair(GArray *pairs, const char *a, const char *b)
{
    append(pairs, &(OcMapPair){g_strdup(a), g_strdup(b)});
}

void oc_map_add_lane(OcMap *map, const char *a, const char *b)
{
    add_pair(map->lanes, a, b);
}

void oc_map_add_wall(OcMap *map, const char *a, const char *b)
{
    add_pair(map->walls, a, b);
}

OcMapPort *oc_map_add_port(OcMap *map, const char *letter, const char *territory, const char *link,
                           const char *upgraded_link)
{
    const OcMapPort port = {g_strdup(letter), g_strdup(territory), g_strdup(link),
                            g_strdup(upgraded_link)};
    return append(map->ports, &port);
}

OcMapObjective *oc_map_add_objective(OcMap *map, guint others)
{
    return append(map->objectives,
                  &(OcMapObjective){g_ptr_array_new_with_free_func(g_free), others});
}

static void copy_pairs(GArray *to, const GArray *from)
{
    for (guint i = 0; i < from->len; i++) {
        const OcMapPair *pair = &g_array_index(from, OcMapPair, i);
        add_pair(to, pair->a, pair->b);
    }
}

OcMap *oc_map_copy(const OcMap *map)
{
    OcMap *copy = oc_map_new(map->mode);

    copy->name = oc_text_copy(&map->name);
    copy->author = oc_text_copy(&map->author);
    copy->description = oc_text_copy(&map->description);
    for (guint i = 0; i < map->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(map, i);
        oc_map_add_tile(copy, tile->side, (const OcCell *)tile->hexes->data, tile->hexes->len);
    }
    g_array_append_vals(copy->tokens, map->tokens->data, map->tokens->len);
    g_array_append_vals(copy->ships, map->ships->data, map->ships->len);
    for (guint i = 0; i < map->continents->len; i++) {
        const OcMapContinent *continent = oc_map_continent(map, i);
        oc_map_add_continent(copy, continent->id, &continent->name, continent->bonus);
    }
    for (guint i = 0; i < map->territories->len; i++) {
        const OcMapTerritory *from = oc_map_territory(map, i);
        OcMapTerritory *to = oc_map_add_territory(copy, from->id, &from->name, from->continent);
        to->suit = from->suit;
        g_array_append_vals(to->hexes, from->hexes->data, from->hexes->len);
    }
    copy_pairs(copy->lanes, map->lanes);
    copy_pairs(copy->walls, map->walls);
    for (guint i = 0; i < map->ports->len; i++) {
        const OcMapPort *port = oc_map_port(map, i);
        oc_map_add_port(copy, port->letter, port->territory, port->link, port->upgraded_link);
    }
    for (guint i = 0; i < map->objectives->len; i++) {
        const OcMapObjective *from = oc_map_objective(map, i);
        const OcMapObjective *to = oc_map_add_objective(copy, from->others);
        for (guint c = 0; c < from->continents->len; c++)
            g_ptr_array_add(to->continents, g_strdup(g_ptr_array_index(from->continents, c)));
    }
    return copy;
}

static gboolean lists_equal(GArray *a, GArray *b, GEqualFunc equal)
{
    if (a->len != b->len)
        return FALSE;
    for (guint i = 0; i < a->len; i++)
        if (!equal(element(a, i), element(b, i)))
            return FALSE;
    return TRUE;
}

static gboolean cells_equal(gconstpointer a, gconstpointer b)
{
    return oc_cell_compare(a, b) == 0;
}

static gboolean tiles_equal(gconstpointer first, gconstpointer second)
{
    const OcTile *a = first, *b = second;
    return a->side == b->side && lists_equal(a->hexes, b->hexes, cells_equal);
}

static gboolean ships_equal(gconstpointer first, gconstpointer second)
{
    const OcMapShip *a = first, *b = second;
    return a->side == b->side && oc_cell_equal(a->at, b->at);
}

static gboolean continents_equal(gconstpointer first, gconstpointer second)
{
    const OcMapContinent *a = first, *b = second;
    return g_str_equal(a->id, b->id) && oc_text_equal(&a->name, &b->name) && a->bonus == b->bonus;
}

static gboolean territories_equal(gconstpointer first, gconstpointer second)
{
    const OcMapTerritory *a = first, *b = second;
    return g_str_equal(a->id, b->id) && oc_text_equal(&a->name, &b->name) &&
           g_strcmp0(a->continent, b->continent) == 0 && a->suit == b->suit &&
           lists_equal(a->hexes, b->hexes, cells_equal);
}

static gboolean pairs_equal(gconstpointer first, gconstpointer second)
{
    const OcMapPair *a = first, *b = second;
    return g_str_equal(a->a, b->a) && g_str_equal(a->b, b->b);
}

static gboolean ports_equal(gconstpointer first, gconstpointer second)
{
    const OcMapPort *a = first, *b = second;
    return g_strcmp0(a->letter, b->letter) == 0 && g_strcmp0(a->territory, b->territory) == 0 &&
           g_strcmp0(a->link, b->link) == 0 && g_strcmp0(a->upgraded_link, b->upgraded_link) == 0;
}

static gboolean objectives_equal(gconstpointer first, gconstpointer second)
{
    const OcMapObjective *a = first, *b = second;

    if (a->others != b->others || a->continents->len != b->continents->len)
        return FALSE;
    for (guint i = 0; i < a->continents->len; i++)
        if (!g_str_equal(a->continents->pdata[i], b->continents->pdata[i]))
            return FALSE;
    return TRUE;
}

gboolean oc_map_equal(const OcMap *a, const OcMap *b)
{
    return a->mode == b->mode && oc_text_equal(&a->name, &b->name) &&
           oc_text_equal(&a->author, &b->author) &&
           oc_text_equal(&a->description, &b->description) &&
           lists_equal(a->tiles, b->tiles, tiles_equal) &&
           lists_equal(a->tokens, b->tokens, cells_equal) &&
           lists_equal(a->ships, b->ships, ships_equal) &&
           lists_equal(a->continents, b->continents, continents_equal) &&
           lists_equal(a->territories, b->territories, territories_equal) &&
           lists_equal(a->lanes, b->lanes, pairs_equal) &&
           lists_equal(a->walls, b->walls, pairs_equal) &&
           lists_equal(a->ports, b->ports, ports_equal) &&
           lists_equal(a->objectives, b->objectives, objectives_equal);
}

/* Searches a list whose elements begin with their key. */
static int find(GArray *list, const char *key)
{
    for (guint i = 0; i < list->len; i++)
        if (g_strcmp0(*(char **)element(list, i), key) == 0)
            return (int)i;
    return -1;
}

int oc_map_find_territory(const OcMap *map, const char *id)
{
    return find(map->territories, id);
}

int oc_map_find_continent(const OcMap *map, const char *id)
{
    return find(map->continents, id);
}

int oc_map_find_port(const OcMap *map, const char *letter)
{
    return find(map->ports, letter);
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
