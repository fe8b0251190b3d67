/* Recovery from journals that are cut short or damaged, for matches and for drafts. */
#include <glib/gstdio.h>

#include "engine/formats/builtin.h"
#include "engine/formats/game-file.h"
#include "engine/formats/map-file.h"
#include "engine/storage/autosave.h"
#include "engine/storage/drafts-private.h"
#include "engine/storage/journal.h"
#include "engine/storage/matches-private.h"
#include "engine/storage/store.h"
#include "tests/support/queries.h"
#include "tests/support/samples.h"

#define N_STEPS 30

/* A match's journal, with the match as it stood after each line. */
typedef struct {
    GString *text;
    GPtrArray *games; /* The first is the match before any line. */
    GArray *ends;     /* For each game, the bytes of the journal that lead to it. */
} History;

static void add_moment(History *history, OcGame *game, char *line)
{
    g_string_append(history->text, line);
    g_array_append_val(history->ends, history->text->len);
    g_ptr_array_add(history->games, oc_game_fork(game, oc_game_count_actions(game)));
    g_free(line);
}

static void on_acted(OcGame *game, const OcReport *report, History *history)
{
    add_moment(history, game, oc_journal_action(game));
}

static void on_rewound(OcGame *game, History *history)
{
    add_moment(history, game, oc_journal_rewind(game));
}

/* The first release's journals have no "from" line. */
static History record_history(gboolean with_undo, gboolean first_release)
{
    History history = {g_string_new(NULL), g_ptr_array_new_with_free_func(g_object_unref),
                       g_array_new(FALSE, FALSE, sizeof(gsize))};
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_DUEL, 1);
    OcRng rng = oc_rng_new(1, 0);

    oc_sample_play(game, 3, &rng);
    add_moment(&history, game, first_release ? g_strdup("") : oc_journal_start(game));
    g_signal_connect(game, "acted", G_CALLBACK(on_acted), &history);
    g_signal_connect(game, "rewound", G_CALLBACK(on_rewound), &history);
    for (guint i = 0; i < N_STEPS; i++) {
        g_autoptr(GArray) legal = oc_game_list_legal(game);

        if (!with_undo || i % 3 != 0 || !oc_game_undo(game))
            oc_game_act(game, &g_array_index(legal, OcAction, oc_rng_below(&rng, legal->len)));
    }
    g_assert_cmpint(strstr(history.text->str, "keep") != NULL, ==, with_undo);
    return history;
}

static void history_clear(History *history)
{
    g_string_free(history->text, TRUE);
    g_ptr_array_unref(history->games);
    g_array_unref(history->ends);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(History, history_clear)

static OcGame *recover(OcGame *saved, const char *journal, gsize size)
{
    OcGame *game = oc_game_fork(saved, oc_game_count_actions(saved));

    oc_journal_apply(journal, size, &game);
    return game;
}

static gboolean same_position(OcGame *a, OcGame *b)
{
    return oc_game_count_actions(a) == oc_game_count_actions(b) &&
           test_state_equal(oc_game_get_state(a), oc_game_get_state(b));
}

/* The file is from some moment, and the journal is cut at some byte. The result is the later of the
 * two. With undos a position can recur, and then either is right. */
static void check_cuts(const History *history, guint saved_at, gboolean with_undo)
{
    OcGame *saved = history->games->pdata[saved_at];
    guint cut_at = 0;

    for (gsize size = 0; size <= history->text->len; size++) {
        g_autoptr(OcGame) game = recover(saved, history->text->str, size);
        gboolean recurs = FALSE;

        while (cut_at + 1 < history->ends->len &&
               g_array_index(history->ends, gsize, cut_at + 1) <= size)
            cut_at++;
        for (guint i = 0; with_undo && i <= cut_at && i < saved_at; i++)
            recurs |= same_position(history->games->pdata[i], saved);

        const gboolean at_line_end = g_array_index(history->ends, gsize, cut_at) == size;
        OcGame *expected = history->games->pdata[MAX(cut_at, saved_at)];

        if (!at_line_end)
            g_assert_cmpuint(oc_game_count_actions(game), >=, oc_game_count_actions(saved));
        if (!recurs &&
            (at_line_end || oc_game_count_actions(expected) >= oc_game_count_actions(saved)))
            g_assert_true(same_position(game, expected));
    }
}

static void test_cut_at_every_byte(void)
{
    for (guint kind = 0; kind < 4; kind++) {
        g_auto(History) history = record_history(kind & 1, kind >> 1);

        for (guint saved_at = 0; saved_at < history.games->len; saved_at += g_test_slow() ? 1 : 6)
            check_cuts(&history, saved_at, kind & 1);
    }
}

static void test_damaged_at_every_byte(void)
{
    g_auto(History) history = record_history(FALSE, FALSE);
    OcGame *saved = history.games->pdata[N_STEPS / 2];

    for (gsize at = 0; at < history.text->len; at++) {
        for (guint kind = 0; kind < 3; kind++) {
            g_autoptr(GString) text = g_string_new(history.text->str);

            if (kind == 0)
                g_string_erase(text, (gssize)at, 1);
            else
                text->str[at] = kind == 1 ? '\0' : '1';

            g_autoptr(OcGame) game = recover(saved, text->str, text->len);

            g_assert_cmpuint(oc_game_count_actions(game), >=, oc_game_count_actions(saved));
        }
    }
}

static void test_undo_past_dice_is_damage(void)
{
    g_auto(History) history = record_history(FALSE, FALSE);
    OcGame *saved = history.games->pdata[N_STEPS];
    g_autoptr(OcGame) game = recover(saved, "keep 2\n", strlen("keep 2\n"));

    g_assert_true(same_position(game, saved));
}

static void put(const char *path, const char *text, gssize size)
{
    g_assert_true(oc_store_prepare(path, NULL));
    g_assert_true(g_file_set_contents_full(path, text, size, 0, 0600, NULL));
}

/* Returns the contents of the one file in a folder that ends in ".damaged", or NULL. */
static char *read_damaged(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (g_str_has_suffix(name, OC_DAMAGED_SUFFIX))
            return oc_sample_read(path);
    }
    return NULL;
}

static void test_continuing_keeps_everything(void)
{
    g_auto(History) history = record_history(FALSE, TRUE);
    OcGame *saved = history.games->pdata[N_STEPS];
    g_autofree char *folder = oc_matches_folder();
    g_autofree char *path = oc_store_new_path(folder, OC_GAME_SUFFIX);
    g_autofree char *journal = oc_store_journal_path(path);
    g_autofree char *cut = g_strndup(history.text->str, 50);

    put(journal, cut, -1);
    g_assert_true(oc_game_save(saved, path, NULL));

    g_autoptr(OcGame) game = oc_matches_load(path, NULL);
    OcAutosave *autosave = oc_autosave_new(game, path);

    g_assert_cmpstr(oc_autosave_get_path(autosave), ==, path);
    g_object_unref(autosave);

    g_autoptr(OcGame) after = oc_game_load(path, NULL);
    g_autofree char *kept = read_damaged(folder);

    g_assert_true(same_position(after, saved));
    g_assert_cmpstr(kept, ==, cut);
}

static void test_unreadable_save_keeps_its_journal(void)
{
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_DUEL, 1);
    g_autofree char *folder = oc_matches_folder();
    g_autofree char *path = oc_store_new_path(folder, OC_GAME_SUFFIX);
    g_autofree char *journal = oc_store_journal_path(path);

    put(path, "{\"format\":", -1);
    put(journal, "act 0 pass\n", -1);
    g_assert_null(oc_matches_load(path, NULL));
    g_object_unref(oc_autosave_new(game, path));
    g_assert_true(oc_matches_delete(path, NULL));
    g_assert_false(g_file_test(journal, G_FILE_TEST_EXISTS));
    g_assert_true(oc_matches_restore(path, NULL));

    g_autofree char *save_text = oc_sample_read(path);
    g_autofree char *journal_text = oc_sample_read(journal);

    g_assert_cmpstr(save_text, ==, "{\"format\":");
    g_assert_cmpstr(journal_text, ==, "act 0 pass\n");
}

/* Returns a draft of a map that has `edits` tokens. */
static char *draft_text(guint edits, gboolean first_release)
{
    g_autoptr(OcMap) map = oc_map_new(OC_MODE_DUEL);

    for (guint i = 0; i < edits; i++)
        oc_map_add_token(map, oc_cell((int)i, 0));
    return oc_sample_text(oc_draft_to_bytes(map, NULL, first_release ? 0 : edits));
}

/* Lists the drafts, returns the most edits that any has, and empties the folder. */
static guint take_drafts(const char *folder, guint max_drafts)
{
    g_autoptr(GPtrArray) drafts = oc_drafts_list();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    guint most = 0;

    g_assert_cmpuint(drafts->len, <=, max_drafts);
    for (guint i = 0; i < drafts->len; i++)
        most = MAX(most, ((OcDraft *)drafts->pdata[i])->map->tokens->len);
    for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        g_unlink(path);
    }
    return most;
}

/* The journal holds drafts 1 to 3, and the file holds draft 2. */
static void test_draft_cut_at_every_byte(gconstpointer data)
{
    const gboolean first_release = GPOINTER_TO_INT(data);
    g_autofree char *folder = oc_drafts_folder();
    g_autofree char *path = oc_store_new_path(folder, OC_DRAFT_SUFFIX);
    g_autofree char *journal = oc_store_journal_path(path);
    g_autofree char *file = draft_text(2, first_release);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint edits = 1; edits <= 3; edits++) {
        g_autofree char *draft = draft_text(edits, first_release);

        g_string_append_printf(text, "%s%c", draft, OC_DRAFT_TERMINATOR);
    }
    for (gsize size = 0; size <= text->len; size++) {
        put(path, file, -1);
        put(journal, text->str, (gssize)size);
        g_assert_cmpuint(take_drafts(folder, first_release ? 2 : 1), ==, size == text->len ? 3 : 2);
    }
}

static void test_damaged_draft_is_kept(void)
{
    g_autofree char *folder = oc_drafts_folder();
    g_autofree char *path = oc_store_new_path(folder, OC_DRAFT_SUFFIX);
    g_autofree char *journal = oc_store_journal_path(path);
    g_autofree char *draft = draft_text(1, FALSE);
    g_autofree char *text = g_strconcat(draft, "\f{\"format\": 7}\f", NULL);

    put(journal, text, -1);
    g_ptr_array_unref(oc_drafts_list());

    g_autofree char *kept = read_damaged(folder);

    g_assert_cmpstr(kept, ==, text);
    g_assert_cmpuint(take_drafts(folder, 1), ==, 1);
}

int main(int argc, char **argv)
{
    /* Recovering thousands of drafts durably takes half a minute on a disk, and a second in memory.
     */
    if (g_access("/dev/shm", W_OK) == 0)
        g_setenv("TMPDIR", "/dev/shm", TRUE);
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    oc_sample_add_test("/journal/cut-at-every-byte", test_cut_at_every_byte);
    oc_sample_add_test("/journal/damaged-at-every-byte", test_damaged_at_every_byte);
    oc_sample_add_test("/journal/undo-past-dice", test_undo_past_dice_is_damage);
    oc_sample_add_test("/journal/continuing", test_continuing_keeps_everything);
    oc_sample_add_test("/journal/unreadable-save", test_unreadable_save_keeps_its_journal);
    oc_sample_add_data_test("/draft/cut-at-every-byte", GINT_TO_POINTER(FALSE),
                            test_draft_cut_at_every_byte);
    oc_sample_add_data_test("/draft/first-release-cut-at-every-byte", GINT_TO_POINTER(TRUE),
                            test_draft_cut_at_every_byte);
    oc_sample_add_test("/draft/damaged", test_damaged_draft_is_kept);
    return g_test_run();
}
