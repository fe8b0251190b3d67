#include "engine/base/text.h"

#include "engine/base/i18n.h"

void oc_text_set(OcText *text, const char *en, const char *it)
{
    OcText old = *text; /* the arguments may point into it */

    *text = (OcText){g_strdup(en), g_strdup(it)};
    oc_text_clear(&old);
}

void oc_text_clear(OcText *text)
{
    g_clear_pointer(&text->en, g_free);
    g_clear_pointer(&text->it, g_free);
}

OcText oc_text_copy(const OcText *text)
{
    return (OcText){g_strdup(text->en), g_strdup(text->it)};
}

/* A missing text is an empty one. */
static gboolean same(const char *a, const char *b)
{
    return g_str_equal(a ? a : "", b ? b : "");
}

gboolean oc_text_equal(const OcText *a, const OcText *b)
{
    return same(a->en, b->en) && same(a->it, b->it);
}

const char *oc_text_get(const OcText *text)
{
    const gboolean italian = g_str_equal(oc_i18n_language(), "it");
    const char *first = italian ? text->it : text->en;
    const char *second = italian ? text->en : text->it;

    if (first && *first)
        return first;
    return second ? second : "";
}
