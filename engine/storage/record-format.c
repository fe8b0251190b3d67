#include "engine/storage/record-format.h"

#include <math.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/formats/values.h"

#define FORMAT "oceano-record"
#define VERSION 1

#define MAX_PEOPLE 10000
#define MAX_MARKS 32
#define MAX_KEY_LENGTH 255
#define MAX_LUCK 1e12
#define LAST_DATE G_GINT64_CONSTANT(253370764800) /* This is the first day of the year 9999. */

static OcJsonWriter *begin_line(void)
{
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    return writer;
}

static void end_line(OcJsonWriter *writer, GString *text)
{
    oc_json_end(writer);

    g_autoptr(GBytes) line = oc_json_writer_finish(writer);
    g_string_append_len(text, g_bytes_get_data(line, NULL), (gssize)g_bytes_get_size(line));
}

static void write_person(const OcRecordPerson *person, guint number, GString *text)
{
    OcJsonWriter *writer = begin_line();

    oc_json_write_int(writer, "person", number);
    oc_json_write_string(writer, "name", person->name);
    oc_json_begin_array(writer, "puzzles", OC_JSON_INLINE);
    for (guint i = 0; i < person->puzzles->len; i++)
        oc_json_write_string(writer, NULL, person->puzzles->pdata[i]);
    oc_json_end(writer);
    end_line(writer, text);
}

static void write_seat(OcJsonWriter *writer, const OcRecordSeat *seat)
{
    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_string(writer, "level", seat->level);
    if (seat->person != OC_RECORD_NO_PERSON) {
        oc_json_write_int(writer, "person", seat->person);
        oc_json_write_uint64(writer, "rolls", seat->luck.rolls);
        oc_json_write_double(writer, "luck", round(seat->luck.armies_saved * 1000) / 1000);
        oc_json_write_double(writer, "variance", round(seat->luck.variance * 1000) / 1000);
    }
    oc_json_end(writer);
}

static void write_match(const OcRecordMatch *match, GString *text)
{
    OcJsonWriter *writer = begin_line();

    oc_json_write_string(writer, "match", match->fingerprint);
    if (match->id)
        oc_json_write_string(writer, "id", match->id);
    oc_json_write_int(writer, "ended", CLAMP(match->ended, 0, LAST_DATE));
    oc_json_write_string(writer, "map", match->map_key);
    if (*oc_text_get(&match->map_name))
        oc_json_write_text(writer, "map_name", &match->map_name);
    oc_json_write_index(writer, "winner", match->winner);
    oc_json_begin_array(writer, "marks", OC_JSON_INLINE);
    for (char **mark = match->marks; *mark; mark++)
        oc_json_write_string(writer, NULL, *mark);
    oc_json_end(writer);
    oc_json_begin_array(writer, "seats", OC_JSON_INLINE);
    for (guint p = 0; p < match->n_seats; p++)
        write_seat(writer, &match->seats[p]);
    oc_json_end(writer);
    end_line(writer, text);
}

GBytes *oc_record_to_bytes(const OcRecord *record)
{
    GString *text = g_string_new(NULL);
    OcJsonWriter *writer = begin_line();
    g_autoptr(GList) scanned =
        g_list_sort(g_hash_table_get_keys(record->scanned), (GCompareFunc)strcmp);

    oc_json_write_header(writer, FORMAT, VERSION);
    end_line(writer, text);
    for (guint number = 1; number <= record->people->len; number++)
        if (oc_record_get_person(record, number)->name)
            write_person(oc_record_get_person(record, number), number, text);
    for (guint i = 0; i < record->matches->len; i++)
        write_match(record->matches->pdata[i], text);
    for (const GList *name = scanned; name; name = name->next) {
        writer = begin_line();
        oc_json_write_string(writer, "scanned", name->data);
        end_line(writer, text);
    }
    return g_string_free_to_bytes(text);
}

static gboolean read_key(OcJson value, char **key)
{
    const char *text;

    if (!oc_json_read_string(value, MAX_KEY_LENGTH, &text, NULL))
        return FALSE;
    *key = g_strdup(text);
    return TRUE;
}

/* Returns the strings of a list, or NULL if it is anything else. */
static GStrv read_keys(OcJson list, guint max_items)
{
    g_autoptr(GStrvBuilder) keys = g_strv_builder_new();

    if (!oc_json_read_array(list, max_items, NULL))
        return NULL;
    OC_JSON_FOREACH (item, list) {
        g_autofree char *key = NULL;
        if (!read_key(item, &key))
            return NULL;
        g_strv_builder_add(keys, key);
    }
    return g_strv_builder_end(keys);
}

static gboolean read_real(OcJson value, double min, double *result)
{
    if (oc_json_type(value) != OC_JSON_NUMBER)
        return FALSE;
    *result = g_ascii_strtod(oc_json_literal(value), NULL);
    return *result >= min && *result <= MAX_LUCK;
}

static gboolean read_person_number(OcJson object, OcRecord *record, guint *number)
{
    int value;

    if (!oc_json_read_int(oc_json_get(object, "person"), 1, MAX_PEOPLE, &value, NULL))
        return FALSE;
    *number = (guint)value;
    oc_record_reserve_person(record, *number);
    return TRUE;
}

static gboolean read_person(OcJson line, OcRecord *record)
{
    g_auto(GStrv) puzzles = read_keys(oc_json_get(line, "puzzles"), G_MAXUINT16);
    const char *name;
    guint number;

    if (!puzzles || !read_person_number(line, record, &number) ||
        !oc_json_read_string(oc_json_get(line, "name"), OC_MAX_NAME_LENGTH, &name, NULL))
        return FALSE;

    OcRecordPerson *person = oc_record_get_person(record, number);
    if (person->name)
        return FALSE;
    person->name = g_strdup(name);
    for (char **id = puzzles; *id; id++)
        g_ptr_array_add(person->puzzles, g_strdup(*id));
    return TRUE;
}

static gboolean read_seat(OcJson object, OcRecord *record, OcRecordSeat *seat)
{
    g_autofree char *level = NULL;

    if (!oc_json_read_object(object, NULL) || !read_key(oc_json_get(object, "level"), &level))
        return FALSE;
    seat->level = g_intern_string(level);
    return !oc_json_exists(oc_json_get(object, "person")) ||
           (read_person_number(object, record, &seat->person) &&
            oc_json_read_uint64(oc_json_get(object, "rolls"), &seat->luck.rolls, NULL) &&
            read_real(oc_json_get(object, "luck"), -MAX_LUCK, &seat->luck.armies_saved) &&
            read_real(oc_json_get(object, "variance"), 0, &seat->luck.variance));
}

static gboolean read_result(OcJson line, OcRecord *record, OcRecordMatch *match)
{
    const OcJson seats = oc_json_get(line, "seats");
    const OcJson winner = oc_json_get(line, "winner");

    if (!oc_json_read_array(seats, OC_MAX_PLAYERS, NULL) || oc_json_length(seats) < 2)
        return FALSE;
    OC_JSON_FOREACH (seat, seats) {
        if (!read_seat(seat, record, &match->seats[match->n_seats++]))
            return FALSE;
    }
    match->winner = OC_NOBODY;
    return oc_json_type(winner) == OC_JSON_NULL ||
           oc_json_read_int(winner, 0, (int)match->n_seats - 1, &match->winner, NULL);
}

static gboolean read_match(OcJson line, OcRecord *record)
{
    g_autoptr(OcRecordMatch) match = g_new0(OcRecordMatch, 1);
    const OcJson id = oc_json_get(line, "id");
    const OcJson map_name = oc_json_get(line, "map_name");
    guint64 ended;

    match->marks = read_keys(oc_json_get(line, "marks"), MAX_MARKS);
    if (!match->marks || !read_key(oc_json_get(line, "match"), &match->fingerprint) ||
        (oc_json_exists(id) && !read_key(id, &match->id)) ||
        !oc_json_read_uint64(oc_json_get(line, "ended"), &ended, NULL) || ended > LAST_DATE ||
        !read_key(oc_json_get(line, "map"), &match->map_key) ||
        (oc_json_exists(map_name) &&
         !oc_json_read_text(map_name, OC_MAX_NAME_LENGTH, &match->map_name, NULL)) ||
        !read_result(line, record, match))
        return FALSE;
    match->ended = (gint64)ended;
    oc_record_take_match(record, g_steal_pointer(&match));
    return TRUE;
}

static gboolean read_entry(OcJson line, OcRecord *record)
{
    char *file_name;

    if (!oc_json_read_object(line, NULL))
        return FALSE;
    if (oc_json_exists(oc_json_get(line, "match")))
        return read_match(line, record);
    if (oc_json_exists(oc_json_get(line, "person")))
        return read_person(line, record);
    if (!read_key(oc_json_get(line, "scanned"), &file_name))
        return FALSE;
    g_hash_table_add(record->scanned, file_name);
    return TRUE;
}

OcRecord *oc_record_from_bytes(GBytes *bytes, gboolean *damaged, GError **error)
{
    g_autoptr(OcRecord) record = oc_record_new();
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);

    *damaged = size == 0;
    for (gsize start = 0, length; start < size; start += length + 1) {
        const char *newline = memchr(text + start, '\n', size - start);
        length = newline ? (gsize)(newline - text) - start : size - start;
        if (start > 0 && (length == 0 || text[start] == '\r'))
            continue;

        g_autoptr(OcJsonDocument) line = oc_json_parse(text + start, length, NULL);
        g_autoptr(GError) failure = NULL;
        const gboolean read =
            line && (start == 0 ? oc_json_read_header(oc_json_root(line), FORMAT, VERSION, &failure)
                                : read_entry(oc_json_root(line), record));
        if (g_error_matches(failure, OC_ERROR, OC_ERROR_VERSION)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return NULL;
        }
        *damaged |= !read;
    }
    /* The saved matches are read again, since they may hold what the damaged lines did. */
    if (*damaged)
        g_hash_table_remove_all(record->scanned);
    return g_steal_pointer(&record);
}
