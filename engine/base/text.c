#include "engine/base/text.h"

#include "engine/base/i18n.h"

void oc_text_clear(OcText *text)
{
    g_clear_pointer(&text->en, g_free);
    g_clear_pointer(&text->translations, oc_dict_free);
    g_clear_pointer(&text->articles, oc_dict_free);
    g_clear_pointer(&text->extras, oc_dict_free);
}

OcText oc_text_copy(const OcText *text)
{
    return (OcText){
        .en = g_strdup(text->en),
        .translations = oc_dict_copy(text->translations),
        .articles = oc_dict_copy(text->articles),
        .extras = oc_dict_copy(text->extras),
    };
}

void oc_text_assign(OcText *to, const OcText *from)
{
    const OcText copy = oc_text_copy(from);

    oc_text_clear(to);
    *to = copy;
}

static const char *or_empty(const char *text)
{
    return text != NULL ? text : "";
}

gboolean oc_text_equal(const OcText *a, const OcText *b)
{
    return g_str_equal(or_empty(a->en), or_empty(b->en)) &&
           oc_dict_equal(a->translations, b->translations) &&
           oc_dict_equal(a->articles, b->articles) && oc_dict_equal(a->extras, b->extras);
}

const char *oc_text_in(const OcText *text, const char *language)
{
    return g_str_equal(language, "en") ? text->en : oc_dict_get(text->translations, language);
}

const char *oc_text_get(const OcText *text)
{
    const char *shown = or_empty(oc_text_in(text, oc_i18n_language()));

    if (*shown == '\0')
        shown = or_empty(text->en);
    for (guint i = 0; *shown == '\0' && i < oc_dict_size(text->translations); i++)
        shown = oc_dict_value(text->translations, i);
    return shown;
}

void oc_text_set_in(OcText *text, const char *language, const char *value)
{
    if (g_str_equal(language, "en")) {
        g_autofree char *old = text->en; /* `value` may point into it. */

        text->en = g_strdup(value);
    } else {
        oc_dict_set(&text->translations, language, value);
    }
}

void oc_text_set(OcText *text, const char *en, const char *it)
{
    g_autofree char *italian = g_strdup(it); /* It may point into the English text. */

    oc_text_set_in(text, "en", en);
    oc_text_set_in(text, "it", italian);
}

guint oc_text_max_length(const OcText *text)
{
    glong longest = g_utf8_strlen(or_empty(text->en), -1);

    for (guint i = 0; i < oc_dict_size(text->translations); i++)
        longest = MAX(longest, g_utf8_strlen(oc_dict_value(text->translations, i), -1));
    return (guint)longest;
}

const char *oc_text_article(const OcText *text, const char *language)
{
    return oc_dict_get(text->articles, language);
}

void oc_text_set_article(OcText *text, const char *language, const char *article)
{
    oc_dict_set(&text->articles, language, *or_empty(article) != '\0' ? article : NULL);
}

const char *const *oc_text_articles(const char *language)
{
    static const char *const english[] = {"the", NULL};
    static const char *const italian[] = {"il", "lo", "la", "l’", "i", "gli", "le", NULL};
    static const char *const none[] = {NULL};

    if (g_str_equal(language, "en"))
        return english;
    return g_str_equal(language, "it") ? italian : none;
}
