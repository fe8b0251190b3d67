/* A name or description from a file, in one language or in two. It is always plain text. */
#pragma once

#include <glib.h>

/* A text given as one string has only `en`. Both may be NULL. */
typedef struct {
    char *en;
    char *it;
} OcText;

void oc_text_set(OcText *text, const char *en, const char *it);
void oc_text_clear(OcText *text);
OcText oc_text_copy(const OcText *text);
gboolean oc_text_equal(const OcText *a, const OcText *b);

/* The text in the current language, or else in the other one, or else "". */
const char *oc_text_get(const OcText *text);
