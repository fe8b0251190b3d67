#include "engine/json/json-extras.h"

#include "engine/json/json-private.h"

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

/* Writes one extra. If its key is `taken`, it gets one that no other extra has. */
static void write_extra(OcJsonWriter *writer, const OcDict *extras, guint index, gboolean taken)
{
    g_autoptr(GString) key = g_string_new(oc_dict_key(extras, index));

    while (taken) {
        g_string_append(key, " (unused)");
        taken = oc_dict_get(extras, key->str) != NULL;
    }
    oc_json_write_nested(writer, key->str, oc_dict_value(extras, index));
}

void oc_json_write_extras(OcJsonWriter *writer, const OcDict *extras, OcJsonKeys known)
{
    for (guint i = 0; i < oc_dict_size(extras); i++)
        write_extra(writer, extras, i, oc_json_keys_contain(&known, oc_dict_key(extras, i)));
}

/* Extends the path of a container to that of one of its items. */
static void append_step(GString *path, OcJson item, guint index)
{
    if (oc_json_key(item) != NULL)
        g_string_append_printf(path, "\n%s", oc_json_key(item));
    else
        g_string_append_printf(path, "\n%u", index);
}

static gboolean has_member(OcJson object, const char *key)
{
    OC_JSON_FOREACH (member, object)
        if (oc_json_spells(key, oc_json_key(member)))
            return TRUE;
    return FALSE;
}

/* Members are usually in the same order in both objects, and are searched for only if not. */
static OcDict *find_own_extras(OcJson known, OcJson given)
{
    OcDict *extras = NULL;
    OcJson beside = oc_json_first(known);

    OC_JSON_FOREACH (member, given) {
        if (g_strcmp0(oc_json_key(member), oc_json_key(beside)) == 0)
            beside = oc_json_next(beside);
        else if (!has_member(known, oc_json_key(member)))
            oc_json_keep_member(member, &extras);
    }
    return extras;
}

static void find_extras(OcJson known, OcJson given, GString *path, GHashTable *found)
{
    const gsize length = path->len;
    OcJson beside = oc_json_first(given);
    guint index = 0;

    if (oc_json_type(known) != oc_json_type(given))
        return;

    OcDict *extras = oc_json_type(known) == OC_JSON_OBJECT ? find_own_extras(known, given) : NULL;

    if (extras != NULL)
        g_hash_table_insert(found, g_strdup(path->str), extras);
    OC_JSON_FOREACH (item, known) {
        const char *key = oc_json_key(item);

        if (oc_json_type(item) == OC_JSON_OBJECT || oc_json_type(item) == OC_JSON_ARRAY) {
            const gboolean in_order = g_strcmp0(key, oc_json_key(beside)) == 0;

            append_step(path, item, index);
            find_extras(item, in_order ? beside : oc_json_get_by_id(given, key), path, found);
            g_string_truncate(path, length);
        }
        beside = oc_json_next(beside);
        index++;
    }
}

GHashTable *oc_json_find_extras(OcJson known, OcJson given)
{
    g_autoptr(GHashTable) found =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)oc_dict_free);
    g_autoptr(GString) path = g_string_new(NULL);

    find_extras(known, given, path, found);
    return g_hash_table_size(found) > 0 ? g_steal_pointer(&found) : NULL;
}

/* Returns the layout with which a container was written. */
static OcJsonLayout layout_of(OcJson container)
{
    const OcJson first = oc_json_first(container);

    return oc_json_node(first.document, first.node)->line >
                   oc_json_node(container.document, container.node)->line
               ? OC_JSON_LINES
               : OC_JSON_INLINE;
}

static void merge(OcJsonWriter *writer, OcJson value, GString *path, GHashTable *table)
{
    const gboolean is_object = oc_json_type(value) == OC_JSON_OBJECT;
    const OcDict *extras = is_object ? g_hash_table_lookup(table, path->str) : NULL;
    const gsize length = path->len;
    guint index = 0;

    if (oc_json_literal(value) != NULL) {
        copy_value(writer, oc_json_key(value), value);
        return;
    }
    (is_object ? oc_json_begin_object : oc_json_begin_array)(writer, oc_json_key(value),
                                                             layout_of(value));
    OC_JSON_FOREACH (item, value) {
        append_step(path, item, index++);
        merge(writer, item, path, table);
        g_string_truncate(path, length);
    }
    for (guint i = 0; i < oc_dict_size(extras); i++)
        write_extra(writer, extras, i, has_member(value, oc_dict_key(extras, i)));
    oc_json_end(writer);
}

GBytes *oc_json_merge_extras(OcJson root, GHashTable *extras)
{
    OcJsonWriter *writer = oc_json_writer_new();
    g_autoptr(GString) path = g_string_new(NULL);

    merge(writer, root, path, extras);
    return oc_json_writer_finish(writer);
}
