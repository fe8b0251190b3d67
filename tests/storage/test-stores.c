/* The autosave, the library and the recovery drafts. */
#include <glib/gstdio.h>
#include <utime.h>

#include "engine/formats/builtin.h"
#include "engine/formats/game-file.h"
#include "engine/formats/map-file.h"
#include "engine/storage/autosave.h"
#include "engine/storage/journal.h"
#include "engine/storage/library.h"
#include "engine/storage/matches.h"
#include "engine/storage/recovery.h"
#include "engine/storage/store.h"
#include "tests/support/queries.h"
#include "tests/support/samples.h"

static guint count(GPtrArray *owned)
{
    g_autoptr(GPtrArray) list = owned;

    return list->len;
}

static void assert_stored(const char *path, OcGame *game)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcGame) stored = oc_matches_load(path, &error);

    g_assert_no_error(error);
    oc_sample_assert_same(stored, game);
}

/* Plays a little of a match, and returns its file once it is closed. */
static char *store_match(OcGame *game, const char *origin, guint64 seed)
{
    g_autoptr(OcAutosave) autosave = oc_autosave_new(game, origin);
    OcRng rng = oc_rng_new(seed, 0);

    oc_sample_play(game, 10, &rng);
    return g_strdup(oc_autosave_get_path(autosave));
}

static void test_every_action(void)
{
    for (guint kind = 0; kind < OC_SAMPLE_KINDS; kind += 3) {
        g_autoptr(OcGame) game = oc_sample_game(kind, 1);
        g_autoptr(OcAutosave) autosave = oc_autosave_new(game, NULL);
        g_autoptr(OcGame) written = NULL;
        OcRng rng = oc_rng_new(kind, 0);

        for (guint i = 0; i < 40 && oc_sample_step(game, &rng); i++) {
            if (i == 10 || i == 15 || i == 30)
                oc_game_lend_seat(game, 0, i == 15 ? OC_LEVEL_HUMAN : OC_LEVEL_HARD);
            if (i == 20)
                oc_game_set_name(game, 1, "two\nlines %41 \\");
            assert_stored(oc_autosave_get_path(autosave), game);
        }
        g_assert_true(oc_autosave_flush(autosave, NULL));
        written = oc_game_load(oc_autosave_get_path(autosave), NULL);
        oc_sample_assert_same(written, game);
    }
    g_assert_cmpuint(count(test_matches_list()), ==, 4);
}

static void test_listing(void)
{
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_DUEL, 1);
    g_autofree char *path = NULL;
    g_autoptr(OcAutosave) autosave = NULL;
    g_autoptr(GPtrArray) list = NULL;
    g_autoptr(GError) error = NULL;

    g_object_unref(oc_autosave_new(game, NULL));
    g_assert_cmpuint(count(test_matches_list()), ==, 0);

    path = store_match(game, NULL, 1);
    g_assert_no_errno(g_utime(path, &(struct utimbuf){1000, 1000}));
    autosave = oc_autosave_new(game, NULL);
    g_assert_true(oc_game_act_text(game, "resign 0", NULL));
    g_assert_true(oc_autosave_flush(autosave, NULL));
    list = test_matches_list();
    g_assert_cmpuint(list->len, ==, 2);
    g_assert_true(((OcStoredMatch *)list->pdata[0])->finished);
    g_assert_false(((OcStoredMatch *)list->pdata[1])->finished);
    g_assert_cmpstr(((OcStoredMatch *)list->pdata[1])->path, ==, path);

    g_assert_false(oc_matches_delete(oc_autosave_get_path(autosave), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_BUSY);
    g_assert_true(oc_matches_delete(path, NULL));
    g_assert_cmpuint(count(test_matches_list()), ==, 1);
    g_assert_true(oc_matches_restore(path, NULL));
    g_assert_cmpuint(count(test_matches_list()), ==, 2);
}

static void test_two_copies(void)
{
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_CLASSIC, 1);
    g_autofree char *path = store_match(game, NULL, 1);
    g_autoptr(OcGame) first = oc_matches_load(path, NULL);
    g_autoptr(OcGame) second = oc_matches_load(path, NULL);
    g_autoptr(OcAutosave) autosave = oc_autosave_new(first, path);
    g_autofree char *while_in_use = store_match(second, path, 2);
    g_autofree char *once_changed = NULL;
    OcRng rng = oc_rng_new(3, 0);

    g_assert_cmpstr(oc_autosave_get_path(autosave), ==, path);
    oc_sample_play(first, 10, &rng);
    g_clear_object(&autosave);
    once_changed = store_match(game, path, 4);
    assert_stored(path, first);
    assert_stored(while_in_use, second);
    assert_stored(once_changed, game);
}

static void test_own_file_is_left_alone(void)
{
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_DUEL, 1);
    g_autoptr(OcGame) before = oc_game_fork(game, 0);
    g_autofree char *path = oc_sample_path("mine.oceano-game");

    g_assert_true(oc_game_save(game, path, NULL));
    g_free(store_match(game, path, 1));
    assert_stored(path, before);
}

static void test_journal_after_crash(void)
{
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_CLASSIC, 1);
    g_autofree char *path = store_match(game, NULL, 1);
    g_autofree char *journal = oc_store_journal_path(path);
    g_autoptr(GArray) legal = oc_game_list_legal(game);
    g_autofree char *line = NULL;
    g_autofree char *cut_off = NULL;
    g_autofree char *resumed = NULL;

    g_assert_true(g_file_set_contents(journal, "keep 2\nact 2 nonsense\n", -1, NULL));
    assert_stored(path, game);

    oc_game_act(game, &g_array_index(legal, OcAction, 0));
    line = oc_journal_action(game);
    cut_off = g_strconcat(line, "keep 1", NULL);
    g_assert_true(g_file_set_contents(journal, cut_off, -1, NULL));
    assert_stored(path, game);
    resumed = store_match(game, path, 2);
    g_assert_cmpstr(resumed, ==, path);
    g_assert_false(g_file_test(journal, G_FILE_TEST_EXISTS));
    assert_stored(path, game);
}

static void note_failure(guint *n_failures, const char *message)
{
    g_assert_true(g_str_has_prefix(message, "Cannot save"));
    ++*n_failures;
}

static void test_failure(void)
{
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_CLASSIC, 1);
    g_autofree char *obstacle = g_build_filename(g_get_user_data_dir(), "oceano", NULL);
    g_autoptr(OcAutosave) autosave = NULL;
    OcRng rng = oc_rng_new(1, 0);
    guint n_failures = 0;

    g_assert_no_errno(g_mkdir_with_parents(g_get_user_data_dir(), 0700));
    g_assert_true(g_file_set_contents(obstacle, "", 0, NULL));
    autosave = oc_autosave_new(game, NULL);
    g_signal_connect_swapped(autosave, "failed", G_CALLBACK(note_failure), &n_failures);
    for (guint i = 0; i < 3; i++) {
        oc_sample_play(game, 1, &rng);
        g_assert_false(oc_autosave_flush(autosave, NULL));
        g_main_context_iteration(NULL, FALSE);
    }
    g_assert_cmpuint(n_failures, ==, 1);
    g_assert_no_errno(g_unlink(obstacle));
    g_assert_true(oc_autosave_flush(autosave, NULL));
    assert_stored(oc_autosave_get_path(autosave), game);
}

static void test_library(void)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_builtin_map("crossing"));
    g_autofree char *folder = oc_library_folder();
    g_autofree char *broken = g_build_filename(folder, "broken.oceano-map", NULL);
    g_autofree char *long_name = g_strnfill(OC_MAX_NAME_LENGTH, 'x');
    g_autofree char *path = NULL;
    g_autofree char *copy = NULL;
    g_autoptr(GPtrArray) list = NULL;

    oc_text_set(&map->name, "../../" OC_SAMPLE_NAME, NULL);
    path = oc_library_add(map, NULL);
    g_assert_true(g_str_has_prefix(path, folder));
    g_assert_null(strstr(path, "Niccol"));
    oc_text_set(&map->name, long_name, NULL);
    copy = oc_library_duplicate(map, NULL);
    g_assert_true(oc_library_rename(path, "Perù/海", NULL));
    g_assert_true(g_file_set_contents(broken, "{", -1, NULL));

    g_assert_true(oc_library_delete(path, NULL));
    g_assert_cmpuint(count(oc_library_list()), ==, 2);
    g_assert_true(oc_library_restore(path, NULL));
    list = oc_library_list();
    g_assert_cmpuint(list->len, ==, 3);
    for (guint i = 0; i < list->len; i++) {
        const OcLibraryEntry *entry = g_ptr_array_index(list, i);

        if (g_str_equal(entry->path, path))
            g_assert_cmpstr(oc_text_get(&entry->map->name), ==, "Perù/海");
        else if (g_str_equal(entry->path, copy))
            g_assert_true(g_str_has_suffix(oc_text_in(&entry->map->name, "it"), "x (copia)"));
        else
            g_assert_nonnull(strstr(entry->problem, "cut off"));
    }
}

static void test_recovery(void)
{
    g_autofree char *origin = oc_sample_path("not UTF-8 \xf2.oceano-map");
    g_autoptr(OcRecovery) running = oc_recovery_new();
    OcRecovery *gone = oc_recovery_new();
    g_autoptr(GPtrArray) drafts = NULL;
    const OcDraft *draft;

    oc_recovery_update(running, oc_builtin_map("crossing"), NULL);
    oc_recovery_update(gone, oc_builtin_map("crossing"), NULL);
    oc_recovery_update(gone, oc_builtin_map("world"), origin);
    g_assert_cmpuint(count(oc_drafts_list()), ==, 0);
    g_object_unref(gone);

    drafts = oc_drafts_list();
    g_assert_cmpuint(drafts->len, ==, 1);
    draft = g_ptr_array_index(drafts, 0);
    g_assert_true(oc_map_equal(draft->map, oc_builtin_map("world")));
    g_assert_cmpstr(draft->origin, ==, origin);
    g_assert_false(g_file_test(origin, G_FILE_TEST_EXISTS));

    oc_recovery_adopt(running, draft);
    g_assert_cmpuint(count(oc_drafts_list()), ==, 0);
    oc_recovery_clear(running);
    g_clear_object(&running);
    g_assert_cmpuint(count(oc_drafts_list()), ==, 0);
}

static void test_version_1_draft(void)
{
    g_autofree char *text = oc_sample_read(
        g_test_get_filename(G_TEST_DIST, "formats", "version-1", "duel.oceano-draft", NULL));
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "oceano", "drafts", NULL);
    g_autofree char *path = g_build_filename(folder, "old.oceano-draft", NULL);
    g_autoptr(GPtrArray) drafts = NULL;

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    drafts = oc_drafts_list();
    g_assert_cmpuint(drafts->len, ==, 1);
    g_assert_cmpstr(((OcDraft *)drafts->pdata[0])->origin, ==, "/maps/Perù.oceano-map");
    g_assert_cmpuint(oc_map_count_hexes(((OcDraft *)drafts->pdata[0])->map), ==, 2);
    oc_draft_discard(drafts->pdata[0]);
    g_assert_cmpuint(count(oc_drafts_list()), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    oc_sample_add_test("/autosave/every-action", test_every_action);
    oc_sample_add_test("/autosave/listing", test_listing);
    oc_sample_add_test("/autosave/two-copies", test_two_copies);
    oc_sample_add_test("/autosave/own-file-is-left-alone", test_own_file_is_left_alone);
    oc_sample_add_test("/autosave/journal-after-crash", test_journal_after_crash);
    oc_sample_add_test("/autosave/failure", test_failure);
    oc_sample_add_test("/library/keeps-maps", test_library);
    oc_sample_add_test("/recovery/drafts", test_recovery);
    oc_sample_add_test("/recovery/version-1", test_version_1_draft);
    return g_test_run();
}
