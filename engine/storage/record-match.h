/* What the record keeps of one finished match: who played, who won, and how the dice fell. It is
 * enough for every figure in the record, so the saved game itself may be deleted. */
#pragma once

#include "engine/game/game.h"

/* People are numbered from 1. A computer has this number, and so has a guest: a person without a
 * name in a match with other people. */
#define OC_RECORD_NO_PERSON 0

/* A player's dice. Both figures count only the rolls that the player took part in. */
typedef struct {
    guint64 rolls;
    double armies_saved; /* the expected losses less the real ones; negative for bad luck */
    double variance;     /* of the real losses, in armies squared */
} OcRecordLuck;

typedef struct {
    guint person; /* the number of an OcRecordPerson, or OC_RECORD_NO_PERSON */
    char *name;   /* stands in for `person` until the match is in a record; NULL for no person */
    /* The level's keyword, as an interned string. It is not an OcLevel, so that a level of a later
     * release survives a save. A seat that was lent to the computer is "human". */
    const char *level;
    OcRecordLuck luck;
} OcRecordSeat;

typedef struct {
    char
        *fingerprint; /* a hash of the seed and the actions; every copy of the match has the same */
    char *id;         /* the id in the saved game, or NULL if the save was too old to have one */
    gint64 ended;     /* in seconds since 1970 */
    char *map_key;    /* see oc_record_map_key() */
    OcText map_name;
    GStrv marks; /* why the match is not rated, such as "hint"; empty for a rated match */
    int winner;  /* a seat, or OC_NOBODY after a draw */
    guint n_seats;
    OcRecordSeat seats[OC_MAX_PLAYERS];
} OcRecordMatch;

/* Sums up a game. `ended` is used, in seconds since 1970, if the game does not know when it ended.
 * Returns NULL if the game is not for the record: it is unfinished, it is a puzzle or a practice
 * match, or only computers and guests played it. */
OcRecordMatch *oc_record_match_new(OcGame *game, gint64 ended);
OcRecordMatch *oc_record_match_copy(const OcRecordMatch *match);
void oc_record_match_free(OcRecordMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcRecordMatch, oc_record_match_free)

/* Returns the level of a seat, or OC_N_LEVELS for a level that this release does not know. */
OcLevel oc_record_seat_level(const OcRecordSeat *seat);

/* Returns a hash of a map's land, tokens and ships. It identifies a board whatever the map is
 * called and wherever its file lies. */
char *oc_record_map_key(const OcMap *map);
