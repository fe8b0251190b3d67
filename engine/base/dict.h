/* A dictionary from strings to strings that keeps its entries in the order in which they were
 * added. It holds a text's translations, a map's rule options, and the keys of a file that Oceano
 * does not know. NULL is the empty dictionary, so a zeroed struct holds a valid one. */
#pragma once

#include <glib.h>

typedef struct OcDict OcDict;

/* Returns an independent copy in constant time. The entries are shared until either one changes. */
OcDict *oc_dict_copy(const OcDict *dict);
void oc_dict_free(OcDict *dict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcDict, oc_dict_free)

/* Returns the value of a key, or NULL if the dictionary lacks the key. */
const char *oc_dict_get(const OcDict *dict, const char *key);

/* Stores copies of the key and the value, or removes the key if `value` is NULL. The pointer at
 * `dict` may change, and becomes NULL when the last entry is removed. */
void oc_dict_set(OcDict **dict, const char *key, const char *value);

/* These give the entries in order, with `index` from 0 to one less than the size. */
guint oc_dict_size(const OcDict *dict);
const char *oc_dict_key(const OcDict *dict, guint index);
const char *oc_dict_value(const OcDict *dict, guint index);

/* Returns whether both have the same entries, in any order. */
gboolean oc_dict_equal(const OcDict *a, const OcDict *b);
