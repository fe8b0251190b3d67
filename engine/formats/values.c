#include "engine/formats/values.h"

#include <string.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"

#define MAX_ARTICLE_LENGTH 20

/* Accepts two or three small letters, and after them an optional region or script: "de", "scn",
 * "pt_BR" or "zh-Hant". */
static gboolean is_language_code(const char *key)
{
    const gsize letters = strspn(key, G_CSET_a_2_z);
    const char *rest = key + letters;

    return (letters == 2 || letters == 3) && !g_ascii_isalnum(*rest) &&
           rest[strspn(rest, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_@")] == '\0';
}

/* Returns the string that a member has for a language, or NULL if it is any other member. */
static const char *read_translation(OcJson member, guint max_length)
{
    const char *text = NULL;

    return is_language_code(oc_json_key(member)) &&
                   oc_json_read_string(member, max_length, &text, NULL)
               ? text
               : NULL;
}

/* The first release read these two languages strictly, and accepted any other member whatever. */
static const OcJsonKeys first_languages = {{"en", "it"}};

static void read_other_languages(OcJson object, guint max_length, OcText *result)
{
    OC_JSON_FOREACH (member, object) {
        const char *text = read_translation(member, max_length);

        if (oc_json_keys_contain(&first_languages, oc_json_key(member)))
            continue;
        if (text != NULL)
            oc_text_set_in(result, oc_json_key(member), text);
        else
            oc_json_keep_member(member, &result->extras);
    }
}

gboolean oc_json_read_text(OcJson value, guint max_length, OcText *result, GError **error)
{
    const gboolean is_object = oc_json_type(value) == OC_JSON_OBJECT;
    const OcJson en = is_object ? oc_json_get(value, "en") : value;
    const OcJson it = oc_json_get(value, "it");
    const char *english = NULL;
    const char *italian = NULL;

    if ((oc_json_exists(en) || !oc_json_exists(it)) &&
        !oc_json_read_string(en, max_length, &english, error))
        return FALSE;
    if (oc_json_exists(it) && !oc_json_read_string(it, max_length, &italian, error))
        return FALSE;
    oc_text_clear(result);
    oc_text_set(result, english, italian);
    if (is_object)
        read_other_languages(value, max_length, result);
    return TRUE;
}

static void write_strings(OcJsonWriter *writer, const OcDict *strings)
{
    for (guint i = 0; i < oc_dict_size(strings); i++)
        oc_json_write_string(writer, oc_dict_key(strings, i), oc_dict_value(strings, i));
}

void oc_json_write_text(OcJsonWriter *writer, const char *key, const OcText *text)
{
    const char *english = text->en != NULL ? text->en : "";

    if (text->translations == NULL && text->extras == NULL) {
        oc_json_write_string(writer, key, english);
        return;
    }
    oc_json_begin_object(writer, key, OC_JSON_INLINE);
    if (text->en != NULL || oc_text_in(text, "it") == NULL)
        oc_json_write_string(writer, "en", english);
    write_strings(writer, text->translations);
    oc_json_write_extras(writer, text->extras, first_languages);
    oc_json_end(writer);
}

void oc_json_read_articles(OcJson value, OcText *name)
{
    if (oc_json_type(value) != OC_JSON_OBJECT)
        return;
    OC_JSON_FOREACH (member, value)
        if (read_translation(member, MAX_ARTICLE_LENGTH) == NULL)
            return;
    OC_JSON_FOREACH (member, value) {
        g_autofree char *trimmed = oc_json_trim(oc_json_literal(member));
        g_autoptr(GString) article = g_string_ascii_down(g_string_new(trimmed));

        g_string_replace(article, "'", "’", 0);
        oc_text_set_article(name, oc_json_key(member), article->str);
    }
}

void oc_json_write_articles(OcJsonWriter *writer, const char *key, const OcText *name)
{
    if (name->articles == NULL)
        return;
    oc_json_begin_object(writer, key, OC_JSON_INLINE);
    write_strings(writer, name->articles);
    oc_json_end(writer);
}

gboolean oc_json_read_cell(OcJson value, OcCell *cell, GError **error)
{
    const OcJson first = oc_json_first(value);
    int q = 0;
    int r = 0;

    if (oc_json_type(value) != OC_JSON_ARRAY || oc_json_length(value) != 2)
        return oc_json_fail_wrong(value, error, OC_ERROR_INVALID,
                                  _("it must be a cell of two numbers, [q, r]."));
    if (!oc_json_read_int(first, -OC_MAX_COORDINATE, OC_MAX_COORDINATE, &q, error) ||
        !oc_json_read_int(oc_json_next(first), -OC_MAX_COORDINATE, OC_MAX_COORDINATE, &r, error))
        return FALSE;
    *cell = oc_cell(q, r);
    return TRUE;
}

void oc_json_write_cell(OcJsonWriter *writer, const char *key, OcCell cell)
{
    oc_json_begin_array(writer, key, OC_JSON_INLINE);
    oc_json_write_int(writer, NULL, cell.q);
    oc_json_write_int(writer, NULL, cell.r);
    oc_json_end(writer);
}

void oc_json_write_cells(OcJsonWriter *writer, const char *key, const GArray *cells)
{
    oc_json_begin_array(writer, key, OC_JSON_INLINE);
    for (guint i = 0; i < cells->len; i++)
        oc_json_write_cell(writer, NULL, g_array_index(cells, OcCell, i));
    oc_json_end(writer);
}

gboolean oc_json_read_rule(OcJson value, const OcRuleOption *option, OcSetup *setup, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = NULL;
    int number = 0;

    if (oc_json_read_int(value, 0, G_MAXINT, &number, NULL))
        text = g_strdup_printf("%d", number);
    else if (oc_json_literal(value) != NULL && oc_json_type(value) != OC_JSON_NULL)
        text = oc_json_excerpt(oc_json_literal(value));
    else
        return oc_json_fail_wrong(value, error, OC_ERROR_INVALID,
                                  _("it must be a keyword or a number."));
    return oc_rule_parse(option, text, setup, &cause) ||
           oc_json_fail(value, error, OC_ERROR_INVALID, "%s", cause->message);
}

void oc_json_write_option(OcJsonWriter *writer, const char *key, const char *value)
{
    gint64 number = 0;

    if (g_str_equal(value, "true") || g_str_equal(value, "false"))
        oc_json_write_literal(writer, key, value);
    else if (g_ascii_string_to_signed(value, 10, 0, G_MAXINT, &number, NULL))
        oc_json_write_int(writer, key, number);
    else
        oc_json_write_string(writer, key, value);
}
