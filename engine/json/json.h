/* The one JSON reader. It takes files as people save them (a byte-order mark, UTF-16, CRLF, "3" or
 * 3.0 for 3, keywords in any letter case) and refuses what cannot be read safely, naming the line
 * and the field. Its time and memory are in proportion to the text, whatever the text is. */
#pragma once

#include <glib.h>

#define OC_JSON_MAX_DEPTH 32

typedef enum {
    OC_JSON_MISSING,  /* a member that its object lacks */
    OC_JSON_REPEATED, /* a member that its object has in two spellings */
    OC_JSON_NULL,
    OC_JSON_BOOLEAN,
    OC_JSON_NUMBER,
    OC_JSON_STRING,
    OC_JSON_ARRAY,
    OC_JSON_OBJECT,
} OcJsonType;

typedef struct OcJsonDocument OcJsonDocument;

/* A place in a document, passed by value. It is valid for as long as the document. */
typedef struct {
    const OcJsonDocument *document;
    guint32 node;        /* for a missing member, the object that lacks it */
    guint32 end;         /* where its siblings end */
    const char *missing; /* the key that was not found, or NULL */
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

/* The member of an object, whatever its key's letter case and the spaces round it. One that is
 * missing or repeated is reported by whichever getter is then applied to it. */
OcJson oc_json_get(OcJson object, const char *key);

/* The same for keys that are ids, of which two may differ in case alone: the exact one wins. */
OcJson oc_json_get_by_id(OcJson object, const char *id);

/* The items of an array or the members of an object; anything else has none. */
guint oc_json_length(OcJson container);
OcJson oc_json_first(OcJson container);
OcJson oc_json_next(OcJson item);

/* Declares `item` and runs it through an array's items or an object's members. */
#define OC_JSON_FOREACH(item, container)                                                           \
    for (OcJson item = oc_json_first(container); oc_json_exists(item); item = oc_json_next(item))

/* A member's key, or NULL for any other value. */
const char *oc_json_key(OcJson member);

/* A string's contents, or a number, true, false or null as it was written; otherwise NULL. */
const char *oc_json_literal(OcJson value);

/* Sets an error that names the value's line and field before the cause. Returns FALSE. */
gboolean oc_json_fail(OcJson value, GError **error, int code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Fails with a requirement ("it must be a list.") and the value found, or as a missing field. */
gboolean oc_json_fail_wrong(OcJson value, GError **error, int code, const char *requirement);

/* A value that exists, shortened to quote in a message. */
char *oc_json_describe(OcJson value);

/* The getters. Each fails on a missing value, a wrong type (null too) or a value out of range. */
gboolean oc_json_read_object(OcJson value, GError **error);
gboolean oc_json_read_array(OcJson value, guint max_items, GError **error);
gboolean oc_json_read_boolean(OcJson value, gboolean *result, GError **error);
gboolean oc_json_read_int(OcJson value, int min, int max, int *result, GError **error);
gboolean oc_json_read_double(OcJson value, double min, double max, double *result, GError **error);
gboolean oc_json_read_uint64(OcJson value, guint64 *result, GError **error);

/* The string belongs to the document. `max_length` counts characters. */
gboolean oc_json_read_string(OcJson value, guint max_length, const char **result, GError **error);

/* The index of one of `keywords`, a list that ends with NULL. */
gboolean oc_json_read_keyword(OcJson value, const char *const *keywords, int *result,
                              GError **error);

/* Whether the value is this keyword, whatever its letter case and the spaces round it. */
gboolean oc_json_is_keyword(OcJson value, const char *keyword);

/* Returns whether a text is this keyword, ignoring its letter case and the spaces round it. */
gboolean oc_json_spells(const char *text, const char *keyword);

/* Returns the start of a text from a file, short and on one line, to quote in a message. */
char *oc_json_excerpt(const char *text);

/* Checks that an object has this "format", and a "version" from 1 to `newest`. Returns the version,
 * or 0 on failure. */
int oc_json_read_header(OcJson object, const char *format, int newest, GError **error);

/* A copy of a text without the spaces round it, no-break spaces included. */
char *oc_json_trim(const char *text);
