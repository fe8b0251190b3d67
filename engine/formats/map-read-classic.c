/* Reads the continents, territories, borders, ports and objectives of a classic map. */
#include "engine/formats/map-reader-private.h"

#include <string.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/map/borders.h"

static gboolean read_optional_list(OcMapReader *reader, OcJson list, guint max_items,
                                   OcMapReadFunc read_item)
{
    return !oc_json_exists(list) || oc_map_reader_list(reader, list, max_items, read_item);
}

/* An id table lets a reference differ from its id in letter case or in how an accent is encoded.
 * Each id is stored under its exact spelling, and under its folded spelling with a space in front.
 * If two ids fold to the same spelling, only their exact spellings find them. */

static GHashTable *id_table_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static char *fold(const char *id)
{
    g_autofree char *composed = g_utf8_normalize(id, -1, G_NORMALIZE_NFC);
    g_autofree char *folded = g_utf8_casefold(composed, -1);

    return g_strconcat(" ", folded, NULL);
}

static void remember(GHashTable *ids, const char *id)
{
    char *folded = fold(id);

    g_hash_table_insert(ids, g_strdup(id), g_strdup(id));
    g_hash_table_insert(ids, folded, g_hash_table_contains(ids, folded) ? NULL : g_strdup(id));
}

/* Corrects the letter case of a reference. Returns whether it names anything. */
static gboolean resolve(GHashTable *ids, char **reference)
{
    g_autofree char *folded = NULL;
    const char *id;

    if (g_hash_table_contains(ids, *reference))
        return TRUE;
    folded = fold(*reference);
    id = g_hash_table_lookup(ids, folded);
    if (id == NULL)
        return FALSE;
    g_free(*reference);
    *reference = g_strdup(id);
    return TRUE;
}

static char *read_word(OcMapReader *reader, OcJson value)
{
    const char *text;

    if (!oc_json_read_string(value, OC_MAX_NAME_LENGTH, &text, reader->error))
        return NULL;
    return oc_json_trim(text);
}

static gboolean is_one_word(const char *text)
{
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at))
        if (g_unichar_isspace(g_utf8_get_char(at)) || g_unichar_iscntrl(g_utf8_get_char(at)))
            return FALSE;
    return *text != '\0';
}

/* Reads the id that an object defines. A territory's id is typed in commands, so it must be one
 * word, and cannot be "joker", which names a card there. */
static char *read_new_id(OcMapReader *reader, OcJson object, GHashTable *ids)
{
    const OcJson value = oc_json_get(object, "id");
    g_autofree char *id = NULL;
    const char *requirement = NULL;

    if (!oc_json_read_object(object, reader->error))
        return NULL;
    id = read_word(reader, value);
    if (id == NULL)
        return NULL;
    if (g_hash_table_contains(ids, id))
        requirement = _("this id is used twice.");
    else if (*id == '\0' || (ids == reader->territories &&
                             (!is_one_word(id) || g_ascii_strcasecmp(id, "joker") == 0)))
        requirement = _("an id must be one word, without spaces, and not “joker”.");
    if (requirement != NULL) {
        oc_json_fail_wrong(value, reader->error, OC_ERROR_INVALID, requirement);
        return NULL;
    }
    remember(ids, id);
    return g_steal_pointer(&id);
}

static char *read_known_id(OcMapReader *reader, OcJson value, GHashTable *ids)
{
    g_autofree char *id = read_word(reader, value);

    if (id == NULL || resolve(ids, &id))
        return g_steal_pointer(&id);
    oc_json_fail_wrong(value, reader->error, OC_ERROR_INVALID,
                       ids == reader->territories ? _("the map has no territory with this id.")
                                                  : _("the map has no continent with this id."));
    return NULL;
}

static gboolean read_name(OcMapReader *reader, OcJson object, OcText *name)
{
    if (!oc_json_read_text(oc_json_get(object, "name"), OC_MAX_NAME_LENGTH, name, reader->error))
        return FALSE;
    oc_json_read_articles(oc_json_get(object, "article"), name);
    return TRUE;
}

/* Reads a colour written as "#rrggbb". Returns FALSE for anything else. */
static gboolean read_colour(OcJson value, guint32 *colour)
{
    const char *text = oc_json_literal(value);
    guint64 number = 0;

    if (text == NULL || text[0] != '#' || strlen(text) != strlen("#rrggbb") ||
        !g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &number, NULL))
        return FALSE;
    *colour = (guint32)number;
    return TRUE;
}

static gboolean read_continent(OcMapReader *reader, OcJson object)
{
    g_autofree char *id = read_new_id(reader, object, reader->continents);
    int bonus = 0;

    if (id == NULL || !oc_json_read_int(oc_json_get(object, "bonus"), 0, OC_MAX_CONTINENT_BONUS,
                                        &bonus, reader->error))
        return FALSE;

    OcMapContinent *continent = oc_map_add_continent(reader->map, id, &(OcText){0}, (guint)bonus);

    if (!read_name(reader, object, &continent->name))
        return FALSE;
    continent->has_colour = read_colour(oc_json_get(object, "colour"), &continent->colour);
    continent->has_label = oc_json_read_cell(oc_json_get(object, "label"), &continent->label, NULL);
    continent->extras = oc_json_read_extras(object, oc_continent_keys(continent));
    return TRUE;
}

static gboolean read_territory(OcMapReader *reader, OcJson object)
{
    const char *const suits[] = {oc_suit_keyword(OC_SUIT_INFANTRY),
                                 oc_suit_keyword(OC_SUIT_CAVALRY), oc_suit_keyword(OC_SUIT_CANNON),
                                 NULL};
    const OcJson card = oc_json_get(object, "card");
    g_autofree char *id = read_new_id(reader, object, reader->territories);
    g_autofree char *continent =
        id != NULL ? read_word(reader, oc_json_get(object, "continent")) : NULL;
    OcMapTerritory *territory;
    int suit = OC_SUIT_ANY;

    if (continent == NULL ||
        (oc_json_exists(card) && !oc_json_read_keyword(card, suits, &suit, reader->error)))
        return FALSE;
    resolve(reader->continents, &continent);
    territory = oc_map_add_territory(reader->map, id, &(OcText){0}, continent);
    territory->suit = (OcSuit)suit;
    if (!read_name(reader, object, &territory->name))
        return FALSE;
    territory->has_label = oc_json_read_cell(oc_json_get(object, "label"), &territory->label, NULL);
    territory->extras = oc_json_read_extras(object, oc_territory_keys(territory));
    return oc_map_reader_hexes(reader, oc_json_get(object, "hexes"), territory->hexes);
}

static gboolean read_pair(OcMapReader *reader, OcJson value,
                          void (*add)(OcMap *map, const char *a, const char *b))
{
    g_autofree char *a = NULL;
    g_autofree char *b = NULL;

    if (oc_json_type(value) == OC_JSON_ARRAY && oc_json_length(value) == 2) {
        a = read_known_id(reader, oc_json_first(value), reader->territories);
        if (a != NULL)
            b = read_known_id(reader, oc_json_next(oc_json_first(value)), reader->territories);
        if (b == NULL)
            return FALSE;
    }
    if (g_strcmp0(a, b) == 0)
        return oc_json_fail(value, reader->error, OC_ERROR_INVALID,
                            _("it must be a list of two different territories."));
    add(reader->map, a, b);
    return TRUE;
}

static gboolean read_lane(OcMapReader *reader, OcJson value)
{
    return read_pair(reader, value, oc_map_add_lane);
}

static gboolean read_wall(OcMapReader *reader, OcJson value)
{
    return read_pair(reader, value, oc_map_add_wall);
}

static gboolean read_one_way_pair(OcMapReader *reader, OcJson value)
{
    return read_pair(reader, value, oc_map_add_one_way);
}

static gboolean read_one_way(OcMapReader *reader, OcJson list)
{
    OcMap *map = reader->map;

    if (!oc_map_reader_list(reader, list, OC_MAX_MAP_PAIRS, read_one_way_pair))
        return FALSE;

    g_autofree OcSet *neighbours = oc_map_find_neighbours(map);
    g_autofree OcSet *targets = oc_map_find_targets(map, neighbours);
    guint i = 0;

    OC_JSON_FOREACH (item, list) {
        const OcMapPair *pair = &g_array_index(map->one_way, OcMapPair, i++);
        const guint from = (guint)oc_map_find_territory(map, pair->a);
        const guint to = (guint)oc_map_find_territory(map, pair->b);

        if (!oc_set_has(&neighbours[from], to))
            return oc_json_fail(item, reader->error, OC_ERROR_INVALID,
                                _("“%s” and “%s” do not border each other."), pair->a, pair->b);
        if (!oc_set_has(&targets[from], to))
            return oc_json_fail(item, reader->error, OC_ERROR_INVALID,
                                _("the border between “%s” and “%s” is listed in both directions."),
                                pair->a, pair->b);
    }
    oc_map_prune_one_way(map);
    return TRUE;
}

static gboolean read_version_2(OcMapReader *reader, OcJson object)
{
    const OcJson dead_ends = oc_json_get(object, "dead_ends");
    const OcJson one_way = oc_json_get(object, "one_way");

    return (!oc_json_exists(dead_ends) ||
            oc_json_read_boolean(dead_ends, &reader->map->dead_ends, reader->error)) &&
           (!oc_json_exists(one_way) || read_one_way(reader, one_way));
}

/* A port may name an unknown territory or letter. The map then opens, with a fault. */
static gboolean read_port(OcMapReader *reader, OcJson object)
{
    static const char *const keys[] = {"letter", "territory", "link", "upgraded_link"};
    g_auto(GStrv) words = g_new0(char *, G_N_ELEMENTS(keys) + 1);
    const guint n_words = G_N_ELEMENTS(keys) - !oc_json_exists(oc_json_get(object, keys[3]));

    if (!oc_json_read_object(object, reader->error))
        return FALSE;
    for (guint i = 0; i < n_words; i++) {
        words[i] = read_word(reader, oc_json_get(object, keys[i]));
        if (words[i] == NULL)
            return FALSE;
    }
    remember(reader->letters, words[0]);
    resolve(reader->territories, &words[1]);
    oc_map_add_port(reader->map, words[0], words[1], words[2], words[3])->extras =
        oc_json_read_extras(object, oc_port_keys);
    return TRUE;
}

static gboolean read_objective(OcMapReader *reader, OcJson object)
{
    const OcJson list = oc_json_get(object, "continents");
    OcMapObjective *objective;
    int others = 0;

    if (!oc_json_read_object(object, reader->error) ||
        !oc_json_read_array(list, OC_MAX_CONTINENTS, reader->error) ||
        !oc_json_read_int(oc_json_get(object, "others"), 0, OC_MAX_CONTINENTS, &others,
                          reader->error))
        return FALSE;
    objective = oc_map_add_objective(reader->map, (guint)others);
    objective->extras = oc_json_read_extras(object, oc_objective_keys);
    OC_JSON_FOREACH (item, list) {
        char *id = read_known_id(reader, item, reader->continents);

        if (id == NULL)
            return FALSE;
        g_ptr_array_add(objective->continents, id);
    }
    return TRUE;
}

gboolean oc_map_read_classic(OcMapReader *reader, OcJson object)
{
    g_autoptr(GHashTable) continents = id_table_new();
    g_autoptr(GHashTable) territories = id_table_new();
    g_autoptr(GHashTable) letters = id_table_new();

    reader->continents = continents;
    reader->territories = territories;
    reader->letters = letters;
    if (!oc_map_reader_list(reader, oc_json_get(object, "continents"), OC_MAX_CONTINENTS,
                            read_continent) ||
        !oc_map_reader_list(reader, oc_json_get(object, "territories"), OC_MAX_CLASSIC_TERRITORIES,
                            read_territory) ||
        !read_optional_list(reader, oc_json_get(object, "lanes"), OC_MAX_MAP_PAIRS, read_lane) ||
        !read_optional_list(reader, oc_json_get(object, "walls"), OC_MAX_MAP_PAIRS, read_wall) ||
        !read_optional_list(reader, oc_json_get(object, "ports"), OC_MAX_MAP_PIECES, read_port) ||
        !read_optional_list(reader, oc_json_get(object, "objectives"), OC_MAX_OBJECTIVES,
                            read_objective))
        return FALSE;

    for (guint i = 0; i < reader->map->ports->len; i++) {
        OcMapPort *port = oc_map_port(reader->map, i);

        resolve(letters, &port->link);
        if (port->upgraded_link != NULL)
            resolve(letters, &port->upgraded_link);
    }
    return reader->version < 2 || read_version_2(reader, object);
}
