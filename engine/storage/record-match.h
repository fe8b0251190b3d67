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
    /* This is the expected losses less the real ones, so bad luck is negative. */
    double armies_saved;
    double variance; /* This is the variance of the losses, in armies squared. */
} OcRecordLuck;

typedef struct {
    guint person; /* This numbers an OcRecordPerson, or is OC_RECORD_NO_PERSON. */
    /* The name stands in for `person` until the match is in a record. It is NULL for no person. */
    char *name;
    /* The level's keyword, as an interned string. It is not an OcLevel, so that a level of a later
     * release survives a save. A seat that was lent to the computer is "human". */
    const char *level;
    OcRecordLuck luck;
} OcRecordSeat;

typedef struct {
    char *fingerprint; /* Every copy of the match has this hash of the seed and the actions. */
    char *id;      /* This is the saved game's id, or NULL if the save was too old to have one. */
    gint64 ended;  /* The unit is seconds since 1970. */
    char *map_key; /* This is the result of oc_record_map_key(). */
    OcText map_name;
    GStrv marks; /* These say why the match is not rated, such as "hint". A rated match has none. */
    int winner;  /* This is a seat, or OC_NOBODY after a draw. */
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
