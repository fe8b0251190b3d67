/* A text of the map as two fields: one in the user's language, and an optional one in the other.
 * While the second is empty, the first serves for both languages. */
#pragma once

#include "engine/base/text.h"

#include <adwaita.h>

/* Neither is ever NULL. */
void oc_bilingual_split(const OcText *text, const char **own, const char **other);
void oc_bilingual_join(OcText *text, const char *own, const char *other);

/* The translated title of the second field. */
const char *oc_bilingual_description_title(void);

/* The same for a name in two rows. Preparing them titles the second, and limits both. */
void oc_name_rows_prepare(AdwEntryRow *own, AdwEntryRow *other);
void oc_name_rows_show(AdwEntryRow *own, AdwEntryRow *other, const OcText *name);
void oc_name_rows_read(AdwEntryRow *own, AdwEntryRow *other, OcText *name);

/* Limits a row to what a file takes for a name. */
void oc_name_row_limit(AdwEntryRow *row);
