/* Fills $XDG_DATA_HOME with 10,000 matches on record and as many saved ones, for the start-up
 * benchmark. It prints the CPU time that the record's own thread needs for so long a record. */
#include <time.h>
#include <unistd.h>

#include "engine/formats/builtin.h"
#include "engine/formats/game-file.h"
#include "engine/storage/record-stats.h"
#include "engine/storage/store.h"
#include "tests/record/fixture.h"

#define N_MATCHES 10000

static gboolean add_matches(OcRecord *record, gpointer unused)
{
    static const char *const seats[] = {"Ada,easy", "Ada,Bea", "Bea,hard", "Ada,Bea,normal,normal"};
    g_autofree char *key = oc_record_map_key(oc_builtin_map("skerry"));
    g_autoptr(OcGame) game = test_finished_duel("Ada", 1);
    g_autofree char *first = g_build_filename(g_get_user_data_dir(), "first", NULL);

    g_assert_true(oc_game_save(game, first, NULL));
    for (guint i = 0; i < N_MATCHES; i++) {
        g_autoptr(OcRecordMatch) match = test_match_new(seats[i % 4], i % 3 == 0, key);
        char *name = g_strdup_printf("%05u" OC_GAME_SUFFIX, i);
        g_autofree char *path =
            g_build_filename(g_get_user_data_dir(), "oceano", "matches", name, NULL);

        g_assert_true(oc_store_prepare(path, NULL) && link(first, path) == 0);
        g_hash_table_add(record->scanned, name);
        oc_record_add_match(record, match);
    }
    return TRUE;
}

static double milliseconds_since(clock_t start)
{
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
}

int main(void)
{
    g_autofree char *path = oc_record_path();
    g_autoptr(OcRecordMatch) match = test_match_new("Ada,easy", 0, "island");

    if (g_file_test(path, G_FILE_TEST_EXISTS))
        g_error("%s exists: set XDG_DATA_HOME to an empty folder", path);
    oc_record_unref(oc_record_update(add_matches, NULL, NULL, NULL));

    clock_t start = clock();
    g_autoptr(OcRecord) record = oc_record_scan_saved_matches(NULL, NULL, NULL);
    g_autoptr(OcRecordStats) stats = oc_record_stats_new(record);
    g_print("Reading and rating %u matches: %.0f ms of CPU time\n", stats->record->matches->len,
            milliseconds_since(start));

    start = clock();
    oc_record_unref(oc_record_update(test_add_match, match, NULL, NULL));
    g_print("Adding a match: %.0f ms of CPU time\n", milliseconds_since(start));
    return 0;
}
