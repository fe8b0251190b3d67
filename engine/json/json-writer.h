/* Writes JSON that is the same, byte for byte, in every locale. */
#pragma once

#include <glib.h>

typedef enum {
    OC_JSON_INLINE, /* The container and everything in it go on one line. */
    OC_JSON_LINES,  /* Each item gets a line, unless the container is inside an inline one. */
} OcJsonLayout;

typedef struct OcJsonWriter OcJsonWriter;

OcJsonWriter *oc_json_writer_new(void);

/* Frees the writer and returns its text, which ends with a newline. */
GBytes *oc_json_writer_finish(OcJsonWriter *writer);

/* In all of these, `key` is the member's name inside an object, and NULL elsewhere. */
void oc_json_begin_object(OcJsonWriter *writer, const char *key, OcJsonLayout layout);
void oc_json_begin_array(OcJsonWriter *writer, const char *key, OcJsonLayout layout);
void oc_json_end(OcJsonWriter *writer);

/* A NULL value is written as null. */
void oc_json_write_string(OcJsonWriter *writer, const char *key, const char *value);
void oc_json_write_int(OcJsonWriter *writer, const char *key, gint64 value);

/* A number above 2^53 is written as a string, because other readers would round it. */
void oc_json_write_uint64(OcJsonWriter *writer, const char *key, guint64 value);
void oc_json_write_double(OcJsonWriter *writer, const char *key, double value);
void oc_json_write_boolean(OcJsonWriter *writer, const char *key, gboolean value);

/* Writes a seat or another index. A negative one is written as null. */
void oc_json_write_index(OcJsonWriter *writer, const char *key, int value);

/* Writes text that is already valid JSON, as it is. */
void oc_json_write_literal(OcJsonWriter *writer, const char *key, const char *literal);

/* Does the same for a value that may be a list or an object. If it would nest deeper here than a
 * reader accepts, its text is written as a string instead. */
void oc_json_write_nested(OcJsonWriter *writer, const char *key, const char *json);

/* Writes the "format" and "version" that every file begins with. */
void oc_json_write_header(OcJsonWriter *writer, const char *format, int version);
