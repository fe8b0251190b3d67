#include "engine/formats/game-log.h"

#include <string.h>

#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"

#define AUTOMATIC_PASS "pass automatically"
#define MAX_LINE_LENGTH 1000
#define MAX_UNPACKED_SIZE (8 * OC_MAX_FILE_SIZE)
#define CHUNK_SIZE 65536

char *oc_log_line(OcGame *game, guint index)
{
    const OcReport *report = oc_game_get_report(game, index);

    return report->automatic ? g_strdup(AUTOMATIC_PASS)
                             : oc_action_to_text(&report->action, oc_game_get_board(game));
}

static gboolean is_automatic_pass(const char *line)
{
    line += strspn(line, " \t");
    return g_ascii_strncasecmp(line, AUTOMATIC_PASS, strlen(AUTOMATIC_PASS)) == 0 &&
           line[strlen(AUTOMATIC_PASS) + strspn(line + strlen(AUTOMATIC_PASS), " \t")] == '\0';
}

gboolean oc_log_play_line(OcGame *game, const char *line, GError **error)
{
    const gboolean automatic = is_automatic_pass(line);
    OcAction action = {.kind = OC_ACTION_PASS};
    OcRefusal refusal;

    if (!automatic && !oc_action_parse(line, oc_game_get_board(game), &action, error))
        return FALSE;
    refusal = oc_game_restore_action(game, &action, automatic);
    if (refusal != OC_ALLOWED)
        g_set_error_literal(error, OC_ERROR, OC_ERROR_REFUSED, oc_refusal_message(refusal));
    return refusal == OC_ALLOWED;
}

/* Compresses or decompresses data, and frees the converter. Returns NULL if the data is damaged, or
 * the result exceeds the limit. */
static GString *convert(gpointer owned_converter, const char *data, gsize size)
{
    g_autoptr(GConverter) converter = owned_converter;
    g_autoptr(GString) result = g_string_new(NULL);
    g_autofree char *chunk = g_malloc(CHUNK_SIZE);
    GConverterResult status = G_CONVERTER_CONVERTED;

    while (status != G_CONVERTER_FINISHED) {
        gsize taken, given;

        status = g_converter_convert(converter, data, size, chunk, CHUNK_SIZE,
                                     G_CONVERTER_INPUT_AT_END, &taken, &given, NULL);
        if (status == G_CONVERTER_ERROR || result->len + given > MAX_UNPACKED_SIZE)
            return NULL;
        g_string_append_len(result, chunk, (gssize)given);
        data += taken;
        size -= taken;
    }
    return g_steal_pointer(&result);
}

static gboolean write_packed(OcGame *game, OcJsonWriter *writer)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autoptr(GString) packed = NULL;
    g_autofree char *encoded = NULL;

    for (guint i = 0; i < oc_game_count_actions(game); i++) {
        g_autofree char *line = oc_log_line(game, i);

        g_string_append(lines, line);
        g_string_append_c(lines, '\n');
        if (lines->len > MAX_UNPACKED_SIZE)
            return FALSE;
    }
    packed =
        convert(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1), lines->str, lines->len);
    if (packed == NULL)
        return FALSE;
    encoded = g_base64_encode((const guchar *)packed->str, packed->len);
    oc_json_write_string(writer, "packed_log", encoded);
    return TRUE;
}

gboolean oc_log_write_json(OcGame *game, gboolean packed, OcJsonWriter *writer, GError **error)
{
    if (oc_game_count_actions(game) > OC_MAX_LOG_ACTIONS ||
        (packed && !write_packed(game, writer))) {
        g_set_error_literal(error, OC_ERROR, OC_ERROR_LIMIT,
                            _("The match is longer than a saved game can hold."));
        return FALSE;
    }
    if (!packed) {
        oc_json_begin_array(writer, "log", OC_JSON_LINES);
        for (guint i = 0; i < oc_game_count_actions(game); i++) {
            g_autofree char *line = oc_log_line(game, i);

            oc_json_write_string(writer, NULL, line);
        }
        oc_json_end(writer);
    }
    return TRUE;
}

static gboolean play(OcGame *game, const char *line, OcJson place, GError **error)
{
    g_autoptr(GError) cause = NULL;

    return oc_log_play_line(game, line, &cause) ||
           oc_json_fail(place, error, OC_ERROR_INVALID, _("the action “%s” is impossible here. %s"),
                        line, cause->message);
}

static gboolean are_lines_within_limits(const GString *lines)
{
    guint n_lines = 0;

    for (const char *line = lines->str; *line != '\0'; line++) {
        const char *end = strchr(line, '\n');

        if (end == NULL || ++n_lines > OC_MAX_LOG_ACTIONS ||
            g_utf8_strlen(line, end - line) > MAX_LINE_LENGTH)
            return FALSE;
        line = end;
    }
    return TRUE;
}

static gboolean play_packed(OcGame *game, OcJson field, GError **error)
{
    g_autofree guchar *packed = NULL;
    g_autoptr(GString) lines = NULL;
    const char *encoded;
    char *rest;
    gsize size;

    if (!oc_json_read_string(field, OC_MAX_FILE_SIZE, &encoded, error))
        return FALSE;
    packed = g_base64_decode(encoded, &size);
    if (size > 0)
        lines = convert(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB),
                        (const char *)packed, size);
    if (lines == NULL || !g_utf8_validate_len(lines->str, lines->len, NULL) ||
        !are_lines_within_limits(lines))
        return oc_json_fail(field, error, OC_ERROR_INVALID, _("the log cannot be unpacked."));
    for (rest = lines->str; *rest != '\0';)
        if (!play(game, strsep(&rest, "\n"), field, error))
            return FALSE;
    return TRUE;
}

gboolean oc_log_play_json(OcGame *game, OcJson save, GError **error)
{
    const OcJson log = oc_json_get(save, "log");
    const OcJson packed = oc_json_get(save, "packed_log");

    if (!oc_json_exists(log) && oc_json_exists(packed))
        return play_packed(game, packed, error);
    if (!oc_json_read_array(log, OC_MAX_LOG_ACTIONS, error))
        return FALSE;
    OC_JSON_FOREACH (item, log) {
        const char *line;

        if (!oc_json_read_string(item, MAX_LINE_LENGTH, &line, error) ||
            !play(game, line, item, error))
            return FALSE;
    }
    return TRUE;
}
