/* The fields in which a name is typed: one row for the interface's language, and an optional one
 * for the other of English and Italian. While the second row is empty, the first serves for both.
 * Any further language that the name has is not shown and is left as it is. */
#pragma once

#include "engine/base/text.h"

#include <adwaita.h>

typedef struct {
    AdwEntryRow *own, *other;
    /* These are NULL unless oc_name_fields_add_articles() ran. */
    GtkDropDown *own_article, *other_article;
} OcNameFields;

/* Gives the two rows their titles and their length limit. */
void oc_name_fields_init(OcNameFields *fields, AdwEntryRow *own, AdwEntryRow *other);

/* Puts a choice of definite article before each name. Choosing one emits its row's "changed". */
void oc_name_fields_add_articles(OcNameFields *fields);

void oc_name_fields_show(const OcNameFields *fields, const OcText *name);

/* Updates `name` from the fields. */
void oc_name_fields_read(const OcNameFields *fields, OcText *name);

/* Limits a row to the length that a file allows for a name. */
void oc_name_row_limit(AdwEntryRow *row);

/* These do for any text what the two rows do for a name. The strings are never NULL. */
void oc_bilingual_split(const OcText *text, const char **own, const char **other);
void oc_bilingual_join(OcText *text, const char *own, const char *other);

/* Returns the translated title of the second field of a description. */
const char *oc_bilingual_description_title(void);
