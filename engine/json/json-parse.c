/* Parses JSON text into the array of nodes that json-private.h describes. */
#include <string.h>

#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/base/rng.h"
#include "engine/json/json-private.h"

#define UTF8_MARK "\xef\xbb\xbf"

typedef struct {
    const char *at, *end;
    guint32 line;
    OcJsonDocument *document;
    char *out; /* Where the next string goes in the document's strings. */
    guint64 salt;
    GError **error;
} Parser;

static gboolean fail_with(Parser *parser, int code, const char *cause)
{
    g_set_error(parser->error, OC_ERROR, code, _("Line %u: %s"), parser->line, cause);
    return FALSE;
}

static gboolean fail(Parser *parser, const char *cause)
{
    if (parser->at == parser->end)
        cause = _("the file is cut off before its end.");
    return fail_with(parser, OC_ERROR_INVALID, cause);
}

/* Returns the next character, or NUL at the end. The text itself holds no NUL. */
static char peek(const Parser *parser)
{
    return parser->at < parser->end ? *parser->at : '\0';
}

static gboolean accept(Parser *parser, char expected)
{
    if (peek(parser) != expected)
        return FALSE;
    parser->at++;
    return TRUE;
}

static void advance_counting_lines(Parser *parser)
{
    const char c = *parser->at++;

    if (c == '\n' || (c == '\r' && peek(parser) != '\n'))
        parser->line++;
}

static void skip_space(Parser *parser)
{
    for (char c = peek(parser); c == ' ' || c == '\n' || c == '\r' || c == '\t'; c = peek(parser))
        advance_counting_lines(parser);
}

static gboolean fail_unexpected(Parser *parser)
{
    g_autofree char *character = NULL;
    g_autofree char *shown = NULL;
    g_autofree char *cause = NULL;

    if (parser->at == parser->end)
        return fail(parser, NULL);
    if (peek(parser) == '/' || peek(parser) == '#')
        return fail(parser, _("JSON allows no comments."));
    character = g_strndup(parser->at, (gsize)(g_utf8_next_char(parser->at) - parser->at));
    shown = oc_json_excerpt(character);
    cause = g_strdup_printf(_("“%s” (U+%04X) is not valid JSON here."), shown,
                            g_utf8_get_char(parser->at));
    return fail(parser, cause);
}

static gboolean parse_code_unit(Parser *parser, gunichar *unit)
{
    *unit = 0;
    for (guint i = 0; i < 4; i++) {
        if (!g_ascii_isxdigit(peek(parser)))
            return FALSE;
        *unit = *unit * 16 + (gunichar)g_ascii_xdigit_value(*parser->at++);
    }
    return TRUE;
}

static gboolean parse_escape(Parser *parser)
{
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    gunichar c, low;

    for (guint i = 0; letters[i] != '\0'; i++) {
        if (accept(parser, letters[i])) {
            *parser->out++ = meanings[i];
            return TRUE;
        }
    }
    if (!accept(parser, 'u') || !parse_code_unit(parser, &c))
        return FALSE;
    if (c >= 0xd800 && c < 0xdc00) {
        if (!accept(parser, '\\') || !accept(parser, 'u') || !parse_code_unit(parser, &low) ||
            low < 0xdc00 || low > 0xdfff)
            return FALSE;
        c = 0x10000 + ((c - 0xd800) << 10) + (low - 0xdc00);
    }
    if (c == 0 || !g_unichar_validate(c))
        return FALSE;
    parser->out += g_unichar_to_utf8(c, parser->out);
    return TRUE;
}

static guint32 next_offset(const Parser *parser)
{
    return (guint32)(parser->out - parser->document->strings);
}

static gboolean parse_string(Parser *parser)
{
    if (!accept(parser, '"'))
        return fail_unexpected(parser);
    while (!accept(parser, '"')) {
        if ((guchar)peek(parser) < ' ')
            return fail(parser,
                        _("a string lacks its closing quote or holds a control character."));
        if (!accept(parser, '\\'))
            *parser->out++ = *parser->at++;
        else if (!parse_escape(parser))
            return fail(parser, _("a backslash escape stands for no valid character."));
    }
    *parser->out++ = '\0';
    return TRUE;
}

static gboolean skip_digits(Parser *parser)
{
    const char *start = parser->at;

    while (g_ascii_isdigit(peek(parser)))
        parser->at++;
    return parser->at > start;
}

static gboolean skip_number(Parser *parser)
{
    accept(parser, '-');
    if (!accept(parser, '0') && !skip_digits(parser))
        return FALSE;
    if (accept(parser, '.') && !skip_digits(parser))
        return FALSE;
    if (!accept(parser, 'e') && !accept(parser, 'E'))
        return TRUE;
    if (!accept(parser, '+'))
        accept(parser, '-');
    return skip_digits(parser);
}

static gboolean skip_word(Parser *parser, const char *word)
{
    while (*word != '\0' && accept(parser, *word))
        word++;
    return *word == '\0';
}

/* Parses a number, true, false or null. */
static gboolean parse_literal(Parser *parser, OcJsonType *type)
{
    const char *start = parser->at;
    const char first = peek(parser);
    gboolean valid;

    if (first == 't' || first == 'f') {
        *type = OC_JSON_BOOLEAN;
        valid = skip_word(parser, first == 't' ? "true" : "false");
    } else if (first == 'n') {
        *type = OC_JSON_NULL;
        valid = skip_word(parser, "null");
    } else {
        *type = OC_JSON_NUMBER;
        valid = skip_number(parser);
    }
    if (!valid)
        return fail_unexpected(parser);
    while (start < parser->at)
        *parser->out++ = *start++;
    *parser->out++ = '\0';
    return TRUE;
}

/* The hash has a new salt for each document, so that no choice of keys can make them all collide.
 */
static guint64 hash_key(const Parser *parser, const char *key)
{
    OcRng mix = {parser->salt};

    for (; *key != '\0'; key++)
        mix.state = oc_rng_next(&mix) ^ (guchar)*key;
    return oc_rng_next(&mix);
}

static gboolean check_keys_differ(Parser *parser, guint32 object)
{
    const OcJsonDocument *document = parser->document;
    const gsize n_slots = 2 * (gsize)oc_json_node(document, object)->value;
    g_autofree guint32 *slots = g_new0(guint32, n_slots);

    for (guint32 i = object + 1; i < document->nodes->len; i = oc_json_node(document, i)->after) {
        const OcJsonNode *member = oc_json_node(document, i);
        const char *key = document->strings + member->key;
        gsize slot = hash_key(parser, key) % n_slots;

        while (slots[slot] != 0 && strcmp(document->strings + slots[slot], key) != 0)
            slot = (slot + 1) % n_slots;
        if (slots[slot] != 0) {
            g_autofree char *shown = oc_json_excerpt(key);
            g_autofree char *cause = g_strdup_printf(_("the key “%s” is repeated."), shown);

            parser->line = member->line;
            return fail_with(parser, OC_ERROR_INVALID, cause);
        }
        slots[slot] = member->key;
    }
    return TRUE;
}

static gboolean parse_value(Parser *parser, guint32 key, guint depth);

static gboolean parse_item(Parser *parser, gboolean has_key, guint depth)
{
    const guint32 key = has_key ? next_offset(parser) : 0;

    if (has_key) {
        if (!parse_string(parser))
            return FALSE;
        skip_space(parser);
        if (!accept(parser, ':'))
            return fail(parser, _("a colon is missing after a key."));
        skip_space(parser);
    }
    return parse_value(parser, key, depth);
}

static gboolean parse_container(Parser *parser, guint32 index, guint depth)
{
    const gboolean is_object = *parser->at++ == '{';
    const char closer = is_object ? '}' : ']';
    guint32 length = 0;

    if (depth > OC_JSON_MAX_DEPTH) {
        g_autofree char *cause = g_strdup_printf(
            _("brackets are nested deeper than the limit of %u."), OC_JSON_MAX_DEPTH);
        return fail_with(parser, OC_ERROR_LIMIT, cause);
    }
    for (skip_space(parser); !accept(parser, closer); skip_space(parser), length++) {
        const guint32 line = parser->line;

        if (length > 0 && !accept(parser, ','))
            return peek(parser) == '/'
                       ? fail_unexpected(parser)
                       : fail(parser, _("a comma or a closing bracket is missing."));
        skip_space(parser);
        if (peek(parser) == closer) {
            parser->line = line;
            return fail(parser, _("there is a trailing comma before a closing bracket."));
        }
        if (!parse_item(parser, is_object, depth))
            return FALSE;
    }
    oc_json_node(parser->document, index)->type = is_object ? OC_JSON_OBJECT : OC_JSON_ARRAY;
    oc_json_node(parser->document, index)->value = length;
    return !is_object || length < 2 || check_keys_differ(parser, index);
}

static gboolean parse_value(Parser *parser, guint32 key, guint depth)
{
    GArray *nodes = parser->document->nodes;
    const guint32 index = nodes->len;
    const OcJsonNode node = {OC_JSON_STRING, parser->line, key, next_offset(parser)};
    gboolean parsed;

    g_array_append_val(nodes, node);
    if (peek(parser) == '{' || peek(parser) == '[')
        parsed = parse_container(parser, index, depth + 1);
    else if (peek(parser) == '"')
        parsed = parse_string(parser);
    else
        parsed = parse_literal(parser, &oc_json_node(parser->document, index)->type);
    oc_json_node(parser->document, index)->after = nodes->len;
    return parsed;
}

/* JSON begins with an ASCII character, so a zero byte shows that a text is UTF-16 or UTF-32 even
 * without a byte-order mark. */
static const char *detect_wide_encoding(const char *data, gsize size)
{
    if (size >= 4 && memcmp(data, "\xff\xfe\0\0", 4) == 0)
        return "UTF-32LE";
    if (size >= 4 && memcmp(data, "\0\0\xfe\xff", 4) == 0)
        return "UTF-32BE";
    if (size >= 2 && (memcmp(data, "\xff\xfe", 2) == 0 || (data[0] != 0 && data[1] == 0)))
        return "UTF-16LE";
    if (size >= 2 && (memcmp(data, "\xfe\xff", 2) == 0 || (data[0] == 0 && data[1] != 0)))
        return "UTF-16BE";
    return NULL;
}

static gboolean parse_document(Parser *parser)
{
    const char *invalid;

    if (!g_utf8_validate_len(parser->at, (gsize)(parser->end - parser->at), &invalid)) {
        const gboolean cut =
            g_utf8_get_char_validated(invalid, parser->end - invalid) == (gunichar)-2;

        while (parser->at < invalid)
            advance_counting_lines(parser);
        if (*invalid == '\0')
            return fail(parser, _("there are zero bytes, so this is not UTF-8 text."));
        if (cut)
            parser->at = parser->end;
        return fail(parser, _("there are bytes that are not UTF-8. Save the file as UTF-8."));
    }
    while (parser->end - parser->at >= 3 && memcmp(parser->at, UTF8_MARK, 3) == 0)
        parser->at += 3;
    skip_space(parser);
    if (parser->at == parser->end) {
        g_set_error_literal(parser->error, OC_ERROR, OC_ERROR_INVALID, _("The file is empty."));
        return FALSE;
    }
    if (!parse_value(parser, 0, 0))
        return FALSE;
    skip_space(parser);
    return parser->at == parser->end || fail(parser, _("there is more text after the end."));
}

static OcJsonDocument *parse(const char *data, gsize size, guint megabytes, GError **error)
{
    const char *encoding = detect_wide_encoding(data, size);
    g_autofree char *converted = NULL;
    g_autoptr(OcJsonDocument) document = NULL;
    Parser parser = {.line = 1, .salt = g_random_int(), .error = error};

    if (!oc_file_check_size_up_to(size, megabytes, error))
        return NULL;
    if (encoding != NULL) {
        data = converted = g_convert(data, (gssize)size, "UTF-8", encoding, NULL, &size, NULL);
        if (converted == NULL) {
            g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                        _("The file begins as %s text, but is cut off or holds other bytes."),
                        encoding);
            return NULL;
        }
    }

    document = g_new(OcJsonDocument, 1);
    document->nodes = g_array_new(FALSE, FALSE, sizeof(OcJsonNode));
    /* Each literal's terminator takes the place of the character after it; offset 0 means none. */
    document->strings = g_malloc(size + 2);
    parser.at = size > 0 ? data : "";
    parser.end = parser.at + size;
    parser.document = document;
    parser.out = document->strings + 1;
    return parse_document(&parser) ? g_steal_pointer(&document) : NULL;
}

OcJsonDocument *oc_json_parse(const char *data, gsize size, GError **error)
{
    return parse(data, size, OC_MAX_FILE_MEGABYTES, error);
}

OcJsonDocument *oc_json_parse_up_to(GBytes *bytes, guint megabytes, GError **error)
{
    return parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), megabytes, error);
}

OcJsonDocument *oc_json_parse_bytes(GBytes *bytes, GError **error)
{
    return oc_json_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

void oc_json_document_free(OcJsonDocument *document)
{
    g_array_unref(document->nodes);
    g_free(document->strings);
    g_free(document);
}
