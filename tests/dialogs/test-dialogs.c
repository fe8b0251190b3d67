/* The file choosers and messages, and through them the driver itself. */
#include "tests/window/driver.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/progress.h"

#define ODD_NAME "Niccolò <b>&%s"

typedef struct {
    GtkWidget *owner;
    GtkWindow *window;
    gboolean answered;
    char *path;
    int error_code;
} Fixture;

static void set_up(Fixture *f, gconstpointer unused)
{
    f->owner = gtk_entry_new();
    f->window = oc_driver_host(f->owner, 600, 400);
}

static void tear_down(Fixture *f, gconstpointer unused)
{
    oc_driver_close(f->window);
    g_free(f->path);
}

static void on_chosen(GtkWidget *owner, const char *path, gpointer fixture)
{
    Fixture *f = fixture;

    f->answered = TRUE;
    f->path = g_strdup(path);
}

static char *scratch_path(const char *name, gboolean create)
{
    char *path = g_build_filename(g_get_user_runtime_dir(), name, NULL);

    if (create)
        g_assert_true(g_file_set_contents(path, "{}", -1, NULL));
    return path;
}

static void test_input(Fixture *f, gconstpointer unused)
{
    oc_driver_resize(f->window, 800, 600);
    oc_driver_click(f->owner);
    oc_driver_type("one two");
    oc_driver_key("BackSpace");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(f->owner)), ==, "one tw");

    int start, end;
    oc_driver_double_click_at(f->owner, 12, 300);
    g_assert_true(gtk_editable_get_selection_bounds(GTK_EDITABLE(f->owner), &start, &end));
    g_assert_cmpint(end - start, ==, 3);
}

static void test_literal_text(Fixture *f, gconstpointer unused)
{
    oc_show_toast(f->owner, ODD_NAME);
    oc_driver_find(f->window, ODD_NAME);
    oc_show_error(f->owner, "Heading", ODD_NAME);
    oc_driver_find(oc_driver_find(NULL, "@AdwMessageDialog"), ODD_NAME);
    oc_driver_screenshot(f->window, "message");
    oc_driver_press(oc_driver_find(NULL, "@AdwMessageDialog"), "Close");
    g_assert_null(oc_driver_lookup(NULL, "Heading"));
}

static void test_open(Fixture *f, gconstpointer unused)
{
    g_autofree char *path = scratch_path("però sì.oceano-map", TRUE);

    oc_file_dialog_open(f->owner, OC_FILE_MAP, on_chosen, f);
    oc_driver_choose_file(path);
    g_assert_cmpstr(f->path, ==, path);
}

static void test_cancel(Fixture *f, gconstpointer unused)
{
    oc_file_dialog_save(f->owner, OC_FILE_GAME, "../Perù/海", NULL, on_chosen, f);
    GtkWidget *entry = oc_driver_find(NULL, "@GtkFileChooserEntry");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(entry)), ==, "-Perù-海.oceano-game");
    oc_driver_press(NULL, "Cancel");
    OC_WAIT_UNTIL(f->answered);
    g_assert_null(f->path);
}

static void test_completed_name_asks_before_replacing(Fixture *f, gconstpointer unused)
{
    g_autofree char *typed = scratch_path("taken", FALSE);
    g_autofree char *completed = scratch_path("taken.png", TRUE);

    oc_file_dialog_save(f->owner, OC_FILE_PNG, "map", NULL, on_chosen, f);
    oc_driver_choose_file(typed);
    g_assert_false(f->answered);
    oc_driver_press(NULL, "Replace");
    g_assert_cmpstr(f->path, ==, completed);
}

static void test_portal_name_is_kept(Fixture *f, gconstpointer unused)
{
    g_autofree char *folder = scratch_path("doc/5f3a", FALSE);
    g_autofree char *granted = scratch_path("doc/5f3a/island", FALSE);

    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    oc_file_dialog_save(f->owner, OC_FILE_MAP, "map", NULL, on_chosen, f);
    oc_driver_choose_file(granted);
    g_assert_cmpstr(f->path, ==, granted);
}

static gboolean work_until_cancelled(gpointer fixture, OcProgress *progress, GError **error)
{
    oc_progress_set_fraction(progress, 0.25);
    while (!g_cancellable_is_cancelled(oc_progress_get_cancellable(progress)))
        g_usleep(1000);
    return TRUE;
}

static gboolean fail_at_once(gpointer fixture, OcProgress *progress, GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, ODD_NAME);
    return FALSE;
}

static void on_job_done(GtkWidget *owner, gpointer fixture, const GError *error)
{
    ((Fixture *)fixture)->error_code = error ? error->code : -1;
}

static void on_job_freed(gpointer fixture)
{
    ((Fixture *)fixture)->answered = TRUE;
}

static void test_job_cancelled(Fixture *f, gconstpointer unused)
{
    oc_job_run(f->owner,
               &(OcJob){"Working", "Failed", work_until_cancelled, on_job_done, on_job_freed}, f);
    GtkProgressBar *bar = GTK_PROGRESS_BAR(oc_driver_find(NULL, "@GtkProgressBar"));
    OC_WAIT_UNTIL(gtk_progress_bar_get_fraction(bar) == 0.25);
    oc_driver_press(NULL, "Cancel");
    OC_WAIT_UNTIL(f->answered);
    g_assert_cmpint(f->error_code, ==, G_IO_ERROR_CANCELLED);
    g_assert_null(oc_driver_lookup(NULL, "@AdwMessageDialog"));
}

static void test_job_fails(Fixture *f, gconstpointer unused)
{
    f->error_code = -2;
    oc_job_run(f->owner, &(OcJob){"Working", "Failed", fail_at_once, on_job_done, on_job_freed}, f);
    oc_driver_find(NULL, ODD_NAME);
    g_assert_cmpint(f->error_code, ==, G_IO_ERROR_FAILED);
    g_assert_null(oc_driver_lookup(NULL, "Working"));
}

static void test_job_outlives_owner(Fixture *f, gconstpointer unused)
{
    f->error_code = -2;
    oc_job_run(f->owner, &(OcJob){"Working", NULL, work_until_cancelled, on_job_done, on_job_freed},
               f);
    adw_toast_overlay_set_child(ADW_TOAST_OVERLAY(gtk_widget_get_parent(f->owner)), NULL);
    OC_WAIT_UNTIL(f->answered);
    g_assert_cmpint(f->error_code, ==, -2);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
#define ADD(name, test) g_test_add("/dialogs/" name, Fixture, NULL, set_up, test, tear_down)
    ADD("input", test_input);
    ADD("literal-text", test_literal_text);
    ADD("open", test_open);
    ADD("cancel", test_cancel);
    ADD("replace", test_completed_name_asks_before_replacing);
    ADD("portal", test_portal_name_is_kept);
    ADD("job/cancelled", test_job_cancelled);
    ADD("job/fails", test_job_fails);
    ADD("job/outlives-owner", test_job_outlives_owner);
    return g_test_run();
}
