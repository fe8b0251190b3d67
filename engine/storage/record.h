/* The record is what Oceano remembers of the people who play on this computer: their finished
 * matches and the puzzles that they have solved. This is the record in memory. record-file.h keeps
 * it on disk, and record-stats.h works out ratings and totals from it. A record that has been
 * shared with another thread is never changed again. */
#pragma once

#include "engine/storage/record-match.h"

/* A person in the record. Their number is their index in `people`, plus 1. */
typedef struct {
    /* The name is "" for someone who plays the computer without giving a name, and NULL for someone
     * who has been forgotten. */
    char *name;
    GPtrArray *puzzles; /* These are the ids of the puzzles that they have solved. */
} OcRecordPerson;

typedef struct {
    GPtrArray *people;  /* OcRecordPerson */
    GPtrArray *matches; /* OcRecordMatch, the oldest first */
    /* This maps each fingerprint and each match id to its OcRecordMatch. */
    GHashTable *match_index;
    GHashTable *scanned; /* The saved matches with these file names need not be read again. */
} OcRecord;

OcRecord *oc_record_new(void);
OcRecord *oc_record_ref(const OcRecord *record);
void oc_record_unref(OcRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcRecord, oc_record_unref)

/* Returns the person with a number from 1 to `people->len`. */
OcRecordPerson *oc_record_get_person(const OcRecord *record, guint number);

/* Returns whether two names are one person's. Letter case and the spaces round a name make no
 * difference. */
gboolean oc_record_names_equal(const char *a, const char *b);

/* Returns the number of the person with this name, or OC_RECORD_NO_PERSON. */
guint oc_record_find_person(const OcRecord *record, const char *name);

/* Adds forgotten people until there is one with this number. */
void oc_record_reserve_person(OcRecord *record, guint number);

/* Takes a match whose seats already have their people's numbers. Returns FALSE, and frees the
 * match, if the record has it already. */
gboolean oc_record_take_match(OcRecord *record, OcRecordMatch *match);

/* Adds a copy of a match from oc_record_match_new(), and any of its people who are new. Returns
 * FALSE if the record has the match already. */
gboolean oc_record_add_match(OcRecord *record, const OcRecordMatch *match);

/* Notes that someone solved a puzzle. Returns FALSE if they had solved it before. */
gboolean oc_record_add_puzzle(OcRecord *record, const char *name, const char *puzzle_id);
gboolean oc_record_has_puzzle(const OcRecord *record, const char *name, const char *puzzle_id);

/* Renames a person. If someone else has the new name, the two become one person. Returns FALSE if
 * nobody has the old name. */
gboolean oc_record_rename(OcRecord *record, const char *name, const char *new_name);

/* Erases a person's name and puzzles. Their matches stay, without the name, so that nobody else's
 * results change and the saved matches are not counted again. Returns FALSE if nobody has the
 * name. */
gboolean oc_record_forget(OcRecord *record, const char *name);
