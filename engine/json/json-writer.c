#include "engine/json/json-writer.h"

#include <math.h>
#include <string.h>

#include "engine/json/json.h"

#define LARGEST_EXACT_DOUBLE ((guint64)1 << 53)

typedef struct {
    char closer;
    OcJsonLayout layout;
    gboolean has_items;
} Level;

struct OcJsonWriter {
    GString *text;
    guint depth;
    Level levels[OC_JSON_MAX_DEPTH];
};

OcJsonWriter *oc_json_writer_new(void)
{
    OcJsonWriter *writer = g_new0(OcJsonWriter, 1);

    writer->text = g_string_sized_new(1024);
    return writer;
}

GBytes *oc_json_writer_finish(OcJsonWriter *writer)
{
    GString *text = writer->text;

    g_assert(writer->depth == 0);
    g_free(writer);
    return g_string_free_to_bytes(g_string_append_c(text, '\n'));
}

/* The characters that some readers take for the end of a line are escaped too. */
static void append_quoted(GString *text, const char *value)
{
    g_autofree char *mended =
        g_utf8_validate(value, -1, NULL) ? NULL : g_utf8_make_valid(value, -1);

    g_string_append_c(text, '"');
    for (const char *at = mended != NULL ? mended : value; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = (guchar)*at < 0x80 ? (gunichar)*at : g_utf8_get_char(at);

        if (c == '"' || c == '\\' || c == '\n')
            g_string_append_c(g_string_append_c(text, '\\'), c == '\n' ? 'n' : *at);
        else if (c < ' ' || c == 0x85 || c == 0x2028 || c == 0x2029)
            g_string_append_printf(text, "\\u%04x", c);
        else if (c < 0x80)
            g_string_append_c(text, *at);
        else
            g_string_append_unichar(text, c);
    }
    g_string_append_c(text, '"');
}

static void break_line(OcJsonWriter *writer)
{
    g_string_append_c(writer->text, '\n');
    for (guint i = 0; i < 2 * writer->depth; i++)
        g_string_append_c(writer->text, ' ');
}

/* Writes all that comes before a value, and returns the text to add the value to. */
static GString *begin_item(OcJsonWriter *writer, const char *key)
{
    if (writer->depth > 0) {
        Level *level = &writer->levels[writer->depth - 1];

        if (level->has_items)
            g_string_append(writer->text, level->layout == OC_JSON_LINES ? "," : ", ");
        if (level->layout == OC_JSON_LINES)
            break_line(writer);
        level->has_items = TRUE;
    }
    if (key != NULL) {
        append_quoted(writer->text, key);
        g_string_append(writer->text, ": ");
    }
    return writer->text;
}

static void begin_container(OcJsonWriter *writer, const char *key, const char brackets[2],
                            OcJsonLayout layout)
{
    g_assert(writer->depth < OC_JSON_MAX_DEPTH);
    begin_item(writer, key);
    g_string_append_c(writer->text, brackets[0]);
    if (writer->depth > 0 && writer->levels[writer->depth - 1].layout == OC_JSON_INLINE)
        layout = OC_JSON_INLINE;
    writer->levels[writer->depth++] = (Level){brackets[1], layout, FALSE};
}

void oc_json_begin_object(OcJsonWriter *writer, const char *key, OcJsonLayout layout)
{
    begin_container(writer, key, "{}", layout);
}

void oc_json_begin_array(OcJsonWriter *writer, const char *key, OcJsonLayout layout)
{
    begin_container(writer, key, "[]", layout);
}

void oc_json_end(OcJsonWriter *writer)
{
    const Level *level;

    g_assert(writer->depth > 0);
    level = &writer->levels[--writer->depth];
    if (level->layout == OC_JSON_LINES && level->has_items)
        break_line(writer);
    g_string_append_c(writer->text, level->closer);
}

void oc_json_write_literal(OcJsonWriter *writer, const char *key, const char *literal)
{
    begin_item(writer, key);
    g_string_append(writer->text, literal);
}

static guint measure_depth(const char *json)
{
    guint depth = 0, deepest = 0;
    gboolean in_string = FALSE;

    for (const char *at = json; *at != '\0'; at++) {
        if (*at == '\\')
            at++;
        else if (*at == '"')
            in_string = !in_string;
        else if (!in_string && (*at == '[' || *at == '{'))
            depth++;
        else if (!in_string && (*at == ']' || *at == '}'))
            depth--;
        deepest = MAX(deepest, depth);
    }
    return deepest;
}

void oc_json_write_nested(OcJsonWriter *writer, const char *key, const char *json)
{
    if (writer->depth + measure_depth(json) <= OC_JSON_MAX_DEPTH)
        oc_json_write_literal(writer, key, json);
    else
        oc_json_write_string(writer, key, json);
}

void oc_json_write_string(OcJsonWriter *writer, const char *key, const char *value)
{
    if (value == NULL)
        oc_json_write_literal(writer, key, "null");
    else
        append_quoted(begin_item(writer, key), value);
}

void oc_json_write_int(OcJsonWriter *writer, const char *key, gint64 value)
{
    char digits[24];

    g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, value);
    oc_json_write_literal(writer, key, digits);
}

void oc_json_write_uint64(OcJsonWriter *writer, const char *key, guint64 value)
{
    if (value <= LARGEST_EXACT_DOUBLE)
        oc_json_write_int(writer, key, (gint64)value);
    else
        g_string_append_printf(begin_item(writer, key), "\"%" G_GUINT64_FORMAT "\"", value);
}

void oc_json_write_double(OcJsonWriter *writer, const char *key, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    oc_json_write_literal(writer, key,
                          isfinite(value) ? g_ascii_formatd(digits, sizeof digits, "%.15g", value)
                                          : "null");
}

void oc_json_write_boolean(OcJsonWriter *writer, const char *key, gboolean value)
{
    oc_json_write_literal(writer, key, value ? "true" : "false");
}

void oc_json_write_index(OcJsonWriter *writer, const char *key, int value)
{
    if (value < 0)
        oc_json_write_literal(writer, key, "null");
    else
        oc_json_write_int(writer, key, value);
}

void oc_json_write_header(OcJsonWriter *writer, const char *format, int version)
{
    oc_json_write_string(writer, "format", format);
    oc_json_write_int(writer, "version", version);
}
