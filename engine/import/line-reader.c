#include "engine/import/line-reader.h"

#include <math.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/import/source-map.h"

#define MAX_NUMBER 1000000
#define UTF8_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Returns the text as UTF-8, or NULL if it cannot be decoded or contains a zero byte. */
static char *decode(const char *data, gsize size)
{
    gsize length = 0;
    g_autofree char *text = NULL;

    if (size == 0)
        return g_strdup("");
    if (size >= 2 && (memcmp(data, "\xff\xfe", 2) == 0 || memcmp(data, "\xfe\xff", 2) == 0)) {
        text = g_convert(data, (gssize)size, "UTF-8", "UTF-16", NULL, &length, NULL);
        return text != NULL && strlen(text) == length ? g_steal_pointer(&text) : NULL;
    }
    if (memchr(data, '\0', size) != NULL)
        return NULL;
    if (size >= 3 && memcmp(data, UTF8_BYTE_ORDER_MARK, 3) == 0)
        return g_utf8_make_valid(data + 3, (gssize)size - 3);
    if (g_utf8_validate(data, (gssize)size, NULL))
        return g_strndup(data, size);
    /* Windows programs write their own superset of Latin-1, which lacks five of its bytes. */
    text = g_convert(data, (gssize)size, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
    return text != NULL ? g_steal_pointer(&text)
                        : g_convert(data, (gssize)size, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
}

OcLineReader *oc_line_reader_new(GBytes *bytes, GError **error)
{
    char *text = decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    OcLineReader *reader;

    if (text == NULL) {
        g_set_error_literal(error, OC_ERROR, OC_ERROR_INVALID, _("It is not a text file."));
        return NULL;
    }
    reader = g_new(OcLineReader, 1);
    *reader = (OcLineReader){.text = text, .next = text, .section = g_strdup("")};
    return reader;
}

void oc_line_reader_free(OcLineReader *reader)
{
    g_free(reader->text);
    g_free(reader->section);
    g_free(reader);
}

static void advance(OcLineReader *reader)
{
    char *end = reader->next + strcspn(reader->next, "\r\n");

    reader->line = reader->next;
    reader->next = *end == '\0' ? NULL : end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
    reader->number++;
    *end = '\0';
    /* DOS editors end a file with the character 26. */
    g_strstrip(g_strdelimit(reader->line, "\x1a", ' '));
}

gboolean oc_line_reader_next(OcLineReader *reader)
{
    while (reader->next != NULL && *reader->next != '\0') {
        advance(reader);
        if (reader->line[0] == '[' && g_str_has_suffix(reader->line, "]") &&
            strchr(reader->line, ',') == NULL) {
            g_free(reader->section);
            reader->section = g_ascii_strdown(reader->line + 1, (gssize)strlen(reader->line) - 2);
            g_strstrip(reader->section);
        } else if (reader->line[0] != '\0') {
            return TRUE;
        }
    }
    return FALSE;
}

gboolean oc_line_reader_in(const OcLineReader *reader, const char *section)
{
    return strcmp(reader->section, section) == 0;
}

static char *take_until(OcLineReader *reader, const char *separators)
{
    char *taken = reader->line;

    reader->line += strcspn(reader->line, separators);
    if (*reader->line != '\0')
        *reader->line++ = '\0';
    reader->line += strspn(reader->line, " \t");
    return g_strchomp(taken);
}

char *oc_line_reader_take_word(OcLineReader *reader)
{
    return take_until(reader, " \t");
}

char *oc_line_reader_take_field(OcLineReader *reader, char separator)
{
    return take_until(reader, (const char[]){separator, '\0'});
}

gboolean oc_line_reader_parse_int(const OcLineReader *reader, const char *text, int *number,
                                  GError **error)
{
    char *end = NULL;
    const double value = g_ascii_strtod(text, &end);
    g_autofree char *excerpt = NULL;

    if (*text == '\0')
        return oc_line_reader_fail(reader, error, OC_ERROR_INVALID, _("a number is missing."));
    if (*end == '\0' && fabs(value) <= MAX_NUMBER && value == floor(value)) {
        *number = (int)value;
        return TRUE;
    }
    excerpt = oc_source_clean_name(text);
    return oc_line_reader_fail(reader, error, OC_ERROR_INVALID,
                               _("“%s” is not a whole number of up to a million."), excerpt);
}

gboolean oc_line_reader_fail(const OcLineReader *reader, GError **error, int code,
                             const char *format, ...)
{
    g_autofree char *cause = NULL;
    va_list arguments;

    va_start(arguments, format);
    cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, OC_ERROR, code, _("Line %u: %s"), reader->number, cause);
    return FALSE;
}
