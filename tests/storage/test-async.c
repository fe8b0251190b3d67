/* These tests cover saving on another thread, and what a listing says of a match. */
#include "engine/storage/async.h"

#include "engine/formats/game-file.h"
#include "engine/storage/autosave.h"
#include "engine/storage/matches.h"
#include "tests/support/queries.h"
#include "tests/support/samples.h"

static void keep_result(GObject *source, GAsyncResult *result, gpointer slot)
{
    *(GAsyncResult **)slot = g_object_ref(result);
}

static GAsyncResult *wait_for(GAsyncResult **slot)
{
    while (*slot == NULL)
        g_main_context_iteration(NULL, TRUE);
    return *slot;
}

static void test_saves_keep_their_order(void)
{
    g_autofree char *path = oc_sample_path("game");
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_CLASSIC, 1);
    g_autoptr(GAsyncResult) saved = NULL;
    OcRng rng = oc_rng_new(1, 0);

    oc_game_add_marks(game, OC_MARK_RESTARTED);
    for (guint i = 0; i < 5; i++) {
        oc_game_save_async(game, path, NULL, NULL, NULL);
        oc_sample_play(game, 3, &rng);
    }

    g_autoptr(OcGame) expected = oc_game_duplicate(game, oc_game_count_actions(game));

    oc_game_save_async(game, path, NULL, keep_result, &saved);
    oc_sample_play(game, 3, &rng);
    g_assert_true(oc_save_finish(wait_for(&saved), NULL));

    g_autoptr(OcGame) reopened = oc_game_load(path, NULL);

    oc_sample_assert_same(expected, reopened);
}

static void test_cancelled_save(void)
{
    g_autofree char *path = oc_sample_path("nothing");
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_DUEL, 1);
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_autoptr(GAsyncResult) saved = NULL;
    g_autoptr(GError) error = NULL;

    g_cancellable_cancel(cancelled);
    oc_game_save_async(game, path, cancelled, keep_result, &saved);
    g_assert_false(oc_save_finish(wait_for(&saved), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

/* Rewrites a file without its line breaks and the spaces after its colons. */
static void reformat(const char *path)
{
    g_autofree char *old = oc_sample_read(path);
    g_autoptr(GString) text = g_string_new(old);

    g_string_replace(text, "\n", "", 0);
    g_string_replace(text, "\": ", "\":", 0);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
}

static void test_listed_match(void)
{
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_DUEL, 1);
    g_autoptr(OcAutosave) autosave = oc_autosave_new(game, NULL);

    oc_game_add_marks(game, OC_MARK_HINT);
    oc_game_set_elapsed(game, 90);
    g_assert_true(oc_game_act_text(game, "resign 0", NULL));
    g_assert_true(oc_autosave_flush(autosave, NULL));
    reformat(oc_autosave_get_path(autosave));

    g_autoptr(GPtrArray) matches = test_matches_list();
    const OcStoredMatch *match = matches->pdata[0];
    const OcGameSummary *summary = match->summary;

    g_assert_true(match->finished);
    g_assert_cmpint(summary->winner, ==, 1);
    g_assert_cmpuint(summary->n_players, ==, 2);
    g_assert_cmpstr(summary->seats[0].name, ==, OC_SAMPLE_NAME);
    g_assert_cmpint(summary->seats[1].level, ==, OC_LEVEL_HARD);
    g_assert_true(oc_match_info_equal(&summary->info, oc_game_get_info(game)));
    g_assert_true(g_uuid_string_is_valid(summary->info.id));
    g_assert_cmpint(summary->info.began, >, 0);
    g_assert_cmpint(summary->info.ended, >=, summary->info.began);
    g_assert_cmpuint(summary->info.elapsed, ==, 90);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    oc_sample_add_test("/async/saves-keep-their-order", test_saves_keep_their_order);
    oc_sample_add_test("/async/cancelled-save", test_cancelled_save);
    oc_sample_add_test("/async/listed-match", test_listed_match);
    return g_test_run();
}
