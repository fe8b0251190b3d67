#include "engine/storage/record.h"

#include "engine/json/json.h"

static void person_free(gpointer data)
{
    OcRecordPerson *person = data;

    g_free(person->name);
    g_ptr_array_unref(person->puzzles);
    g_free(person);
}

OcRecord *oc_record_new(void)
{
    OcRecord *record = g_atomic_rc_box_new(OcRecord);

    *record = (OcRecord){
        .people = g_ptr_array_new_with_free_func(person_free),
        .matches = g_ptr_array_new_with_free_func((GDestroyNotify)oc_record_match_free),
        .match_index = g_hash_table_new(g_str_hash, g_str_equal),
        .scanned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    return record;
}

OcRecord *oc_record_ref(const OcRecord *record)
{
    return g_atomic_rc_box_acquire((OcRecord *)record);
}

static void record_clear(gpointer data)
{
    OcRecord *record = data;

    g_ptr_array_unref(record->people);
    g_ptr_array_unref(record->matches);
    g_hash_table_unref(record->match_index);
    g_hash_table_unref(record->scanned);
}

void oc_record_unref(OcRecord *record)
{
    g_atomic_rc_box_release_full(record, record_clear);
}

OcRecordPerson *oc_record_get_person(const OcRecord *record, guint number)
{
    return g_ptr_array_index(record->people, number - 1);
}

/* Returns the form in which names are compared. */
static char *fold_name(const char *name)
{
    g_autofree char *trimmed = oc_json_trim(name);
    g_autofree char *folded = g_utf8_casefold(trimmed, -1);

    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

gboolean oc_record_names_equal(const char *a, const char *b)
{
    g_autofree char *folded_a = fold_name(a);
    g_autofree char *folded_b = fold_name(b);

    return g_str_equal(folded_a, folded_b);
}

guint oc_record_find_person(const OcRecord *record, const char *name)
{
    for (guint number = 1; number <= record->people->len; number++) {
        const char *known = oc_record_get_person(record, number)->name;

        if (known && oc_record_names_equal(known, name))
            return number;
    }
    return OC_RECORD_NO_PERSON;
}

void oc_record_reserve_person(OcRecord *record, guint number)
{
    while (record->people->len < number) {
        OcRecordPerson *person = g_new(OcRecordPerson, 1);

        *person = (OcRecordPerson){NULL, g_ptr_array_new_with_free_func(g_free)};
        g_ptr_array_add(record->people, person);
    }
}

static guint ensure_person(OcRecord *record, const char *name)
{
    guint number = oc_record_find_person(record, name);

    if (number == OC_RECORD_NO_PERSON) {
        number = record->people->len + 1;
        oc_record_reserve_person(record, number);
        oc_record_get_person(record, number)->name = oc_json_trim(name);
    }
    return number;
}

static gboolean has_match(const OcRecord *record, const OcRecordMatch *match)
{
    return g_hash_table_contains(record->match_index, match->fingerprint) ||
           (match->id && g_hash_table_contains(record->match_index, match->id));
}

gboolean oc_record_take_match(OcRecord *record, OcRecordMatch *match)
{
    guint place = record->matches->len;

    if (has_match(record, match)) {
        oc_record_match_free(match);
        return FALSE;
    }
    while (place > 0 && ((OcRecordMatch *)record->matches->pdata[place - 1])->ended > match->ended)
        place--;
    g_ptr_array_insert(record->matches, (int)place, match);
    g_hash_table_insert(record->match_index, match->fingerprint, match);
    if (match->id)
        g_hash_table_insert(record->match_index, match->id, match);
    return TRUE;
}

gboolean oc_record_add_match(OcRecord *record, const OcRecordMatch *match)
{
    if (has_match(record, match))
        return FALSE;

    OcRecordMatch *copy = oc_record_match_copy(match);
    for (guint p = 0; p < copy->n_seats; p++) {
        g_autofree char *name = g_steal_pointer(&copy->seats[p].name);
        if (name)
            copy->seats[p].person = ensure_person(record, name);
    }
    return oc_record_take_match(record, copy);
}

static gboolean has_solved(const OcRecordPerson *person, const char *puzzle_id)
{
    return g_ptr_array_find_with_equal_func(person->puzzles, puzzle_id, g_str_equal, NULL);
}

gboolean oc_record_add_puzzle(OcRecord *record, const char *name, const char *puzzle_id)
{
    OcRecordPerson *person = oc_record_get_person(record, ensure_person(record, name));

    if (has_solved(person, puzzle_id))
        return FALSE;
    g_ptr_array_add(person->puzzles, g_strdup(puzzle_id));
    return TRUE;
}

gboolean oc_record_has_puzzle(const OcRecord *record, const char *name, const char *puzzle_id)
{
    const guint number = oc_record_find_person(record, name);

    return number != OC_RECORD_NO_PERSON &&
           has_solved(oc_record_get_person(record, number), puzzle_id);
}

static void erase_person(OcRecordPerson *person)
{
    g_clear_pointer(&person->name, g_free);
    g_ptr_array_set_size(person->puzzles, 0);
}

static void merge_people(OcRecord *record, guint from, guint into)
{
    OcRecordPerson *source = oc_record_get_person(record, from);
    const char *name = oc_record_get_person(record, into)->name;

    for (guint i = 0; i < record->matches->len; i++) {
        OcRecordMatch *match = record->matches->pdata[i];
        for (guint p = 0; p < match->n_seats; p++)
            if (match->seats[p].person == from)
                match->seats[p].person = into;
    }
    for (guint i = 0; i < source->puzzles->len; i++)
        oc_record_add_puzzle(record, name, source->puzzles->pdata[i]);
    erase_person(source);
}

gboolean oc_record_rename(OcRecord *record, const char *name, const char *new_name)
{
    const guint number = oc_record_find_person(record, name);
    const guint namesake = oc_record_find_person(record, new_name);

    if (number == OC_RECORD_NO_PERSON)
        return FALSE;
    if (namesake != OC_RECORD_NO_PERSON && namesake != number) {
        merge_people(record, number, namesake);
    } else {
        OcRecordPerson *person = oc_record_get_person(record, number);
        g_free(person->name);
        person->name = oc_json_trim(new_name);
    }
    return TRUE;
}

gboolean oc_record_forget(OcRecord *record, const char *name)
{
    const guint number = oc_record_find_person(record, name);

    if (number != OC_RECORD_NO_PERSON)
        erase_person(oc_record_get_person(record, number));
    return number != OC_RECORD_NO_PERSON;
}
