#include "engine/base/file.h"
#include "engine/formats/map-file.h"

void oc_map_tiles_write_json(const OcMap *map, OcJsonWriter *writer, const char *key)
{
    oc_json_begin_array(writer, key, OC_JSON_LINES);
    for (guint i = 0; i < map->tiles->len; i++) {
        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "colour", oc_side_keyword(oc_map_tile(map, i)->side));
        oc_json_write_cells(writer, "hexes", oc_map_tile(map, i)->hexes);
        oc_json_end(writer);
    }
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
        oc_json_end(writer);
    }
    oc_json_end(writer);
}

static void write_continent(OcJsonWriter *writer, const OcMapContinent *continent)
{
    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_string(writer, "id", continent->id);
    oc_json_write_text(writer, "name", &continent->name);
    oc_json_write_int(writer, "bonus", continent->bonus);
    oc_json_end(writer);
}

static void write_territory(OcJsonWriter *writer, const OcMapTerritory *territory)
{
    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_string(writer, "id", territory->id);
    oc_json_write_text(writer, "name", &territory->name);
    oc_json_write_string(writer, "continent", territory->continent);
    if (territory->suit != OC_SUIT_ANY)
        oc_json_write_string(writer, "card", oc_suit_keyword(territory->suit));
    oc_json_write_cells(writer, "hexes", territory->hexes);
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
    oc_json_end(writer);
}

void oc_map_objective_write_json(const OcMapObjective *objective, OcJsonWriter *writer,
                                 const char *key)
{
    oc_json_begin_object(writer, key, OC_JSON_INLINE);
    oc_json_begin_array(writer, "continents", OC_JSON_INLINE);
    for (guint i = 0; i < objective->continents->len; i++)
        oc_json_write_string(writer, NULL, g_ptr_array_index(objective->continents, i));
    oc_json_end(writer);
    oc_json_write_int(writer, "others", objective->others);
    oc_json_end(writer);
}

static void write_classic(const OcMap *map, OcJsonWriter *writer)
{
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

    oc_json_begin_array(writer, "ports", OC_JSON_LINES);
    for (guint i = 0; i < map->ports->len; i++)
        write_port(writer, oc_map_port(map, i));
    oc_json_end(writer);

    oc_json_begin_array(writer, "objectives", OC_JSON_LINES);
    for (guint i = 0; i < map->objectives->len; i++)
        oc_map_objective_write_json(oc_map_objective(map, i), writer, NULL);
    oc_json_end(writer);
}

static void write_optional_text(OcJsonWriter *writer, const char *key, const OcText *text)
{
    if (text->en != NULL || text->it != NULL)
        oc_json_write_text(writer, key, text);
}

void oc_map_write_json(const OcMap *map, OcJsonWriter *writer, const char *key)
{
    oc_json_begin_object(writer, key, OC_JSON_LINES);
    oc_json_write_header(writer, OC_MAP_FORMAT, OC_MAP_VERSION);
    oc_json_write_string(writer, "mode", oc_mode_keyword(map->mode));
    oc_json_write_text(writer, "name", &map->name);
    write_optional_text(writer, "author", &map->author);
    write_optional_text(writer, "description", &map->description);
    if (map->mode == OC_MODE_DUEL)
        write_duel(map, writer);
    else
        write_classic(map, writer);
    oc_json_end(writer);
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
