/* A map's file is never overwritten unasked after another program has changed it. */
#include "tests/editor/tool-driver.h"

#include "editor/model/document-file.h"
#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "tests/support/samples.h"

#include <glib/gstdio.h>
#include <utime.h>

#define WAIT_UNTIL(condition)                                                                      \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, TRUE)

typedef struct {
    char *path;
    OcDocument *document;
    OcDocumentFile *file;
    OcMap *mine, *theirs;
} Fixture;

static OcMap *named(const char *name)
{
    OcMap *map = oc_map_copy(oc_builtin_map("crossing"));
    oc_text_set(&map->name, name, NULL);
    return map;
}

static void set_up(Fixture *fixture, gconstpointer data)
{
    g_autoptr(OcMap) original = named("Original");
    g_assert_no_errno(g_mkdir_with_parents(g_get_user_cache_dir(), 0700));
    fixture->path = g_build_filename(g_get_user_cache_dir(), "map.oceano-map", NULL);
    g_assert_true(oc_map_save(original, fixture->path, NULL));
    fixture->mine = named("Mine");
    fixture->theirs = named("Theirs");
    fixture->document = oc_document_new();
    fixture->file = oc_document_file_new(fixture->document);
    oc_document_file_set_path(fixture->file, fixture->path, original);
    oc_document_reset(fixture->document, original, TRUE);
    oc_sample_hold_folder_names(fixture, data);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_object_unref(fixture->file);
    g_object_unref(fixture->document);
    oc_map_unref(fixture->mine);
    oc_map_unref(fixture->theirs);
    g_free(fixture->path);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static gboolean save(Fixture *fixture, OcSaveMode mode, GError **error)
{
    OcDocumentSave *save = oc_document_save_new(fixture->file, mode, fixture->path);
    const gboolean written = oc_document_save_run(save, error);
    oc_document_save_finish(save);
    return written;
}

static void assert_file_holds(Fixture *fixture, const OcMap *map)
{
    g_autoptr(OcMap) found = oc_map_load(fixture->path, NULL);
    g_assert_true(oc_map_equal(found, map));
}

static void assert_save_conflicts(Fixture *fixture)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(save(fixture, OC_SAVE_IF_UNCHANGED, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_cmpint(oc_document_file_get_state(fixture->file), ==, OC_DISK_CHANGED);
}

static void test_reloads_without_edits(Fixture *fixture, gconstpointer data)
{
    /* The second change can only be noticed by the watcher. */
    const OcMap *const versions[] = {fixture->theirs, fixture->mine};
    for (guint i = 0; i < G_N_ELEMENTS(versions); i++) {
        g_assert_true(oc_map_save(versions[i], fixture->path, NULL));
        WAIT_UNTIL(oc_map_equal(oc_document_get_map(fixture->document), versions[i]));
        g_assert_false(oc_document_is_unsaved(fixture->document));
    }
}

static void test_keeps_edits(Fixture *fixture, gconstpointer data)
{
    oc_document_amend(fixture->document, fixture->mine, NULL, NULL);
    g_assert_true(oc_map_save(fixture->theirs, fixture->path, NULL));
    WAIT_UNTIL(oc_document_file_get_state(fixture->file) == OC_DISK_CHANGED);
    g_assert_true(oc_map_equal(oc_document_get_map(fixture->document), fixture->mine));

    oc_document_file_reload(fixture->file, fixture->theirs);
    g_assert_false(oc_document_is_unsaved(fixture->document));
    oc_document_undo(fixture->document);
    g_assert_true(oc_map_equal(oc_document_get_map(fixture->document), fixture->mine));
    g_assert_true(save(fixture, OC_SAVE_IF_UNCHANGED, NULL));
    assert_file_holds(fixture, fixture->mine);
}

/* The main loop does not run here, so the watcher has no chance to notice. */
static void test_checks_when_saving(Fixture *fixture, gconstpointer data)
{
    g_assert_true(oc_map_save(fixture->theirs, fixture->path, NULL));
    assert_save_conflicts(fixture);
    assert_file_holds(fixture, fixture->theirs);

    g_assert_true(g_file_set_contents(fixture->path, "{\"format\": half-typed", -1, NULL));
    assert_save_conflicts(fixture);

    oc_document_amend(fixture->document, fixture->mine, NULL, NULL);
    g_assert_true(save(fixture, OC_SAVE_OVERWRITE, NULL));
    assert_file_holds(fixture, fixture->mine);
    g_assert_cmpint(oc_document_file_get_state(fixture->file), ==, OC_DISK_SAME);
}

static void test_reformatting_is_no_change(Fixture *fixture, gconstpointer data)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(fixture->path, &text, NULL, NULL));
    g_assert_true(g_file_set_contents(fixture->path, g_strdelimit(text, "\n", ' '), -1, NULL));
    oc_document_amend(fixture->document, fixture->mine, NULL, NULL);
    g_assert_true(save(fixture, OC_SAVE_IF_UNCHANGED, NULL));
}

static void test_deleted_file_is_unsaved_work(Fixture *fixture, gconstpointer data)
{
    g_assert_no_errno(g_unlink(fixture->path));
    WAIT_UNTIL(oc_document_file_get_state(fixture->file) == OC_DISK_MISSING);
    g_assert_true(oc_document_is_unsaved(fixture->document));
    g_assert_true(save(fixture, OC_SAVE_IF_UNCHANGED, NULL));
    g_assert_false(oc_document_is_unsaved(fixture->document));
}

static void test_edit_during_a_save(Fixture *fixture, gconstpointer data)
{
    oc_document_amend(fixture->document, fixture->mine, NULL, NULL);
    OcDocumentSave *save = oc_document_save_new(fixture->file, OC_SAVE_IF_UNCHANGED, NULL);
    oc_document_amend(fixture->document, fixture->theirs, NULL, NULL);
    g_assert_true(oc_document_save_run(save, NULL));
    oc_document_save_finish(save);
    assert_file_holds(fixture, fixture->mine);
    g_assert_true(oc_document_is_unsaved(fixture->document));
}

static void test_file_newer_than_the_draft(Fixture *fixture, gconstpointer data)
{
    oc_document_amend(fixture->document, fixture->mine, NULL, NULL);
    g_clear_object(&fixture->file);
    g_autoptr(GPtrArray) drafts = oc_drafts_list();
    g_assert_cmpuint(drafts->len, ==, 1);

    const time_t later = time(NULL) + 60;
    g_assert_true(oc_map_save(fixture->theirs, fixture->path, NULL));
    g_assert_no_errno(g_utime(fixture->path, &(struct utimbuf){later, later}));
    fixture->file = oc_document_file_new(fixture->document);
    oc_document_file_adopt_draft(fixture->file, g_ptr_array_index(drafts, 0));
    assert_save_conflicts(fixture);
}

int main(int argc, char **argv)
{
    const struct {
        const char *path;
        void (*run)(Fixture *fixture, gconstpointer data);
    } tests[] = {
        {"/document-file/reloads-without-edits", test_reloads_without_edits},
        {"/document-file/keeps-edits", test_keeps_edits},
        {"/document-file/checks-when-saving", test_checks_when_saving},
        {"/document-file/reformatting-is-no-change", test_reformatting_is_no_change},
        {"/document-file/deleted-file-is-unsaved-work", test_deleted_file_is_unsaved_work},
        {"/document-file/edit-during-a-save", test_edit_during_a_save},
        {"/document-file/file-newer-than-the-draft", test_file_newer_than_the_draft},
    };
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
    return g_test_run();
}
