#include <string.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/json/json-private.h"

#define EXCERPT_LENGTH 40
#define MAX_KEYWORD_BYTES 256

static const OcJsonNode *node_of(OcJson value)
{
    return oc_json_node(value.document, value.node);
}

static OcJson missing_from(OcJson container, const char *key)
{
    if (container.missing == NULL)
        container.missing = key;
    container.repeated = FALSE;
    return container;
}

OcJson oc_json_root(const OcJsonDocument *document)
{
    return (OcJson){document, 0, document->nodes->len, NULL};
}

OcJsonType oc_json_type(OcJson value)
{
    if (value.repeated)
        return OC_JSON_REPEATED;
    return oc_json_exists(value) ? node_of(value)->type : OC_JSON_MISSING;
}

static gboolean is_container(OcJson value)
{
    return oc_json_type(value) == OC_JSON_ARRAY || oc_json_type(value) == OC_JSON_OBJECT;
}

guint oc_json_length(OcJson container)
{
    return is_container(container) ? node_of(container)->value : 0;
}

OcJson oc_json_first(OcJson container)
{
    if (oc_json_length(container) == 0)
        return missing_from(container, "");
    return (OcJson){container.document, container.node + 1, node_of(container)->after, NULL};
}

OcJson oc_json_next(OcJson item)
{
    if (!oc_json_exists(item) || node_of(item)->after == item.end)
        return missing_from(item, "");
    item.node = node_of(item)->after;
    return item;
}

const char *oc_json_key(OcJson member)
{
    if (!oc_json_exists(member) || node_of(member)->key == 0)
        return NULL;
    return member.document->strings + node_of(member)->key;
}

const char *oc_json_literal(OcJson value)
{
    if (!oc_json_exists(value) || value.repeated || is_container(value))
        return NULL;
    return value.document->strings + node_of(value)->value;
}

static const char *skip_spaces(const char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

char *oc_json_trim(const char *text)
{
    const char *start = skip_spaces(text);
    const char *end = start + strlen(start);

    while (end > start && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(start, (gsize)(end - start));
}

/* An accented letter may be one character, or a letter and a combining accent. */
static gboolean spells_with_accents(const char *text, const char *keyword)
{
    g_autofree char *composed_text = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    g_autofree char *composed_keyword = g_utf8_normalize(keyword, -1, G_NORMALIZE_NFC);

    return strcmp(composed_text, composed_keyword) == 0;
}

gboolean oc_json_spells(const char *text, const char *keyword)
{
    gsize length;

    /* Most keys differ in their first letter, which is quick to check. */
    if (g_ascii_isalnum(*text) && g_ascii_isalnum(*keyword) && (*text | ' ') != (*keyword | ' '))
        return FALSE;
    if (strnlen(text, MAX_KEYWORD_BYTES) == MAX_KEYWORD_BYTES)
        return FALSE;
    if (!g_str_is_ascii(keyword) && spells_with_accents(text, keyword))
        return TRUE;
    text = skip_spaces(text);
    length = strlen(keyword);
    return g_ascii_strncasecmp(text, keyword, length) == 0 && *skip_spaces(text + length) == '\0';
}

gboolean oc_json_is_keyword(OcJson value, const char *keyword)
{
    return oc_json_type(value) == OC_JSON_STRING && oc_json_spells(oc_json_literal(value), keyword);
}

OcJson oc_json_get(OcJson object, const char *key)
{
    OcJson found = missing_from(object, key);

    if (oc_json_type(object) != OC_JSON_OBJECT)
        return found;
    OC_JSON_FOREACH (member, object) {
        if (oc_json_spells(object.document->strings + node_of(member)->key, key)) {
            const gboolean repeated = oc_json_exists(found);

            found = member;
            found.repeated = repeated;
        }
    }
    return found;
}

OcJson oc_json_get_by_id(OcJson object, const char *id)
{
    OC_JSON_FOREACH (member, object)
        if (g_strcmp0(oc_json_key(member), id) == 0)
            return member;
    return oc_json_get(object, id);
}

char *oc_json_excerpt(const char *text)
{
    GString *excerpt = g_string_new(NULL);

    for (guint i = 0; *text != '\0' && i < EXCERPT_LENGTH; i++, text = g_utf8_next_char(text)) {
        const gunichar c = g_utf8_get_char(text);

        g_string_append_unichar(excerpt, g_unichar_iscntrl(c) ? 0xfffd : c);
    }
    if (*text != '\0')
        g_string_append(excerpt, "…");
    return g_string_free(excerpt, FALSE);
}

/* Returns the path from the root to a value, such as "tiles[2].colour". */
static char *describe_place(OcJson value)
{
    GString *place = g_string_new(NULL);
    OcJson at = oc_json_root(value.document);

    while (at.node != value.node) {
        guint index = 0;

        for (at = oc_json_first(at); node_of(at)->after <= value.node; at = oc_json_next(at))
            index++;
        if (oc_json_key(at) != NULL) {
            g_autofree char *key = oc_json_excerpt(oc_json_key(at));

            g_string_append_printf(place, "%s%s", place->len > 0 ? "." : "", key);
        } else {
            g_string_append_printf(place, "[%u]", index);
        }
    }
    return g_string_free(place, FALSE);
}

gboolean oc_json_fail(OcJson value, GError **error, int code, const char *format, ...)
{
    g_autofree char *place = NULL;
    g_autofree char *cause = NULL;
    va_list arguments;

    if (error == NULL)
        return FALSE;
    place = describe_place(value);
    va_start(arguments, format);
    cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (*place == '\0')
        g_set_error(error, OC_ERROR, code, _("Line %u: %s"), node_of(value)->line, cause);
    else
        g_set_error(error, OC_ERROR, code, _("Line %u, field %s: %s"), node_of(value)->line, place,
                    cause);
    return FALSE;
}

char *oc_json_describe(OcJson value)
{
    g_autofree char *excerpt = NULL;

    if (is_container(value))
        return g_strdup(oc_json_type(value) == OC_JSON_ARRAY ? "[…]" : "{…}");
    excerpt = oc_json_excerpt(oc_json_literal(value));
    if (oc_json_type(value) == OC_JSON_STRING)
        return g_strdup_printf("\"%s\"", excerpt);
    return g_steal_pointer(&excerpt);
}

gboolean oc_json_fail_wrong(OcJson value, GError **error, int code, const char *requirement)
{
    g_autofree char *found = NULL;

    if (!oc_json_exists(value))
        return oc_json_fail(value, error, OC_ERROR_INVALID, _("the field “%s” is missing."),
                            value.missing);
    if (value.repeated)
        return oc_json_fail(value, error, OC_ERROR_INVALID, _("the key “%s” is repeated."),
                            oc_json_key(value));
    found = oc_json_describe(value);
    /* Translators: a sentence such as "it must be a list.", then the value in the file. */
    return oc_json_fail(value, error, code, _("%s Found: %s"), requirement, found);
}

static gboolean expect(OcJson value, OcJsonType type, const char *requirement, GError **error)
{
    return oc_json_type(value) == type ||
           oc_json_fail_wrong(value, error, OC_ERROR_INVALID, _(requirement));
}

gboolean oc_json_read_object(OcJson value, GError **error)
{
    return expect(value, OC_JSON_OBJECT, N_("it must be an object, in braces."), error);
}

gboolean oc_json_read_array(OcJson value, guint max_items, GError **error)
{
    if (!expect(value, OC_JSON_ARRAY, N_("it must be a list, in square brackets."), error))
        return FALSE;
    return oc_json_length(value) <= max_items ||
           oc_json_fail(value, error, OC_ERROR_LIMIT,
                        _("the list has %u items, and the limit is %u."), oc_json_length(value),
                        max_items);
}

gboolean oc_json_read_boolean(OcJson value, gboolean *result, GError **error)
{
    const char *literal = oc_json_literal(value);

    if (literal == NULL || (!oc_json_spells(literal, "true") && !oc_json_spells(literal, "false")))
        return oc_json_fail_wrong(value, error, OC_ERROR_INVALID, _("it must be true or false."));
    *result = oc_json_spells(literal, "true");
    return TRUE;
}

typedef enum {
    WHOLE,
    TOO_LARGE,
    NOT_WHOLE,
} Wholeness;

static gboolean read_sign(const char **text)
{
    const gboolean negative = **text == '-';

    if (negative || **text == '+')
        (*text)++;
    return negative;
}

/* Reads a whole number from its digits, so that nothing is rounded. 3.0 and 30e-1 are 3,
 * and 3.00000000000000001 is not whole. */
static Wholeness read_whole(OcJson value, gboolean *negative, guint64 *magnitude)
{
    static const char decimal[] = "0123456789";
    const char *at = oc_json_literal(value);
    const char *digits, *end;
    gint64 places; /* How many digits stand before the decimal point. */

    if (at == NULL)
        return NOT_WHOLE;
    at = skip_spaces(at);
    *negative = read_sign(&at);
    digits = at;
    places = (gint64)strspn(at, decimal);
    if (places == 0)
        return NOT_WHOLE;
    at += places;
    if (*at == '.')
        at += 1 + strspn(at + 1, decimal);
    end = at;
    if (*at == 'e' || *at == 'E') {
        gint64 exponent = 0;
        gboolean down;

        at++;
        down = read_sign(&at);
        if (!g_ascii_isdigit(*at))
            return NOT_WHOLE;
        for (; g_ascii_isdigit(*at); at++)
            exponent = MIN(exponent * 10 + (*at - '0'), G_MAXINT32);
        places += down ? -exponent : exponent;
    }
    if (*skip_spaces(at) != '\0')
        return NOT_WHOLE;

    *magnitude = 0;
    for (at = digits; at < end || (places > 0 && *magnitude > 0);) {
        const char digit = at < end ? *at++ : '0';

        if (digit == '.')
            continue;
        if (places-- <= 0) {
            if (digit != '0')
                return NOT_WHOLE;
        } else if (!g_uint64_checked_mul(magnitude, *magnitude, 10) ||
                   !g_uint64_checked_add(magnitude, *magnitude, (guint64)(digit - '0'))) {
            return TOO_LARGE;
        }
    }
    return WHOLE;
}

static gboolean fail_number(OcJson value, Wholeness wholeness, gint64 min, guint64 max,
                            GError **error)
{
    g_autofree char *low = g_strdup_printf("%" G_GINT64_FORMAT, min);
    g_autofree char *high = g_strdup_printf("%" G_GUINT64_FORMAT, max);
    g_autofree char *requirement =
        g_strdup_printf(_("it must be a whole number within the limits of %s and %s."), low, high);

    return oc_json_fail_wrong(
        value, error, wholeness == NOT_WHOLE ? OC_ERROR_INVALID : OC_ERROR_LIMIT, requirement);
}

gboolean oc_json_read_int(OcJson value, int min, int max, int *result, GError **error)
{
    gboolean negative = FALSE;
    guint64 magnitude = 0;
    const Wholeness wholeness = read_whole(value, &negative, &magnitude);
    const gint64 number = (negative ? -1 : 1) * (gint64)MIN(magnitude, G_MAXUINT32);

    if (wholeness != WHOLE || number < min || number > max)
        return fail_number(value, wholeness, min, (guint64)max, error);
    *result = (int)number;
    return TRUE;
}

gboolean oc_json_read_uint64(OcJson value, guint64 *result, GError **error)
{
    gboolean negative = FALSE;
    const Wholeness wholeness = read_whole(value, &negative, result);

    return (wholeness == WHOLE && (!negative || *result == 0)) ||
           fail_number(value, wholeness, 0, G_MAXUINT64, error);
}

gboolean oc_json_read_string(OcJson value, guint max_length, const char **result, GError **error)
{
    if (!expect(value, OC_JSON_STRING, N_("it must be text, in double quotes."), error))
        return FALSE;
    *result = oc_json_literal(value);
    return g_utf8_strlen(*result, -1) <= (glong)max_length ||
           oc_json_fail(value, error, OC_ERROR_LIMIT,
                        _("the text is longer than the limit of %u characters."), max_length);
}

gboolean oc_json_read_keyword(OcJson value, const char *const *keywords, int *result,
                              GError **error)
{
    g_autofree char *choices = NULL;
    g_autofree char *requirement = NULL;

    for (int i = 0; keywords[i] != NULL; i++) {
        if (oc_json_is_keyword(value, keywords[i])) {
            *result = i;
            return TRUE;
        }
    }
    choices = g_strjoinv("\", \"", (char **)keywords);
    requirement = g_strdup_printf(
        keywords[1] == NULL ? _("it must be \"%s\".") : _("it must be one of \"%s\"."), choices);
    return oc_json_fail_wrong(value, error, OC_ERROR_INVALID, requirement);
}

gboolean oc_json_read_double(OcJson value, double min, double max, double *result, GError **error)
{
    const char *literal = oc_json_literal(value);
    g_autofree char *text = oc_json_trim(literal != NULL ? literal : "");
    char *end = NULL;

    *result = g_ascii_strtod(text, &end);
    if (end != text && *end == '\0' && *result >= min && *result <= max)
        return TRUE;

    g_autofree char *requirement =
        g_strdup_printf(_("it must be a number from %g to %g."), min, max);
    return oc_json_fail_wrong(value, error, OC_ERROR_INVALID, requirement);
}

int oc_json_read_header(OcJson object, const char *format, int newest, GError **error)
{
    const char *const formats[] = {format, NULL};
    const OcJson field = oc_json_get(object, "version");
    int index = 0;
    int version = 0;

    if (!oc_json_read_object(object, error) ||
        !oc_json_read_keyword(oc_json_get(object, "format"), formats, &index, error) ||
        !oc_json_read_int(field, 1, G_MAXINT, &version, error))
        return 0;
    if (version <= newest)
        return version;
    oc_json_fail(field, error, OC_ERROR_VERSION,
                 _("the file comes from a newer Oceano. Its format is version %d, and this "
                   "program reads up to version %d."),
                 version, newest);
    return 0;
}
