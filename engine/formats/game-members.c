/* Reads and writes the members "seats" and "match" of a saved game. */
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/game-file-private.h"

/* The keywords for OcMatchMarks, from the lowest bit. */
static const char *const marks[OC_N_MATCH_MARKS + 1] = {"hint", "lent", "restarted", "practice"};

static gboolean read_seat(OcJson object, OcSavedSeat *seat, GError **error)
{
    const OcJson name = oc_json_get(object, "name");
    const OcJson lent = oc_json_get(object, "lent");
    const char *colours[OC_N_COLOURS + 1] = {NULL};
    const char *levels[OC_N_LEVELS + 1] = {NULL};
    const char *chosen_name = NULL;
    int colour_index = 0;
    int level_index = 0;

    for (int i = 0; i < OC_N_COLOURS; i++)
        colours[i] = oc_colour_keyword((OcColour)i);
    for (int i = 0; i < OC_N_LEVELS; i++)
        levels[i] = oc_level_keyword((OcLevel)i);
    if (!oc_json_read_object(object, error) ||
        !oc_json_read_keyword(oc_json_get(object, "colour"), colours, &colour_index, error) ||
        !oc_json_read_keyword(oc_json_get(object, "level"), levels, &level_index, error) ||
        (oc_json_exists(lent) && !oc_json_read_boolean(lent, &seat->lent, error)) ||
        (oc_json_exists(name) &&
         !oc_json_read_string(name, OC_MAX_NAME_LENGTH, &chosen_name, error)))
        return FALSE;
    seat->colour = (OcColour)colour_index;
    seat->level = (OcLevel)level_index;
    seat->name = g_strdup(chosen_name);
    return TRUE;
}

gboolean oc_save_read_seats(OcJson list, OcGameSummary *summary, GError **error)
{
    if (!oc_json_read_array(list, OC_MAX_PLAYERS, error))
        return FALSE;
    if (oc_json_length(list) < 2)
        return oc_json_fail(list, error, OC_ERROR_INVALID, _("a match needs at least two seats."));
    OC_JSON_FOREACH (item, list)
        if (!read_seat(item, &summary->seats[summary->n_players++], error))
            return FALSE;
    return TRUE;
}

void oc_save_write_seats(OcGame *game, gboolean outline, OcJsonWriter *writer)
{
    const OcSetup *setup = oc_game_get_setup(game);

    oc_json_begin_array(writer, "seats", OC_JSON_LINES);
    for (guint p = 0; p < setup->n_players; p++) {
        const char *name = oc_game_get_chosen_name(game, (OcPlayer)p);

        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "colour", oc_colour_keyword(setup->colours[p]));
        oc_json_write_string(writer, "level",
                             oc_level_keyword(oc_game_get_level(game, (OcPlayer)p)));
        if (outline || oc_game_is_lent(game, (OcPlayer)p))
            oc_json_write_boolean(writer, "lent", TRUE);
        if (outline || name != NULL)
            oc_json_write_string(writer, "name", name);
        oc_json_end(writer);
    }
    oc_json_end(writer);
}

/* Dates are written in ISO 8601, in universal time. */
static gint64 read_date(OcJson value)
{
    const char *text = oc_json_type(value) == OC_JSON_STRING ? oc_json_literal(value) : "";
    g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(text, NULL);

    return date != NULL ? CLAMP(g_date_time_to_unix(date), 0, OC_MAX_SAVED_TIME) : 0;
}

static void write_date(OcJsonWriter *writer, const char *key, gint64 seconds)
{
    g_autoptr(GDateTime) date = seconds > 0 ? g_date_time_new_from_unix_utc(seconds) : NULL;
    g_autofree char *text = date != NULL ? g_date_time_format_iso8601(date) : NULL;

    oc_json_write_string(writer, key, text);
}

OcMatchInfo oc_save_read_info(OcJson object)
{
    OcMatchInfo info = {.began = read_date(oc_json_get(object, "began")),
                        .ended = read_date(oc_json_get(object, "ended"))};
    const char *id = oc_json_literal(oc_json_get(object, "id"));
    int number = 0;

    if (id != NULL && g_uuid_string_is_valid(id))
        g_strlcpy(info.id, id, sizeof info.id);
    if (oc_json_read_int(oc_json_get(object, "elapsed"), 0, G_MAXINT, &number, NULL))
        info.elapsed = (guint)number;
    OC_JSON_FOREACH (item, oc_json_get(object, "marks"))
        if (oc_json_read_keyword(item, marks, &number, NULL))
            info.marks |= 1U << number;
    return info;
}

void oc_save_write_info(const OcMatchInfo *info, OcJsonWriter *writer)
{
    if (oc_match_info_equal(info, &(OcMatchInfo){0}))
        return;
    oc_json_begin_object(writer, "match", OC_JSON_LINES);
    oc_json_write_string(writer, "id", *info->id != '\0' ? info->id : NULL);
    write_date(writer, "began", info->began);
    write_date(writer, "ended", info->ended);
    oc_json_begin_array(writer, "marks", OC_JSON_INLINE);
    for (guint i = 0; i < OC_N_MATCH_MARKS; i++)
        if (info->marks & 1U << i)
            oc_json_write_string(writer, NULL, marks[i]);
    oc_json_end(writer);
    oc_json_write_int(writer, "elapsed", info->elapsed);
    oc_json_end(writer);
}
