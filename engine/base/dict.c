#include "engine/base/dict.h"

struct OcDict {
    gatomicrefcount users;
    GHashTable *values; /* The table owns the keys and the values. */
    GPtrArray *order;   /* The table's keys, oldest first. */
};

OcDict *oc_dict_copy(const OcDict *dict)
{
    OcDict *shared = (OcDict *)dict;

    if (shared != NULL)
        g_atomic_ref_count_inc(&shared->users);
    return shared;
}

void oc_dict_free(OcDict *dict)
{
    if (dict == NULL || !g_atomic_ref_count_dec(&dict->users))
        return;
    g_ptr_array_unref(dict->order);
    g_hash_table_unref(dict->values);
    g_free(dict);
}

const char *oc_dict_get(const OcDict *dict, const char *key)
{
    return dict != NULL ? g_hash_table_lookup(dict->values, key) : NULL;
}

guint oc_dict_size(const OcDict *dict)
{
    return dict != NULL ? dict->order->len : 0;
}

const char *oc_dict_key(const OcDict *dict, guint index)
{
    return g_ptr_array_index(dict->order, index);
}

const char *oc_dict_value(const OcDict *dict, guint index)
{
    return oc_dict_get(dict, oc_dict_key(dict, index));
}

static void put(OcDict *dict, const char *key, const char *value)
{
    char *own_key = g_strdup(key);

    /* If the key is already there, the table keeps its old copy and frees the new one. */
    if (g_hash_table_insert(dict->values, own_key, g_strdup(value)))
        g_ptr_array_add(dict->order, own_key);
}

static void drop(OcDict *dict, const char *key)
{
    gpointer own_key;

    if (g_hash_table_lookup_extended(dict->values, key, &own_key, NULL)) {
        g_ptr_array_remove(dict->order, own_key);
        g_hash_table_remove(dict->values, own_key);
    }
}

/* Returns a copy that shares nothing with the original. */
static OcDict *duplicate(const OcDict *dict)
{
    OcDict *copy = g_new(OcDict, 1);

    g_atomic_ref_count_init(&copy->users);
    copy->values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    copy->order = g_ptr_array_new();
    for (guint i = 0; i < oc_dict_size(dict); i++)
        put(copy, oc_dict_key(dict, i), oc_dict_value(dict, i));
    return copy;
}

void oc_dict_set(OcDict **dict, const char *key, const char *value)
{
    g_autoptr(OcDict) shared = NULL; /* The arguments may point into it, so it is freed last. */

    if (g_strcmp0(oc_dict_get(*dict, key), value) == 0)
        return;
    if (*dict == NULL || !g_atomic_ref_count_compare(&(*dict)->users, 1)) {
        shared = *dict;
        *dict = duplicate(shared);
    }
    if (value != NULL)
        put(*dict, key, value);
    else
        drop(*dict, key);
    if (oc_dict_size(*dict) == 0)
        g_clear_pointer(dict, oc_dict_free);
}

gboolean oc_dict_equal(const OcDict *a, const OcDict *b)
{
    if (a == b)
        return TRUE;
    if (oc_dict_size(a) != oc_dict_size(b))
        return FALSE;
    for (guint i = 0; i < oc_dict_size(a); i++)
        if (g_strcmp0(oc_dict_value(a, i), oc_dict_get(b, oc_dict_key(a, i))) != 0)
            return FALSE;
    return TRUE;
}
