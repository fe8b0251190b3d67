/* Helpers for the GArrays of structs that maps, positions and decks are made of. */
#pragma once

#include <glib.h>

/* Returns an empty array that calls `clear` on each element that is removed. */
static inline GArray *oc_list_new(guint element_size, GDestroyNotify clear)
{
    GArray *list = g_array_new(FALSE, FALSE, element_size);

    g_array_set_clear_func(list, clear);
    return list;
}

static inline gpointer oc_list_element(GArray *list, guint index)
{
    return list->data + (gsize)index * g_array_get_element_size(list);
}

/* Moves an item to the end of the array, and returns its address there. */
static inline gpointer oc_list_append(GArray *list, gconstpointer item)
{
    g_array_append_vals(list, item, 1);
    return oc_list_element(list, list->len - 1);
}

static inline gboolean oc_list_equal(GArray *a, GArray *b, GEqualFunc equal)
{
    if (a->len != b->len)
        return FALSE;
    for (guint i = 0; i < a->len; i++)
        if (!equal(oc_list_element(a, i), oc_list_element(b, i)))
            return FALSE;
    return TRUE;
}

/* Returns the index of the first element whose first field is the string `key`, or -1. */
static inline int oc_list_find(GArray *list, const char *key)
{
    for (guint i = 0; i < list->len; i++)
        if (g_strcmp0(*(char **)oc_list_element(list, i), key) == 0)
            return (int)i;
    return -1;
}
