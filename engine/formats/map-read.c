#include <string.h>

#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/formats/map-file.h"

typedef struct {
    OcMap *map;
    guint n_hexes;
    GHashTable *continents, *territories, *letters; /* see remember() */
    GError **error;
} Reader;

typedef gboolean (*ReadFunc)(Reader *reader, OcJson item);

static gboolean read_list(Reader *reader, OcJson list, guint max_items, ReadFunc read_item)
{
    if (!oc_json_read_array(list, max_items, reader->error))
        return FALSE;
    OC_JSON_FOREACH (item, list)
        if (!read_item(reader, item))
            return FALSE;
    return TRUE;
}

static gboolean read_optional_list(Reader *reader, OcJson list, guint max_items, ReadFunc read_item)
{
    return !oc_json_exists(list) || read_list(reader, list, max_items, read_item);
}

static gboolean read_cell(Reader *reader, OcJson value, OcCell *cell)
{
    const OcJson first = oc_json_first(value);
    int q = 0;
    int r = 0;

    if (oc_json_type(value) != OC_JSON_ARRAY || oc_json_length(value) != 2)
        return oc_json_fail_wrong(value, reader->error, OC_ERROR_INVALID,
                                  _("it must be a cell of two numbers, [q, r]."));
    if (!oc_json_read_int(first, -OC_MAX_COORDINATE, OC_MAX_COORDINATE, &q, reader->error) ||
        !oc_json_read_int(oc_json_next(first), -OC_MAX_COORDINATE, OC_MAX_COORDINATE, &r,
                          reader->error))
        return FALSE;
    *cell = oc_cell(q, r);
    return TRUE;
}

static gboolean read_hexes(Reader *reader, OcJson list, GArray *hexes)
{
    const guint limit =
        reader->map->mode == OC_MODE_DUEL ? OC_MAX_DUEL_HEXES : OC_MAX_CLASSIC_HEXES;

    if (!oc_json_read_array(list, G_MAXUINT, reader->error))
        return FALSE;
    reader->n_hexes += oc_json_length(list);
    if (reader->n_hexes > limit)
        return oc_json_fail(list, reader->error, OC_ERROR_LIMIT,
                            _("the map has more hexes than the limit of %u."), limit);
    OC_JSON_FOREACH (item, list) {
        OcCell cell;

        if (!read_cell(reader, item, &cell))
            return FALSE;
        g_array_append_val(hexes, cell);
    }
    return TRUE;
}

static gboolean read_side(Reader *reader, OcJson object, gboolean may_be_neutral, OcSide *side)
{
    const char *const keywords[] = {oc_side_keyword(OC_SIDE_A), oc_side_keyword(OC_SIDE_B),
                                    may_be_neutral ? oc_side_keyword(OC_SIDE_NEUTRAL) : NULL, NULL};
    int index = 0;

    if (!oc_json_read_object(object, reader->error) ||
        !oc_json_read_keyword(oc_json_get(object, "colour"), keywords, &index, reader->error))
        return FALSE;
    *side = (OcSide)index;
    return TRUE;
}

static gboolean read_tile(Reader *reader, OcJson object)
{
    OcSide side;

    if (reader->map->tiles->len == OC_MAX_MAP_PIECES)
        return oc_json_fail(object, reader->error, OC_ERROR_LIMIT,
                            _("the map has more tiles than the limit of %u."), OC_MAX_MAP_PIECES);
    return read_side(reader, object, TRUE, &side) &&
           read_hexes(reader, oc_json_get(object, "hexes"),
                      oc_map_add_tile(reader->map, side, NULL, 0)->hexes);
}

static gboolean read_token(Reader *reader, OcJson value)
{
    OcCell at = {0};

    if (!read_cell(reader, value, &at))
        return FALSE;
    oc_map_add_token(reader->map, at);
    return TRUE;
}

static gboolean read_ship(Reader *reader, OcJson object)
{
    OcSide side;
    OcCell at = {0};

    if (!read_side(reader, object, FALSE, &side) ||
        !read_cell(reader, oc_json_get(object, "at"), &at))
        return FALSE;
    oc_map_add_ship(reader->map, side, at);
    return TRUE;
}

static gboolean read_duel(Reader *reader, OcJson object)
{
    return read_list(reader, oc_json_get(object, "tiles"), G_MAXUINT, read_tile) &&
           read_list(reader, oc_json_get(object, "tokens"), OC_MAX_MAP_PIECES, read_token) &&
           read_list(reader, oc_json_get(object, "ships"), OC_MAX_MAP_PIECES, read_ship);
}

/* A table of ids leads to each from its own spelling and, after a space, from a folded one. Two
 * ids that differ only in case, or in how an accent is encoded, can only be spelt exactly. */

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

static char *read_word(Reader *reader, OcJson value)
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

/* A territory's id is typed in commands, where "joker" means the card. */
static char *read_new_id(Reader *reader, OcJson object, GHashTable *ids)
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

static char *read_known_id(Reader *reader, OcJson value, GHashTable *ids)
{
    g_autofree char *id = read_word(reader, value);

    if (id == NULL || resolve(ids, &id))
        return g_steal_pointer(&id);
    oc_json_fail_wrong(value, reader->error, OC_ERROR_INVALID,
                       ids == reader->territories ? _("the map has no territory with this id.")
                                                  : _("the map has no continent with this id."));
    return NULL;
}

static gboolean read_name(Reader *reader, OcJson object, OcText *name)
{
    return oc_json_read_text(oc_json_get(object, "name"), OC_MAX_NAME_LENGTH, name, reader->error);
}

static gboolean read_continent(Reader *reader, OcJson object)
{
    g_autofree char *id = read_new_id(reader, object, reader->continents);
    int bonus = 0;

    return id != NULL &&
           oc_json_read_int(oc_json_get(object, "bonus"), 0, OC_MAX_CONTINENT_BONUS, &bonus,
                            reader->error) &&
           read_name(reader, object,
                     &oc_map_add_continent(reader->map, id, &(OcText){0}, (guint)bonus)->name);
}

static gboolean read_territory(Reader *reader, OcJson object)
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
    return read_name(reader, object, &territory->name) &&
           read_hexes(reader, oc_json_get(object, "hexes"), territory->hexes);
}

static gboolean read_pair(Reader *reader, OcJson value,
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

static gboolean read_lane(Reader *reader, OcJson value)
{
    return read_pair(reader, value, oc_map_add_lane);
}

static gboolean read_wall(Reader *reader, OcJson value)
{
    return read_pair(reader, value, oc_map_add_wall);
}

/* What a port refers to may be unknown: that is a fault of a draft. */
static gboolean read_port(Reader *reader, OcJson object)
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
    oc_map_add_port(reader->map, words[0], words[1], words[2], words[3]);
    return TRUE;
}

static gboolean read_objective(Reader *reader, OcJson object)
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
    OC_JSON_FOREACH (item, list) {
        char *id = read_known_id(reader, item, reader->continents);

        if (id == NULL)
            return FALSE;
        g_ptr_array_add(objective->continents, id);
    }
    return TRUE;
}

static gboolean read_classic(Reader *reader, OcJson object)
{
    g_autoptr(GHashTable) continents = id_table_new();
    g_autoptr(GHashTable) territories = id_table_new();
    g_autoptr(GHashTable) letters = id_table_new();

    reader->continents = continents;
    reader->territories = territories;
    reader->letters = letters;
    if (!read_list(reader, oc_json_get(object, "continents"), OC_MAX_CONTINENTS, read_continent) ||
        !read_list(reader, oc_json_get(object, "territories"), OC_MAX_CLASSIC_TERRITORIES,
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
    return TRUE;
}

static gboolean read_optional_text(OcJson value, guint max_length, OcText *text, GError **error)
{
    return !oc_json_exists(value) || oc_json_read_text(value, max_length, text, error);
}

OcMap *oc_map_read_json(OcJson object, GError **error)
{
    const char *const modes[] = {oc_mode_keyword(OC_MODE_DUEL), oc_mode_keyword(OC_MODE_CLASSIC),
                                 NULL};
    g_autoptr(OcMap) map = NULL;
    Reader reader = {.error = error};
    int mode = 0;

    if (!oc_json_read_header(object, OC_MAP_FORMAT, OC_MAP_VERSION, error) ||
        !oc_json_read_keyword(oc_json_get(object, "mode"), modes, &mode, error))
        return NULL;
    reader.map = map = oc_map_new((OcMode)mode);
    if (!read_name(&reader, object, &map->name) ||
        !read_optional_text(oc_json_get(object, "author"), OC_MAX_NAME_LENGTH, &map->author,
                            error) ||
        !read_optional_text(oc_json_get(object, "description"), OC_MAX_DESCRIPTION_LENGTH,
                            &map->description, error) ||
        !(mode == OC_MODE_DUEL ? read_duel : read_classic)(&reader, object))
        return NULL;
    return g_steal_pointer(&map);
}

OcMap *oc_map_from_bytes(GBytes *bytes, GError **error)
{
    g_autoptr(OcJsonDocument) document = oc_json_parse_bytes(bytes, error);

    return document != NULL ? oc_map_read_json(oc_json_root(document), error) : NULL;
}

OcMap *oc_map_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = oc_file_read(path, error);
    OcMap *map;

    if (bytes == NULL)
        return NULL;
    map = oc_map_from_bytes(bytes, error);
    if (map == NULL)
        oc_file_prefix_error(error, path);
    return map;
}
