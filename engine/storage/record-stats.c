#include "engine/storage/record-stats.h"

#include <math.h>

#define POINTS_FOR_TENFOLD_ODDS 400

/* Elo's K factor is the most that one match can move a rating. It is larger in a person's first
 * matches, so that a new rating settles quickly. */
#define PROVISIONAL_MATCHES 10
#define PROVISIONAL_K 64
#define SETTLED_K 32

double oc_level_rating(OcLevel level)
{
    return oc_level_info(level)->rating;
}

double oc_record_luck_percentile(const OcRecordLuck *luck)
{
    return luck->variance > 0 ? erfc(-luck->armies_saved / sqrt(2 * luck->variance)) / 2 : 0.5;
}

OcLevel oc_person_stats_best_level(const OcPersonStats *person, const char *map_key)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(person->best_levels, map_key));
}

/* Returns the first seat that the person in seat `p` has. One name may have been given to several
 * seats. */
static guint first_seat_of(const OcRecordMatch *match, guint p)
{
    guint first = 0;

    while (match->seats[first].person != match->seats[p].person)
        first++;
    return first;
}

static gboolean is_rated(const OcRecordMatch *match)
{
    for (guint p = 0; p < match->n_seats; p++) {
        const OcRecordSeat *seat = &match->seats[p];
        if (oc_record_seat_level(seat) == OC_N_LEVELS ||
            (seat->person != OC_RECORD_NO_PERSON && first_seat_of(match, p) != p))
            return FALSE;
    }
    return match->marks[0] == NULL;
}

static double rating_of_seat(const OcRecordStats *stats, const OcRecordSeat *seat)
{
    const OcLevel level = oc_record_seat_level(seat);

    if (seat->person != OC_RECORD_NO_PERSON)
        return stats->people[seat->person].rating;
    return level == OC_LEVEL_HUMAN ? OC_FIRST_RATING : oc_level_rating(level);
}

/* Fills in each seat's score less its chance of winning. With two seats this is Elo's formula. */
static void compare_with_expectation(const OcRecordStats *stats, const OcRecordMatch *match,
                                     double surprises[OC_MAX_PLAYERS])
{
    double strengths[OC_MAX_PLAYERS], total = 0;

    for (guint p = 0; p < match->n_seats; p++) {
        strengths[p] = pow(10, rating_of_seat(stats, &match->seats[p]) / POINTS_FOR_TENFOLD_ODDS);
        total += strengths[p];
    }
    for (guint p = 0; p < match->n_seats; p++) {
        const double score =
            match->winner == OC_NOBODY ? 1.0 / match->n_seats : match->winner == (int)p;
        surprises[p] = score - strengths[p] / total;
    }
}

static void count_result(OcWinLoss *tally, const OcRecordMatch *match, guint seat)
{
    if (match->winner == OC_NOBODY)
        tally->drawn++;
    else if (match->seats[match->winner].person == match->seats[seat].person)
        tally->won++;
    else
        tally->lost++;
}

static OcWinLoss *tally_against(OcPersonStats *person, guint opponent)
{
    OcWinLoss *tally = g_hash_table_lookup(person->against_people, GUINT_TO_POINTER(opponent));

    if (!tally) {
        tally = g_new0(OcWinLoss, 1);
        g_hash_table_insert(person->against_people, GUINT_TO_POINTER(opponent), tally);
    }
    return tally;
}

/* Counts the match against each opponent. Returns the highest level among them. */
static OcLevel count_opponents(OcPersonStats *person, const OcRecordMatch *match, guint seat)
{
    gboolean met[OC_N_LEVELS + 1] = {FALSE};
    OcLevel highest = OC_LEVEL_HUMAN;

    for (guint p = 0; p < match->n_seats; p++) {
        const guint opponent = match->seats[p].person;

        met[oc_record_seat_level(&match->seats[p])] = TRUE;
        if (p != seat && opponent != OC_RECORD_NO_PERSON && first_seat_of(match, p) == p)
            count_result(tally_against(person, opponent), match, seat);
    }
    for (OcLevel level = OC_LEVEL_HUMAN + 1; level < OC_N_LEVELS; level++) {
        if (met[level]) {
            count_result(&person->against_levels[level], match, seat);
            highest = level;
        }
    }
    return highest;
}

static void add_to_history(OcPersonStats *person, OcHistoryEntry entry, double surprise)
{
    const OcRecordMatch *match = entry.match;
    const OcRecordLuck *luck = &match->seats[entry.seat].luck;
    const OcLevel opposition = count_opponents(person, match, entry.seat);

    count_result(&person->total, match, entry.seat);
    person->luck.rolls += luck->rolls;
    person->luck.armies_saved += luck->armies_saved;
    person->luck.variance += luck->variance;
    if (entry.rated) {
        entry.rating_change =
            surprise * (person->n_rated++ < PROVISIONAL_MATCHES ? PROVISIONAL_K : SETTLED_K);
        person->rating += entry.rating_change;
    }
    if (entry.rated && match->winner == (int)entry.seat && oc_level_is_offered(opposition) &&
        opposition > oc_person_stats_best_level(person, match->map_key)) {
        g_hash_table_insert(person->best_levels, match->map_key, GUINT_TO_POINTER(opposition));
        entry.new_best_level = opposition;
    }
    entry.rating = person->rating;
    entry.armies_saved = person->luck.armies_saved;
    g_array_append_val(person->history, entry);
}

static void count_match(OcRecordStats *stats, const OcRecordMatch *match)
{
    const gboolean rated = is_rated(match);
    double surprises[OC_MAX_PLAYERS] = {0};

    if (rated)
        compare_with_expectation(stats, match, surprises);
    for (guint p = 0; p < match->n_seats; p++)
        if (match->seats[p].person != OC_RECORD_NO_PERSON && first_seat_of(match, p) == p)
            add_to_history(&stats->people[match->seats[p].person],
                           (OcHistoryEntry){match, p, rated}, surprises[p]);
}

OcRecordStats *oc_record_stats_new(const OcRecord *record)
{
    OcRecordStats *stats = g_atomic_rc_box_new(OcRecordStats);

    stats->record = oc_record_ref(record);
    stats->people = g_new0(OcPersonStats, record->people->len + 1);
    for (guint number = 1; number <= record->people->len; number++)
        stats->people[number] = (OcPersonStats){
            .rating = OC_FIRST_RATING,
            .against_people = g_hash_table_new_full(NULL, NULL, NULL, g_free),
            .best_levels = g_hash_table_new(g_str_hash, g_str_equal),
            .history = g_array_new(FALSE, FALSE, sizeof(OcHistoryEntry)),
        };
    for (guint i = 0; i < record->matches->len; i++)
        count_match(stats, record->matches->pdata[i]);
    return stats;
}

static void stats_clear(gpointer data)
{
    OcRecordStats *stats = data;

    for (guint number = 1; number <= stats->record->people->len; number++) {
        g_hash_table_unref(stats->people[number].against_people);
        g_hash_table_unref(stats->people[number].best_levels);
        g_array_unref(stats->people[number].history);
    }
    g_free(stats->people);
    oc_record_unref(stats->record);
}

void oc_record_stats_unref(OcRecordStats *stats)
{
    g_atomic_rc_box_release_full(stats, stats_clear);
}

const OcPersonStats *oc_record_stats_find(const OcRecordStats *stats, const char *name)
{
    const guint number = oc_record_find_person(stats->record, name);

    return number == OC_RECORD_NO_PERSON ? NULL : &stats->people[number];
}
