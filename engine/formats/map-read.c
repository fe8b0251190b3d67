/* Reads the members that all maps have, and passes the rest to the reader for the map's game. */
#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/formats/deck-file.h"
#include "engine/formats/map-reader-private.h"

static gboolean read_optional_text(OcJson value, guint max_length, OcText *text, GError **error)
{
    return !oc_json_exists(value) || oc_json_read_text(value, max_length, text, error);
}

static gboolean read_texts(OcMap *map, OcJson object, GError **error)
{
    return oc_json_read_text(oc_json_get(object, "name"), OC_MAX_NAME_LENGTH, &map->name, error) &&
           read_optional_text(oc_json_get(object, "author"), OC_MAX_NAME_LENGTH, &map->author,
                              error) &&
           read_optional_text(oc_json_get(object, "description"), OC_MAX_DESCRIPTION_LENGTH,
                              &map->description, error);
}

/* Reads one of oc_map_rule_keys(), and stores its value in the spelling that --rule takes. */
static gboolean read_rule(OcMap *map, const char *key, OcJson value, GError **error)
{
    const OcRuleOption *option = oc_rule_find(key);
    OcSetup setup = oc_setup_default(2);
    g_autofree char *text = NULL;

    if (option != NULL) {
        if (oc_json_read_rule(value, option, &setup, error))
            text = oc_rule_format(option, oc_rule_get(option, &setup));
    } else if (g_str_equal(key, "preset")) {
        g_autofree const char **presets = g_new0(const char *, oc_preset_count() + 1);
        int index = 0;

        for (guint i = 0; i < oc_preset_count(); i++)
            presets[i] = oc_preset_at(i)->keyword;
        if (oc_json_read_keyword(value, presets, &index, error))
            text = g_strdup(presets[index]);
    } else {
        gboolean on = FALSE;

        if (oc_json_read_boolean(value, &on, error))
            text = g_strdup(on ? "true" : "false");
    }
    oc_dict_set(&map->rules, key, text);
    return text != NULL;
}

static gboolean read_rules(OcMap *map, OcJson object, GError **error)
{
    const OcJsonKeys keys = oc_map_rule_keys();

    if (!oc_json_read_object(object, error))
        return FALSE;
    for (guint i = 0; i < OC_JSON_MAX_KEYS && keys.names[i] != NULL; i++) {
        const OcJson value = oc_json_get(object, keys.names[i]);

        if (oc_json_exists(value) && !read_rule(map, keys.names[i], value, error))
            return FALSE;
    }
    map->rules_extras = oc_json_read_extras(object, keys);
    return TRUE;
}

static gboolean read_rules_and_deck(OcMap *map, OcJson object, GError **error)
{
    const OcJson rules = oc_json_get(object, "rules");
    const OcJson deck = oc_json_get(object, "deck");

    if (oc_json_exists(rules) && !read_rules(map, rules, error))
        return FALSE;
    if (!oc_json_exists(deck))
        return TRUE;
    map->deck = oc_deck_read_json(deck, error);
    return map->deck != NULL;
}

OcMap *oc_map_read_json(OcJson object, GError **error)
{
    const char *const modes[] = {oc_mode_keyword(OC_MODE_DUEL), oc_mode_keyword(OC_MODE_CLASSIC),
                                 NULL};
    g_autoptr(OcMap) map = NULL;
    OcMapReader reader = {.error = error};
    int mode = 0;

    reader.version = oc_json_read_header(object, OC_MAP_FORMAT, OC_MAP_VERSION, error);
    if (reader.version == 0 ||
        !oc_json_read_keyword(oc_json_get(object, "mode"), modes, &mode, error))
        return NULL;
    reader.map = map = oc_map_new((OcMode)mode);
    if (!read_texts(map, object, error) ||
        !(mode == OC_MODE_DUEL ? oc_map_read_duel : oc_map_read_classic)(&reader, object) ||
        (reader.version >= 2 && !read_rules_and_deck(map, object, error)))
        return NULL;
    map->extras = oc_json_read_extras(object, oc_map_keys(map->mode, reader.version));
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
