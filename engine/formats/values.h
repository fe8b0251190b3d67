/* Reads and writes the small values that several file formats share: texts in several languages,
 * their articles, and cells of the grid. The readers fail as those of json.h do. */
#pragma once

#include "engine/base/text.h"
#include "engine/json/json-extras.h"
#include "engine/map/hex.h"
#include "engine/rules/rule-options.h"

/* A text is a string, or an object from language codes to strings: {"en": …, "it": …}. The limit
 * of `max_length` characters applies to each language. */
gboolean oc_json_read_text(OcJson value, guint max_length, OcText *result, GError **error);
void oc_json_write_text(OcJsonWriter *writer, const char *key, const OcText *text);

/* A name's articles are an object from language codes to short strings: {"it": "la"}. The reader
 * leaves the name unchanged if the value is anything else. The writer writes nothing if the name
 * has no article. */
void oc_json_read_articles(OcJson value, OcText *name);
void oc_json_write_articles(OcJsonWriter *writer, const char *key, const OcText *name);

/* A cell is a list of its two coordinates: [q, r]. */
gboolean oc_json_read_cell(OcJson value, OcCell *cell, GError **error);
void oc_json_write_cell(OcJsonWriter *writer, const char *key, OcCell cell);

/* Writes an array of OcCell as a list. */
void oc_json_write_cells(OcJsonWriter *writer, const char *key, const GArray *cells);

/* Reads the value of a rule option, which is a string, a number or a boolean, into `setup`. */
gboolean oc_json_read_rule(OcJson value, const OcRuleOption *option, OcSetup *setup,
                           GError **error);

/* Writes the value of a rule option as a boolean or a number if its text is one, and otherwise as a
 * string. */
void oc_json_write_option(OcJsonWriter *writer, const char *key, const char *value);
