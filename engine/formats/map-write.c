/* Writes a map of either game, in the oldest version of the format that can hold it. */
#include "engine/base/file.h"
#include "engine/formats/deck-file.h"
#include "engine/formats/map-file.h"
#include "engine/formats/map-keys-private.h"
#include "engine/map/borders.h"

void oc_map_tiles_write_json(const OcMap *map, OcJsonWriter *writer, const char *key)
{
    oc_json_begin_array(writer, key, OC_JSON_LINES);
    for (guint i = 0; i < map->tiles->len; i++) {
        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "colour", oc_side_keyword(oc_map_tile(map, i)->side));
        oc_json_write_cells(writer, "hexes", oc_map_tile(map, i)->hexes);
        oc_json_write_extras(writer, oc_map_tile(map, i)->extras, oc_tile_keys);
        oc_json_end(writer);
    }
    oc_json_end(writer);
}

static void write_position(OcJsonWriter *writer, const OcMapPosition *position)
{
    oc_json_begin_object(writer, "position", OC_JSON_LINES);
    oc_json_write_int(writer, "player", position->player);
    oc_json_write_string(writer, "phase", oc_start_phase_keyword(position->phase));
    oc_json_write_int(writer, "reserve", position->reserve);

    oc_json_begin_object(writer, "territories", OC_JSON_LINES);
    for (guint i = 0; i < position->territories->len; i++) {
        const OcPositionTerritory *territory = oc_map_position_territory(position, i);

        oc_json_begin_object(writer, territory->id, OC_JSON_INLINE);
        oc_json_write_index(writer, "owner", territory->owner);
        oc_json_write_int(writer, "armies", territory->armies);
        oc_json_write_extras(writer, territory->extras, oc_position_territory_keys);
        oc_json_end(writer);
    }
    oc_json_end(writer);

    oc_json_begin_object(writer, "ships", OC_JSON_INLINE);
    for (guint i = 0; i < position->ships->len; i++)
        oc_json_write_cell(writer, oc_map_position_ship(position, i)->id,
                           oc_map_position_ship(position, i)->at);
    oc_json_end(writer);

    oc_json_write_extras(writer, position->extras, oc_position_keys);
    oc_json_end(writer);
}

static void write_puzzle(OcJsonWriter *writer, const OcMap *map)
{
    oc_json_begin_object(writer, "puzzle", OC_JSON_INLINE);
    oc_json_write_double(writer, "chance", map->puzzle_chance);
    oc_json_write_extras(writer, map->puzzle_extras, oc_puzzle_keys);
    oc_json_end(writer);
}

static void write_duel(const OcMap *map, OcJsonWriter *writer)
{
    oc_map_tiles_write_json(map, writer, "tiles");
    oc_json_write_cells(writer, "tokens", map->tokens);

    oc_json_begin_array(writer, "ships", OC_JSON_LINES);
    for (guint i = 0; i < map->ships->len; i++) {
        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "colour", oc_side_keyword(oc_map_ship(map, i)->side));
        oc_json_write_cell(writer, "at", oc_map_ship(map, i)->at);
        oc_json_write_extras(writer, oc_map_ship(map, i)->extras, oc_ship_keys);
        oc_json_end(writer);
    }
    oc_json_end(writer);

    if (map->position != NULL)
        write_position(writer, map->position);
    if (map->is_puzzle)
        write_puzzle(writer, map);
}

static void write_continent(OcJsonWriter *writer, const OcMapContinent *continent)
{
    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_string(writer, "id", continent->id);
    oc_json_write_text(writer, "name", &continent->name);
    oc_json_write_articles(writer, "article", &continent->name);
    oc_json_write_int(writer, "bonus", continent->bonus);
    if (continent->has_colour) {
        g_autofree char *colour = g_strdup_printf("#%06x", continent->colour & 0xffffff);

        oc_json_write_string(writer, "colour", colour);
    }
    if (continent->has_label)
        oc_json_write_cell(writer, "label", continent->label);
    oc_json_write_extras(writer, continent->extras, oc_continent_keys(continent));
    oc_json_end(writer);
}

static void write_territory(OcJsonWriter *writer, const OcMapTerritory *territory)
{
    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_string(writer, "id", territory->id);
    oc_json_write_text(writer, "name", &territory->name);
    oc_json_write_articles(writer, "article", &territory->name);
    oc_json_write_string(writer, "continent", territory->continent);
    if (territory->suit != OC_SUIT_ANY)
        oc_json_write_string(writer, "card", oc_suit_keyword(territory->suit));
    if (territory->has_label)
        oc_json_write_cell(writer, "label", territory->label);
    oc_json_write_cells(writer, "hexes", territory->hexes);
    oc_json_write_extras(writer, territory->extras, oc_territory_keys(territory));
    oc_json_end(writer);
}

static void write_pairs(OcJsonWriter *writer, const char *key, const GArray *pairs)
{
    oc_json_begin_array(writer, key, OC_JSON_LINES);
    for (guint i = 0; i < pairs->len; i++) {
        oc_json_begin_array(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, NULL, g_array_index(pairs, OcMapPair, i).a);
        oc_json_write_string(writer, NULL, g_array_index(pairs, OcMapPair, i).b);
        oc_json_end(writer);
    }
    oc_json_end(writer);
}

static void write_port(OcJsonWriter *writer, const OcMapPort *port)
{
    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_string(writer, "letter", port->letter);
    oc_json_write_string(writer, "territory", port->territory);
    oc_json_write_string(writer, "link", port->link);
    if (port->upgraded_link != NULL)
        oc_json_write_string(writer, "upgraded_link", port->upgraded_link);
    oc_json_write_extras(writer, port->extras, oc_port_keys);
    oc_json_end(writer);
}

static void write_objective(OcJsonWriter *writer, const char *key, const OcMapObjective *objective,
                            const OcDict *extras)
{
    oc_json_begin_object(writer, key, OC_JSON_INLINE);
    oc_json_begin_array(writer, "continents", OC_JSON_INLINE);
    for (guint i = 0; i < objective->continents->len; i++)
        oc_json_write_string(writer, NULL, g_ptr_array_index(objective->continents, i));
    oc_json_end(writer);
    oc_json_write_int(writer, "others", objective->others);
    oc_json_write_extras(writer, extras, oc_objective_keys);
    oc_json_end(writer);
}

void oc_map_objective_write_json(const OcMapObjective *objective, OcJsonWriter *writer,
                                 const char *key)
{
    write_objective(writer, key, objective, NULL);
}

static void write_classic(const OcMap *map, OcJsonWriter *writer)
{
    if (map->dead_ends)
        oc_json_write_boolean(writer, "dead_ends", TRUE);

    oc_json_begin_array(writer, "continents", OC_JSON_LINES);
    for (guint i = 0; i < map->continents->len; i++)
        write_continent(writer, oc_map_continent(map, i));
    oc_json_end(writer);

    oc_json_begin_array(writer, "territories", OC_JSON_LINES);
    for (guint i = 0; i < map->territories->len; i++)
        write_territory(writer, oc_map_territory(map, i));
    oc_json_end(writer);

    write_pairs(writer, "lanes", map->lanes);
    write_pairs(writer, "walls", map->walls);
    if (map->one_way->len > 0)
        write_pairs(writer, "one_way", map->one_way);

    oc_json_begin_array(writer, "ports", OC_JSON_LINES);
    for (guint i = 0; i < map->ports->len; i++)
        write_port(writer, oc_map_port(map, i));
    oc_json_end(writer);

    oc_json_begin_array(writer, "objectives", OC_JSON_LINES);
    for (guint i = 0; i < map->objectives->len; i++)
        write_objective(writer, NULL, oc_map_objective(map, i), oc_map_objective(map, i)->extras);
    oc_json_end(writer);
}

static void write_optional_text(OcJsonWriter *writer, const char *key, const OcText *text)
{
    if (text->en != NULL || !oc_text_equal(text, &(OcText){0}))
        oc_json_write_text(writer, key, text);
}

static void write_rules(OcJsonWriter *writer, const OcMap *map)
{
    oc_json_begin_object(writer, "rules", OC_JSON_INLINE);
    for (guint i = 0; i < oc_dict_size(map->rules); i++)
        oc_json_write_option(writer, oc_dict_key(map->rules, i), oc_dict_value(map->rules, i));
    oc_json_write_extras(writer, map->rules_extras, oc_map_rule_keys());
    oc_json_end(writer);
}

int oc_map_file_version(const OcMap *map)
{
    if (map->rules != NULL || map->rules_extras != NULL || map->deck != NULL)
        return 2;
    if (map->mode == OC_MODE_DUEL)
        return map->position != NULL || map->is_puzzle ? 2 : 1;
    return map->dead_ends || map->one_way->len > 0 ? 2 : 1;
}

static void write_map(const OcMap *map, OcJsonWriter *writer, const char *key)
{
    const int version = oc_map_file_version(map);

    oc_json_begin_object(writer, key, OC_JSON_LINES);
    oc_json_write_header(writer, OC_MAP_FORMAT, version);
    oc_json_write_string(writer, "mode", oc_mode_keyword(map->mode));
    oc_json_write_text(writer, "name", &map->name);
    write_optional_text(writer, "author", &map->author);
    write_optional_text(writer, "description", &map->description);
    if (map->rules != NULL || map->rules_extras != NULL)
        write_rules(writer, map);
    if (map->mode == OC_MODE_DUEL)
        write_duel(map, writer);
    else
        write_classic(map, writer);
    if (map->deck != NULL)
        oc_deck_write_json(map->deck, writer, "deck");
    oc_json_write_extras(writer, map->extras, oc_map_keys(map->mode, version));
    oc_json_end(writer);
}

void oc_map_write_json(const OcMap *map, OcJsonWriter *writer, const char *key)
{
    g_autoptr(OcMap) pruned = NULL;

    /* An edit may have removed a one-way border, and the reader refuses an entry that names none.
     */
    if (map->one_way->len > 0) {
        pruned = oc_map_copy(map);
        oc_map_prune_one_way(pruned);
    }
    write_map(pruned != NULL ? pruned : map, writer, key);
}

GBytes *oc_map_to_bytes(const OcMap *map)
{
    OcJsonWriter *writer = oc_json_writer_new();

    oc_map_write_json(map, writer, NULL);
    return oc_json_writer_finish(writer);
}

gboolean oc_map_save(const OcMap *map, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = oc_map_to_bytes(map);
    g_autoptr(OcMap) reopened = oc_map_from_bytes(bytes, error);

    if (reopened == NULL) {
        oc_file_prefix_save_error(error, path);
        return FALSE;
    }
    return oc_file_write(path, bytes, error);
}
