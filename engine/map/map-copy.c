/* Copying and comparing maps. A new field of OcMap must be added to both. */
#include "engine/map/map.h"

#include "engine/map/list-private.h"

static void copy_duel(OcMap *copy, const OcMap *map)
{
    for (guint i = 0; i < map->tiles->len; i++) {
        const OcTile *from = oc_map_tile(map, i);
        OcTile *to =
            oc_map_add_tile(copy, from->side, (const OcCell *)from->hexes->data, from->hexes->len);

        to->extras = oc_dict_copy(from->extras);
    }
    g_array_append_vals(copy->tokens, map->tokens->data, map->tokens->len);
    for (guint i = 0; i < map->ships->len; i++) {
        const OcMapShip *from = oc_map_ship(map, i);

        oc_map_add_ship(copy, from->side, from->at)->extras = oc_dict_copy(from->extras);
    }
    copy->position = oc_map_position_copy(map->position);
    copy->is_puzzle = map->is_puzzle;
    copy->puzzle_chance = map->puzzle_chance;
    copy->puzzle_extras = oc_dict_copy(map->puzzle_extras);
}

static void copy_continent(OcMap *copy, const OcMapContinent *from)
{
    OcMapContinent *to = oc_map_add_continent(copy, from->id, &from->name, from->bonus);

    to->has_colour = from->has_colour;
    to->colour = from->colour;
    to->has_label = from->has_label;
    to->label = from->label;
    to->extras = oc_dict_copy(from->extras);
}

static void copy_territory(OcMap *copy, const OcMapTerritory *from)
{
    OcMapTerritory *to = oc_map_add_territory(copy, from->id, &from->name, from->continent);

    to->suit = from->suit;
    g_array_append_vals(to->hexes, from->hexes->data, from->hexes->len);
    to->has_label = from->has_label;
    to->label = from->label;
    to->extras = oc_dict_copy(from->extras);
}

static void copy_pairs(GArray *to, const GArray *from)
{
    for (guint i = 0; i < from->len; i++) {
        const OcMapPair *pair = &g_array_index(from, OcMapPair, i);

        oc_list_append(to, &(OcMapPair){g_strdup(pair->a), g_strdup(pair->b)});
    }
}

static void copy_port(OcMap *copy, const OcMapPort *from)
{
    OcMapPort *to =
        oc_map_add_port(copy, from->letter, from->territory, from->link, from->upgraded_link);

    to->extras = oc_dict_copy(from->extras);
}

static void copy_objective(OcMap *copy, const OcMapObjective *from)
{
    OcMapObjective *to = oc_map_add_objective(copy, from->others);

    for (guint c = 0; c < from->continents->len; c++)
        g_ptr_array_add(to->continents, g_strdup(g_ptr_array_index(from->continents, c)));
    to->extras = oc_dict_copy(from->extras);
}

static void copy_classic(OcMap *copy, const OcMap *map)
{
    for (guint i = 0; i < map->continents->len; i++)
        copy_continent(copy, oc_map_continent(map, i));
    for (guint i = 0; i < map->territories->len; i++)
        copy_territory(copy, oc_map_territory(map, i));
    copy_pairs(copy->lanes, map->lanes);
    copy_pairs(copy->walls, map->walls);
    copy_pairs(copy->one_way, map->one_way);
    for (guint i = 0; i < map->ports->len; i++)
        copy_port(copy, oc_map_port(map, i));
    for (guint i = 0; i < map->objectives->len; i++)
        copy_objective(copy, oc_map_objective(map, i));
    copy->dead_ends = map->dead_ends;
}

OcMap *oc_map_copy(const OcMap *map)
{
    OcMap *copy = oc_map_new(map->mode);

    copy->name = oc_text_copy(&map->name);
    copy->author = oc_text_copy(&map->author);
    copy->description = oc_text_copy(&map->description);
    copy->rules = oc_dict_copy(map->rules);
    copy->extras = oc_dict_copy(map->extras);
    copy->rules_extras = oc_dict_copy(map->rules_extras);
    oc_map_set_deck(copy, map->deck);
    copy_duel(copy, map);
    copy_classic(copy, map);
    return copy;
}

static gboolean cells_equal(gconstpointer a, gconstpointer b)
{
    return oc_cell_compare(a, b) == 0;
}

static gboolean tiles_equal(gconstpointer first, gconstpointer second)
{
    const OcTile *a = first, *b = second;
    return a->side == b->side && oc_list_equal(a->hexes, b->hexes, cells_equal) &&
           oc_dict_equal(a->extras, b->extras);
}

static gboolean ships_equal(gconstpointer first, gconstpointer second)
{
    const OcMapShip *a = first, *b = second;
    return a->side == b->side && oc_cell_equal(a->at, b->at) && oc_dict_equal(a->extras, b->extras);
}

static gboolean continents_equal(gconstpointer first, gconstpointer second)
{
    const OcMapContinent *a = first, *b = second;
    return g_str_equal(a->id, b->id) && oc_text_equal(&a->name, &b->name) && a->bonus == b->bonus &&
           a->has_colour == b->has_colour && (!a->has_colour || a->colour == b->colour) &&
           a->has_label == b->has_label && (!a->has_label || oc_cell_equal(a->label, b->label)) &&
           oc_dict_equal(a->extras, b->extras);
}

static gboolean territories_equal(gconstpointer first, gconstpointer second)
{
    const OcMapTerritory *a = first, *b = second;
    return g_str_equal(a->id, b->id) && oc_text_equal(&a->name, &b->name) &&
           g_strcmp0(a->continent, b->continent) == 0 && a->suit == b->suit &&
           oc_list_equal(a->hexes, b->hexes, cells_equal) && a->has_label == b->has_label &&
           (!a->has_label || oc_cell_equal(a->label, b->label)) &&
           oc_dict_equal(a->extras, b->extras);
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
           g_strcmp0(a->link, b->link) == 0 && g_strcmp0(a->upgraded_link, b->upgraded_link) == 0 &&
           oc_dict_equal(a->extras, b->extras);
}

static gboolean objectives_equal(gconstpointer first, gconstpointer second)
{
    const OcMapObjective *a = first, *b = second;

    if (a->others != b->others || a->continents->len != b->continents->len)
        return FALSE;
    for (guint i = 0; i < a->continents->len; i++)
        if (!g_str_equal(a->continents->pdata[i], b->continents->pdata[i]))
            return FALSE;
    return oc_dict_equal(a->extras, b->extras);
}

static gboolean duel_parts_equal(const OcMap *a, const OcMap *b)
{
    return oc_list_equal(a->tiles, b->tiles, tiles_equal) &&
           oc_list_equal(a->tokens, b->tokens, cells_equal) &&
           oc_list_equal(a->ships, b->ships, ships_equal) &&
           oc_map_position_equal(a->position, b->position) && a->is_puzzle == b->is_puzzle &&
           (!a->is_puzzle || G_APPROX_VALUE(a->puzzle_chance, b->puzzle_chance, 1e-12)) &&
           oc_dict_equal(a->puzzle_extras, b->puzzle_extras);
}

static gboolean classic_parts_equal(const OcMap *a, const OcMap *b)
{
    return oc_list_equal(a->continents, b->continents, continents_equal) &&
           oc_list_equal(a->territories, b->territories, territories_equal) &&
           oc_list_equal(a->lanes, b->lanes, pairs_equal) &&
           oc_list_equal(a->walls, b->walls, pairs_equal) &&
           oc_list_equal(a->one_way, b->one_way, pairs_equal) &&
           oc_list_equal(a->ports, b->ports, ports_equal) &&
           oc_list_equal(a->objectives, b->objectives, objectives_equal) &&
           a->dead_ends == b->dead_ends;
}

gboolean oc_map_equal(const OcMap *a, const OcMap *b)
{
    return a->mode == b->mode && oc_text_equal(&a->name, &b->name) &&
           oc_text_equal(&a->author, &b->author) &&
           oc_text_equal(&a->description, &b->description) && oc_dict_equal(a->rules, b->rules) &&
           oc_deck_equal(a->deck, b->deck) && oc_dict_equal(a->extras, b->extras) &&
           oc_dict_equal(a->rules_extras, b->rules_extras) && duel_parts_equal(a, b) &&
           classic_parts_equal(a, b);
}
