/* Checks that the record's file survives damage, deleted matches, other copies and kills. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/base/error.h"
#include "engine/formats/game-file.h"
#include "engine/storage/matches.h"
#include "engine/storage/record-format.h"
#include "engine/storage/record-keeper.h"
#include "engine/storage/store.h"
#include "tests/record/fixture.h"
#include "tests/support/samples.h"

static char *read_version_1(void)
{
    return oc_sample_read(
        g_test_get_filename(G_TEST_DIST, "record", "version-1", "record.oceano-record", NULL));
}

static char *install(const char *text, gssize size)
{
    char *path = oc_record_path();

    g_assert_true(oc_store_prepare(path, NULL));
    g_assert_true(g_file_set_contents_full(path, text, size, 0, 0600, NULL));
    return path;
}

/* Reads the stored record, which must be undamaged. */
static guint count_matches(void)
{
    g_autofree char *set_aside = NULL;
    g_autoptr(OcRecord) record = oc_record_scan_saved_matches(NULL, &set_aside, NULL);

    g_assert_null(set_aside);
    return record->matches->len;
}

static gboolean store_a_match(GError **error)
{
    g_autoptr(OcRecordMatch) match = test_match_new("Ada,easy", 0, "island");
    g_autoptr(OcRecord) record = oc_record_update(test_add_match, match, NULL, error);

    return record != NULL;
}

static void test_version_1(void)
{
    g_autofree char *text = read_version_1();
    g_free(install(text, -1));
    g_autoptr(OcRecord) record = oc_record_update(NULL, NULL, NULL, NULL);
    g_autoptr(OcRecordStats) stats = oc_record_stats_new(record);
    const OcPersonStats *person = oc_record_stats_find(stats, "Niccolò <b>&%s");
    g_autofree char *written = oc_sample_text(oc_record_to_bytes(record));

    g_assert_cmpstr(written, ==, text);
    g_assert_cmpuint(person->total.drawn, ==, 1);
    g_assert_cmpfloat_with_epsilon(person->rating, 1048.6, 0.1);
    g_assert_cmpfloat(person->luck.armies_saved, ==, 2);
    g_assert_cmpuint(oc_record_stats_find(stats, "")->n_rated, ==, 0);
}

static void test_cut_at_every_byte(void)
{
    g_autofree char *text = read_version_1();
    guint n_whole = 0;

    for (gsize size = 0; text[size]; size++) {
        g_autoptr(GBytes) bytes = g_bytes_new(text, size);
        gboolean damaged;
        g_autoptr(OcRecord) record = oc_record_from_bytes(bytes, &damaged, NULL);
        const gboolean at_line_end = text[size] == '\n' || (size > 0 && text[size - 1] == '\n');

        n_whole += text[size] == '\n' && size > 1 && text[size - 2] == ']' && text[size - 3] == '}';
        g_assert_cmpint(damaged, ==, !at_line_end);
        g_assert_cmpuint(record->matches->len, ==, n_whole);
    }
    g_assert_cmpuint(n_whole, ==, 3);
}

static void test_damage_is_set_aside(void)
{
    g_autofree char *text = read_version_1();
    g_autofree char *set_aside = NULL;

    *strstr(text, "\"ended\"") = '?';
    g_free(install(text, -1));
    g_autoptr(OcRecord) record = oc_record_update(NULL, NULL, &set_aside, NULL);
    g_autofree char *kept = oc_sample_read(set_aside);

    g_assert_cmpstr(kept, ==, text);
    g_assert_cmpuint(count_matches(), ==, 2);
}

static void test_later_version_is_left_alone(void)
{
    static const char text[] = "{\"format\": \"oceano-record\", \"version\": 99}\nanything\n";
    g_autofree char *path = install(text, -1);
    g_autoptr(GError) error = NULL;

    g_assert_false(store_a_match(&error));
    g_assert_error(error, OC_ERROR, OC_ERROR_VERSION);
    g_autofree char *kept = oc_sample_read(path);
    g_assert_cmpstr(kept, ==, text);
}

static char *save_finished_duel(guint64 seed)
{
    g_autoptr(OcGame) game = test_finished_duel("Ada", seed);
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "oceano", "matches", NULL);
    char *path = oc_store_new_path(folder, OC_GAME_SUFFIX);

    g_assert_true(oc_store_prepare(path, NULL) && oc_game_save(game, path, NULL));
    return path;
}

static gboolean forget_ada(OcRecord *record, gpointer unused)
{
    return oc_record_forget(record, "Ada");
}

static void test_saved_matches_count_once(void)
{
    g_autofree char *path = save_finished_duel(1);

    g_free(save_finished_duel(2));
    g_assert_cmpuint(count_matches(), ==, 2);
    g_assert_true(oc_matches_delete(path, NULL));
    g_free(save_finished_duel(2));
    g_assert_cmpuint(count_matches(), ==, 2);

    oc_record_unref(oc_record_update(forget_ada, NULL, NULL, NULL));
    g_assert_true(oc_matches_restore(path, NULL));
    g_assert_cmpuint(count_matches(), ==, 2);
    g_autofree char *record_path = oc_record_path();
    g_autofree char *text = oc_sample_read(record_path);
    g_assert_null(strstr(text, "Ada"));
}

/* Starts a process that stores matches, and writes a byte to `report` after each one. */
static pid_t start_writer(guint n_matches, int report)
{
    const pid_t child = fork();

    g_assert_cmpint(child, >=, 0);
    if (child > 0)
        return child;
    for (guint i = 0; i < n_matches; i++)
        if (!store_a_match(NULL) || (report >= 0 && write(report, "+", 1) != 1))
            _exit(1);
    _exit(0);
}

static void test_two_copies(void)
{
    const pid_t writers[] = {start_writer(20, -1), start_writer(20, -1)};

    for (guint i = 0; i < G_N_ELEMENTS(writers); i++)
        waitpid(writers[i], NULL, 0);
    g_assert_cmpuint(count_matches(), ==, 40);
}

static void test_kills(void)
{
    for (guint round = 0; round < 20; round++) {
        const guint before = count_matches();
        int reports[2];
        char byte;
        guint n_reported = 1;

        g_assert_no_errno(pipe(reports));
        const pid_t writer = start_writer(G_MAXUINT, reports[1]);
        close(reports[1]);
        g_assert_cmpint(read(reports[0], &byte, 1), ==, 1);
        g_usleep((gulong)round * 150);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        while (read(reports[0], &byte, 1) == 1)
            n_reported++;
        close(reports[0]);
        g_assert_cmpuint(count_matches() - before - n_reported, <=, 1);
    }
}

static void test_keeper(void)
{
    OcRecordKeeper *keeper = oc_record_keeper_get();

    oc_record_keeper_set_player(keeper, "Ada");
    oc_record_keeper_add_puzzle(keeper, "first");
    while (!oc_record_keeper_has_puzzle(keeper, "first"))
        g_main_context_iteration(NULL, TRUE);
    oc_record_keeper_rename(keeper, "Ada", "Bea");
    oc_record_keeper_shut_down();
    while (g_main_context_iteration(NULL, FALSE))
        continue;

    g_autoptr(OcRecord) record = oc_record_update(NULL, NULL, NULL, NULL);
    g_assert_true(oc_record_has_puzzle(record, "Bea", "first"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    /* The tests that fork come before any that start a thread. */
    oc_sample_add_test("/record/two-copies", test_two_copies);
    oc_sample_add_test("/record/kills", test_kills);
    oc_sample_add_test("/record/version-1", test_version_1);
    oc_sample_add_test("/record/cut-at-every-byte", test_cut_at_every_byte);
    oc_sample_add_test("/record/damage", test_damage_is_set_aside);
    oc_sample_add_test("/record/later-version", test_later_version_is_left_alone);
    oc_sample_add_test("/record/saved-matches", test_saved_matches_count_once);
    oc_sample_add_test("/record/keeper", test_keeper);
    return g_test_run();
}
