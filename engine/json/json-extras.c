#include "engine/json/json-extras.h"

gboolean oc_json_keys_contain(const OcJsonKeys *known, const char *key)
{
    for (guint i = 0; i < OC_JSON_MAX_KEYS; i++)
        if (known->names[i] != NULL && oc_json_spells(key, known->names[i]))
            return TRUE;
    return FALSE;
}

static void copy_value(OcJsonWriter *writer, const char *key, OcJson value)
{
    const OcJsonType type = oc_json_type(value);

    if (type == OC_JSON_STRING) {
        oc_json_write_string(writer, key, oc_json_literal(value));
    } else if (type == OC_JSON_OBJECT || type == OC_JSON_ARRAY) {
        (type == OC_JSON_OBJECT ? oc_json_begin_object : oc_json_begin_array)(writer, key,
                                                                              OC_JSON_INLINE);
        OC_JSON_FOREACH (item, value)
            copy_value(writer, oc_json_key(item), item);
        oc_json_end(writer);
    } else {
        oc_json_write_literal(writer, key, oc_json_literal(value));
    }
}

void oc_json_keep_member(OcJson member, OcDict **extras)
{
    OcJsonWriter *writer = oc_json_writer_new();

    copy_value(writer, NULL, member);

    g_autoptr(GBytes) line = oc_json_writer_finish(writer);
    g_autofree char *text = g_strndup(g_bytes_get_data(line, NULL), g_bytes_get_size(line) - 1);

    oc_dict_set(extras, oc_json_key(member), text);
}

OcDict *oc_json_read_extras(OcJson object, OcJsonKeys known)
{
    OcDict *extras = NULL;

    if (oc_json_type(object) != OC_JSON_OBJECT)
        return NULL;
    OC_JSON_FOREACH (member, object)
        if (!oc_json_keys_contain(&known, oc_json_key(member)))
            oc_json_keep_member(member, &extras);
    return extras;
}

void oc_json_write_extras(OcJsonWriter *writer, const OcDict *extras, OcJsonKeys known)
{
    for (guint i = 0; i < oc_dict_size(extras); i++) {
        g_autoptr(GString) key = g_string_new(oc_dict_key(extras, i));

        if (oc_json_keys_contain(&known, key->str)) {
            do
                g_string_append(key, " (unused)");
            while (oc_dict_get(extras, key->str) != NULL);
        }
        oc_json_write_literal(writer, key->str, oc_dict_value(extras, i));
    }
}
