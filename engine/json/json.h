/* The JSON reader for all of Oceano's files. It accepts files as people save them (a byte-order
 * mark, UTF-16, CRLF, "3" or 3.0 for 3, keywords in any letter case). It refuses what cannot be
 * read safely, and names the line and the field. Its time and memory are proportional to the length
 * of the text, whatever the text is. */
#pragma once

#include <glib.h>

#define OC_JSON_MAX_DEPTH 32

typedef enum {
    OC_JSON_MISSING,  /* The object has no such member. */
    OC_JSON_REPEATED, /* The object has the member twice, in different spellings. */
    OC_JSON_NULL,
    OC_JSON_BOOLEAN,
    OC_JSON_NUMBER,
    OC_JSON_STRING,
    OC_JSON_ARRAY,
    OC_JSON_OBJECT,
} OcJsonType;

typedef struct OcJsonDocument OcJsonDocument;

/* A reference to a value in a document. It is passed by value, and is valid for as long as the
 * document is. */
typedef struct {
    const OcJsonDocument *document;
    guint32 node;        /* For a missing member, this is the object that lacks it. */
    guint32 end;         /* The first node after its last sibling. */
    const char *missing; /* The key that was not found, or NULL. */
    gboolean repeated;
} OcJson;

OcJsonDocument *oc_json_parse(const char *data, gsize size, GError **error);
OcJsonDocument *oc_json_parse_bytes(GBytes *bytes, GError **error);

/* Parses with another limit on the size than that of Oceano's own files. */
OcJsonDocument *oc_json_parse_up_to(GBytes *bytes, guint megabytes, GError **error);

void oc_json_document_free(OcJsonDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcJsonDocument, oc_json_document_free)

OcJson oc_json_root(const OcJsonDocument *document);
OcJsonType oc_json_type(OcJson value);

static inline gboolean oc_json_exists(OcJson value)
{
    return value.missing == NULL;
}

/* Returns the member of an object, ignoring the key's letter case and the spaces round it. If the
 * member is missing or repeated, the oc_json_read function that is applied to it reports that. */
OcJson oc_json_get(OcJson object, const char *key);

/* Does the same for keys that are ids. Two ids may differ only in case, so an exact match wins. */
OcJson oc_json_get_by_id(OcJson object, const char *id);

/* These go through the items of an array or the members of an object. Other values have none. */
guint oc_json_length(OcJson container);
OcJson oc_json_first(OcJson container);
OcJson oc_json_next(OcJson item);

/* Declares `item` and runs it through an array's items or an object's members. */
#define OC_JSON_FOREACH(item, container)                                                           \
    for (OcJson item = oc_json_first(container); oc_json_exists(item); item = oc_json_next(item))

/* Returns a member's key, or NULL for a value that is not a member of an object. */
const char *oc_json_key(OcJson member);

/* Returns a string's contents, or a number, true, false or null as it was written. Returns NULL for
 * anything else. */
const char *oc_json_literal(OcJson value);

/* Sets an error that names the value's line and field before the cause. Returns FALSE. */
gboolean oc_json_fail(OcJson value, GError **error, int code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Sets an error that states a requirement ("it must be a list.") and the value that was found, or
 * that the field is missing. Returns FALSE. */
gboolean oc_json_fail_wrong(OcJson value, GError **error, int code, const char *requirement);

/* Returns a value, which must exist, shortened for quoting in a message. */
char *oc_json_describe(OcJson value);

/* Each of these reads a value. It fails if the value is missing, is null, has the wrong type, or is
 * out of range. */
gboolean oc_json_read_object(OcJson value, GError **error);
gboolean oc_json_read_array(OcJson value, guint max_items, GError **error);
gboolean oc_json_read_boolean(OcJson value, gboolean *result, GError **error);
gboolean oc_json_read_int(OcJson value, int min, int max, int *result, GError **error);
gboolean oc_json_read_double(OcJson value, double min, double max, double *result, GError **error);
gboolean oc_json_read_uint64(OcJson value, guint64 *result, GError **error);

/* The string belongs to the document. `max_length` counts characters. */
gboolean oc_json_read_string(OcJson value, guint max_length, const char **result, GError **error);

/* Reads one of `keywords`, a list that ends with NULL, and gives its index. */
gboolean oc_json_read_keyword(OcJson value, const char *const *keywords, int *result,
                              GError **error);

/* Returns whether the value is this keyword, ignoring its letter case and the spaces round it. */
gboolean oc_json_is_keyword(OcJson value, const char *keyword);

/* Returns whether a text is this keyword, ignoring its letter case and the spaces round it. */
gboolean oc_json_spells(const char *text, const char *keyword);

/* Returns the start of a text from a file, short and on one line, to quote in a message. */
char *oc_json_excerpt(const char *text);

/* Checks that an object has this "format", and a "version" from 1 to `newest`. Returns the version,
 * or 0 on failure. */
int oc_json_read_header(OcJson object, const char *format, int newest, GError **error);

/* Returns a copy of a text without the spaces round it, including no-break spaces. */
char *oc_json_trim(const char *text);
