/* The words and figures that the record's window and the result card share. All are translated. */
#pragma once

#include "engine/storage/record-stats.h"

/* Returns the name to show for a person, who may have none or may have been forgotten. */
const char *oc_person_title(const OcRecord *record, guint number);

/* Returns a rating as a whole number, such as "1032". */
char *oc_format_rating(double rating);

/* Returns the change in the rating that a match made, with its sign, such as "+32". */
char *oc_format_rating_change(const OcHistoryEntry *entry);

/* Returns a sentence that says why a match does not count towards the rating. */
const char *oc_explain_unrated(const OcRecordMatch *match);
