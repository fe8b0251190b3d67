/* Keeps the members of a JSON object that a reader does not know, so that a writer can put them
 * back. They are called extras, and are stored as a dictionary from each key to its value as JSON
 * text. */
#pragma once

#include "engine/base/dict.h"
#include "engine/json/json-writer.h"
#include "engine/json/json.h"

#define OC_JSON_MAX_KEYS 32

/* The keys that one kind of object is known to have. Any entry may be NULL, and is then skipped. */
typedef struct {
    const char *names[OC_JSON_MAX_KEYS];
} OcJsonKeys;

/* Returns whether `key` is a spelling of one of the known keys. */
gboolean oc_json_keys_contain(const OcJsonKeys *known, const char *key);

/* Adds one member of an object to the extras. */
void oc_json_keep_member(OcJson member, OcDict **extras);

/* Returns the members of an object that have none of the known keys. */
OcDict *oc_json_read_extras(OcJson object, OcJsonKeys known);

/* Writes the extras as members of the open object. If the object has since come to use the key of
 * an extra, which is then among the known keys, that extra is written as "KEY (unused)". */
void oc_json_write_extras(OcJsonWriter *writer, const OcDict *extras, OcJsonKeys known);

/* The two functions below handle the extras of a whole document, for one that is generated afresh
 * each time it is saved. */

/* Finds the members, at any depth, that `given` has and `known` lacks. Returns a table from the
 * place of each object to its extras, or NULL if there are none. */
GHashTable *oc_json_find_extras(OcJson known, OcJson given);

/* Returns the text of a document with such a table's extras put back in the objects that it has. */
GBytes *oc_json_merge_extras(OcJson root, GHashTable *extras);
