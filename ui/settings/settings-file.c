#include "ui/settings/settings-file.h"

#include <string.h>

#include "engine/base/file.h"
#include "engine/storage/store.h"

#define GROUP_LINE "[" OC_SETTINGS_GROUP "]\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Returns the contents as UTF-8, with a replacement character for each byte that is not valid. */
static char *decode(GBytes *contents)
{
    gsize size;
    const char *data = g_bytes_get_data(contents, &size);
    const gboolean is_utf16 =
        size >= 2 && (memcmp(data, "\xFF\xFE", 2) == 0 || memcmp(data, "\xFE\xFF", 2) == 0);
    char *text =
        is_utf16 ? g_convert(data, (gssize)size, "UTF-8", "UTF-16", NULL, NULL, NULL) : NULL;

    return text != NULL ? text : g_utf8_make_valid(size > 0 ? data : "", (gssize)size);
}

/* Only lists and dictionaries are checked. They hold the presets, the tiles and the players' names,
 * whereas a simple value that falls back to its default costs no work. */
static gboolean is_readable_value(const char *text)
{
    if (text == NULL || (*text != '[' && *text != '{'))
        return TRUE;

    g_autoptr(GError) error = NULL;
    g_autoptr(GVariant) value = g_variant_parse(NULL, text, NULL, NULL, &error);

    /* An empty list does not show its type, which GSettings takes from the schema. */
    return value != NULL ||
           g_error_matches(error, G_VARIANT_PARSE_ERROR, G_VARIANT_PARSE_ERROR_CANNOT_INFER_TYPE);
}

static gboolean is_readable(const char *text, gsize size)
{
    g_autoptr(GKeyFile) file = g_key_file_new();

    if (size > 0 && !g_key_file_load_from_data(file, text, size, G_KEY_FILE_NONE, NULL))
        return FALSE;

    g_auto(GStrv) keys = g_key_file_get_keys(file, OC_SETTINGS_GROUP, NULL, NULL);

    for (char **key = keys; key != NULL && *key != NULL; key++) {
        g_autofree char *value = g_key_file_get_value(file, OC_SETTINGS_GROUP, *key, NULL);

        if (!is_readable_value(value))
            return FALSE;
    }
    return TRUE;
}

static GBytes *keep_readable_lines(GBytes *contents)
{
    g_autofree char *text = decode(contents);
    const gsize skipped = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    g_auto(GStrv) lines = g_strsplit_set(text + skipped, "\r\n", -1);
    GString *kept = g_string_new(GROUP_LINE);

    for (char **line = lines; *line != NULL; line++) {
        g_autofree char *alone = g_strconcat(GROUP_LINE, *line, NULL);

        if (strchr(*line, '=') != NULL && is_readable(alone, strlen(alone)))
            g_string_append_printf(kept, "%s\n", *line);
    }
    return g_string_free_to_bytes(kept);
}

gboolean oc_settings_file_repair(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = oc_file_read(path, &error);

    if (contents == NULL)
        return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    if (is_readable(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents)))
        return TRUE;

    g_autoptr(GBytes) repaired = keep_readable_lines(contents);

    return oc_store_keep_damaged(path, "", contents) && oc_file_write(path, repaired, NULL);
}
