/* Opening, saving and listing on other threads, and what a listing says of a match. */
#include "engine/storage/async.h"

#include "engine/formats/builtin.h"
#include "engine/formats/game-file.h"
#include "engine/formats/map-file.h"
#include "engine/storage/autosave.h"
#include "engine/storage/matches.h"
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
    g_autofree char *path = oc_sample_path("map.oceano-map");
    g_autoptr(OcMap) map = oc_map_copy(oc_builtin_map("world"));
    g_autoptr(GAsyncResult) saved = NULL;
    g_autoptr(GAsyncResult) loaded = NULL;

    for (guint i = 0; i < 5; i++)
        oc_map_save_async(map, path, NULL, NULL, NULL);
    oc_text_set(&map->name, "Last", NULL);
    oc_map_save_async(map, path, NULL, keep_result, &saved);
    oc_text_set(&map->name, "Too late", NULL);
    g_assert_true(oc_save_finish(wait_for(&saved), NULL));

    oc_map_load_async(path, NULL, keep_result, &loaded);

    g_autoptr(OcMap) reopened = oc_map_load_finish(wait_for(&loaded), NULL);

    g_assert_cmpstr(reopened->name.en, ==, "Last");
}

static void test_game(void)
{
    g_autofree char *path = oc_sample_path("game");
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_CLASSIC, 1);
    g_autoptr(OcGame) reopened = NULL;
    g_autoptr(GAsyncResult) saved = NULL;
    g_autoptr(GAsyncResult) opened = NULL;
    OcMap *map;

    oc_game_add_marks(game, OC_MARK_RESTARTED);
    oc_game_save_async(game, path, NULL, keep_result, &saved);
    g_assert_true(oc_save_finish(wait_for(&saved), NULL));
    oc_open_async(path, NULL, keep_result, &opened);
    g_assert_true(oc_open_finish(wait_for(&opened), &map, &reopened, NULL));
    g_assert_null(map);
    oc_sample_assert_same(game, reopened);
}

static void test_failures(void)
{
    g_autofree char *path = oc_sample_path("nothing");
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_autoptr(GAsyncResult) saved = NULL;
    g_autoptr(GAsyncResult) loaded = NULL;
    g_autoptr(GError) error = NULL;

    g_cancellable_cancel(cancelled);
    oc_map_save_async(oc_builtin_map("world"), path, cancelled, keep_result, &saved);
    g_assert_false(oc_save_finish(wait_for(&saved), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_error(&error);
    oc_deck_load_async(path, NULL, keep_result, &loaded);
    g_assert_null(oc_deck_load_finish(wait_for(&loaded), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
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
    g_autoptr(GAsyncResult) flushed = NULL;
    g_autoptr(GAsyncResult) listed = NULL;

    oc_game_add_marks(game, OC_MARK_HINT);
    oc_game_set_elapsed(game, 90);
    g_assert_true(oc_game_act_text(game, "resign 0", NULL));
    oc_autosave_flush_async(autosave, keep_result, &flushed);
    g_assert_true(oc_autosave_flush_finish(autosave, wait_for(&flushed), NULL));
    reformat(oc_autosave_get_path(autosave));
    oc_matches_list_async(NULL, keep_result, &listed);

    g_autoptr(GPtrArray) matches = oc_list_finish(wait_for(&listed), NULL);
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
    oc_sample_add_test("/async/game", test_game);
    oc_sample_add_test("/async/failures", test_failures);
    oc_sample_add_test("/async/listed-match", test_listed_match);
    return g_test_run();
}
