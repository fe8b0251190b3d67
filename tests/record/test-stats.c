/* Checks the rating, the tallies, and renaming and forgetting people. */
#include "engine/game/match-info.h"
#include "engine/storage/record-stats.h"
#include "tests/record/fixture.h"

static void add(OcRecord *record, const char *seats, int winner, const char *mark)
{
    g_autoptr(OcRecordMatch) match = test_match_new(seats, winner, "island");

    g_strfreev(match->marks);
    match->marks = g_strdupv((char *[]){(char *)mark, NULL});
    g_assert_true(oc_record_add_match(record, match));
    g_assert_false(oc_record_add_match(record, match));
}

static double rating_of(const OcRecord *record, const char *name)
{
    g_autoptr(OcRecordStats) stats = oc_record_stats_new(record);

    return oc_record_stats_find(stats, name)->rating;
}

static void test_rating(void)
{
    g_autoptr(OcRecord) record = oc_record_new();

    /* The chances are 1/2, 1/11, 1/4 and, for a draw that scores 1/2, 1/11 again. */
    add(record, "Ada,easy", 0, NULL);
    g_assert_cmpfloat_with_epsilon(rating_of(record, "Ada"), 1032, 1e-9);
    add(record, "Bea,hard", 0, NULL);
    g_assert_cmpfloat_with_epsilon(rating_of(record, "Bea"), 1000 + 64 * 10.0 / 11, 1e-9);
    add(record, "Cleo,easy,easy,", 1, NULL);
    g_assert_cmpfloat_with_epsilon(rating_of(record, "Cleo"), 984, 1e-9);
    add(record, "Dino,hard", OC_NOBODY, NULL);
    g_assert_cmpfloat_with_epsilon(rating_of(record, "Dino"), 1000 + 64 * (0.5 - 1.0 / 11), 1e-9);

    const double before = rating_of(record, "Ada") + rating_of(record, "Cleo");
    add(record, "Ada,Cleo", 1, NULL);
    g_assert_cmpfloat_with_epsilon(rating_of(record, "Ada") + rating_of(record, "Cleo"), before,
                                   1e-9);
}

static void test_rating_finds_its_level(void)
{
    g_autoptr(OcRecord) record = oc_record_new();

    for (guint i = 0; i < 200; i++)
        add(record, "Ada,hard", (int)i % 2, NULL);
    g_assert_cmpfloat_with_epsilon(rating_of(record, "Ada"), oc_level_rating(OC_LEVEL_HARD), 20);
}

static void test_tallies(void)
{
    g_autoptr(OcRecord) record = oc_record_new();

    add(record, "Ada,normal", 0, NULL);
    add(record, " ADA ,easy", 0, NULL);
    add(record, "Ada,hard", 0, "hint");
    add(record, "Ada,Bea,hard,hard", 2, NULL);
    add(record, "Ada,Ada", 1, NULL);

    g_autoptr(OcRecordStats) stats = oc_record_stats_new(record);
    const OcPersonStats *ada = oc_record_stats_find(stats, "Ada");
    const OcWinLoss *against_bea = g_hash_table_lookup(
        ada->against_people, GUINT_TO_POINTER(oc_record_find_person(record, "Bea")));

    g_assert_cmpuint(record->people->len, ==, 2);
    g_assert_cmpuint(ada->total.won, ==, 4);
    g_assert_cmpuint(ada->n_rated, ==, 3);
    g_assert_cmpuint(ada->against_levels[OC_LEVEL_HARD].won, ==, 1);
    g_assert_cmpuint(ada->against_levels[OC_LEVEL_HARD].lost, ==, 1);
    g_assert_cmpuint(against_bea->lost, ==, 1);
    g_assert_cmpfloat(g_array_index(ada->history, OcHistoryEntry, 2).rating_change, ==, 0);
    g_assert_cmpint(oc_person_stats_best_level(ada, "island"), ==, OC_LEVEL_NORMAL);
    g_assert_cmpint(oc_person_stats_best_level(ada, "another"), ==, OC_LEVEL_HUMAN);
    g_assert_cmpfloat_with_epsilon(oc_record_luck_percentile(&(OcRecordLuck){1, 2, 4}), 0.8413,
                                   1e-4);
}

static void test_rename_and_forget(void)
{
    g_autoptr(OcRecord) record = oc_record_new();

    add(record, "Ada,hard", 0, NULL);
    add(record, "Ada,Bea", 1, NULL);
    add(record, "Adda,easy", 0, NULL);
    oc_record_add_puzzle(record, "Adda", "first");

    g_assert_true(oc_record_rename(record, "Adda", "Ada"));
    g_assert_true(oc_record_rename(record, "Ada", "Adele"));
    g_assert_false(oc_record_rename(record, "Ada", "Anyone"));
    g_assert_true(oc_record_has_puzzle(record, "Adele", "first"));

    g_autoptr(OcRecordStats) stats = oc_record_stats_new(record);
    g_assert_cmpuint(oc_record_stats_find(stats, "Adele")->history->len, ==, 3);

    const double before = rating_of(record, "Bea");
    g_assert_true(oc_record_forget(record, "Adele"));
    g_assert_cmpuint(oc_record_find_person(record, "Adele"), ==, OC_RECORD_NO_PERSON);
    g_assert_cmpfloat(rating_of(record, "Bea"), ==, before);
}

static void test_summary_of_a_game(void)
{
    g_autoptr(OcGame) game = test_finished_duel(NULL, 3);
    g_autoptr(OcGame) unfinished = oc_game_fork(game, 5);
    g_autoptr(OcRecordMatch) match = oc_record_match_new(game, 1);

    g_assert_null(oc_record_match_new(unfinished, 1));
    g_assert_cmpstr(match->seats[0].name, ==, "");
    g_assert_null(match->seats[1].name);
    g_assert_cmpint(match->winner, ==, oc_game_get_state(game)->winner);
    g_assert_cmpuint(match->seats[0].luck.rolls, >, 0);
    g_assert_null(match->marks[0]);
    /* Records hold this key, so it must never change. */
    g_assert_cmpstr(match->map_key, ==, "dbdd8eeb25301367");

    oc_game_add_marks(game, OC_MARK_RESTARTED);
    g_autoptr(OcRecordMatch) restarted = oc_record_match_new(game, 1);
    g_assert_cmpstr(restarted->marks[0], ==, "restarted");

    oc_game_lend_seat(game, 0, OC_LEVEL_HARD);
    g_autoptr(OcRecordMatch) lent = oc_record_match_new(game, 1);
    g_assert_cmpstr(lent->marks[0], ==, "lent");
    g_assert_cmpstr(lent->seats[0].level, ==, "human");

    oc_game_set_level(game, 1, OC_LEVEL_HUMAN);
    g_assert_null(oc_record_match_new(game, 1));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/record/rating", test_rating);
    g_test_add_func("/record/rating-finds-its-level", test_rating_finds_its_level);
    g_test_add_func("/record/tallies", test_tallies);
    g_test_add_func("/record/rename-and-forget", test_rename_and_forget);
    g_test_add_func("/record/summary-of-a-game", test_summary_of_a_game);
    return g_test_run();
}
