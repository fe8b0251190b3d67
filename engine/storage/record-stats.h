/* The figures that follow from a record: each person's rating, results and luck. Nothing here is
 * stored; it is worked out again from the matches, oldest first. docs/record.md explains the
 * rating. */
#pragma once

#include "engine/storage/record.h"

#define OC_FIRST_RATING 1000

/* These count one person's matches, rated or not. Against one opponent, a match is won if the
 * person won it and lost if they did not, whoever took it. */
typedef struct {
    guint won, lost, drawn;
} OcWinLoss;

/* One match in a person's history. */
typedef struct {
    const OcRecordMatch *match;
    guint seat;
    gboolean rated;
    double rating, rating_change; /* The rating is the one after the match. */
    double armies_saved; /* Luck saved this many armies in this match and all the earlier ones. */
    /* The level that this match was the first to beat on its map, when no higher one had been
     * beaten there; otherwise OC_LEVEL_HUMAN. */
    OcLevel new_best_level;
} OcHistoryEntry;

typedef struct {
    double rating;
    guint n_rated;
    OcWinLoss total;
    /* These count the matches with at least one computer of each level. */
    OcWinLoss against_levels[OC_N_LEVELS];
    GHashTable *against_people; /* This maps a person's number to an OcWinLoss. */
    GHashTable *best_levels;    /* This maps a map's key to the highest level beaten there. */
    OcRecordLuck luck;
    GArray *history; /* This holds OcHistoryEntry items, the oldest first. */
} OcPersonStats;

typedef struct {
    OcRecord *record;
    OcPersonStats *people; /* The index is a person's number, so the first element is not used. */
} OcRecordStats;

/* The result is reference-counted and never changes, so any thread may make or read it. */
OcRecordStats *oc_record_stats_new(const OcRecord *record);
void oc_record_stats_unref(OcRecordStats *stats);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcRecordStats, oc_record_stats_unref)

/* Returns the figures of the person with this name, or NULL if the record has nobody called so. */
const OcPersonStats *oc_record_stats_find(const OcRecordStats *stats, const char *name);

/* Returns the highest level that the person has beaten on a map in a rated match, or
 * OC_LEVEL_HUMAN if there is none. */
OcLevel oc_person_stats_best_level(const OcPersonStats *person, const char *map_key);

/* Returns the fixed rating of a computer level. */
double oc_level_rating(OcLevel level);

/* Returns the share of players, from 0 to 1, who would have done worse with as many rolls. */
double oc_record_luck_percentile(const OcRecordLuck *luck);
