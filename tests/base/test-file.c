#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "engine/base/file.h"
#include "tests/support/samples.h"

#define NOBODY 65534

static gboolean write_text(const char *path, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    return oc_file_write(path, bytes, error);
}

static void assert_holds(const char *path, const char *expected)
{
    g_autofree char *text = oc_sample_text(oc_file_read(path, NULL));

    g_assert_cmpstr(text, ==, expected);
}

static void assert_alone(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    g_assert_nonnull(g_dir_read_name(dir));
    g_assert_null(g_dir_read_name(dir));
}

static void assert_cannot_write(const char *path, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(write_text(path, "a new text, longer than the old one", &error));
    g_assert_nonnull(strstr(error->message, path));
    g_assert_true(g_str_has_suffix(error->message, cause));
}

static void test_link_and_mode(void)
{
    g_autofree char *target = oc_sample_path("target");
    g_autofree char *link = oc_sample_path("link");
    GStatBuf info;

    umask(022);
    g_assert_no_errno(symlink("target", link));
    g_assert_true(write_text(link, "first", NULL));
    g_assert_no_errno(g_stat(target, &info));
    g_assert_cmpint(info.st_mode & 0777, ==, 0644);

    g_assert_no_errno(g_chmod(target, 0660));
    g_assert_true(write_text(link, "second", NULL));
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    assert_holds(target, "second");
    g_assert_no_errno(g_stat(target, &info));
    g_assert_cmpint(info.st_mode & 0777, ==, 0660);
}

/* A limit on the size of files fails a write midway, as a full disk does. */
static void fill_disk(gboolean hard_linked)
{
    g_autofree char *path = oc_sample_path("file");
    g_autofree char *elsewhere = g_build_filename(g_get_home_dir(), "elsewhere", NULL);
    struct rlimit usual;

    g_assert_true(write_text(path, "old", NULL));
    if (hard_linked)
        g_assert_no_errno(link(path, elsewhere));
    signal(SIGXFSZ, SIG_IGN);
    fflush(stdout);
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max}));
    assert_cannot_write(path, "too large for the disk.");
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
    assert_holds(path, "old");
    assert_alone(path);
}

static void test_full_disk(void)
{
    fill_disk(FALSE);
    fill_disk(TRUE);
}

static void test_hard_link(void)
{
    g_autofree char *path = oc_sample_path("file");
    g_autofree char *other = oc_sample_path("other");

    g_assert_true(write_text(path, "the first text", NULL));
    g_assert_no_errno(link(path, other));
    g_assert_true(write_text(path, "second", NULL));
    assert_holds(other, "second");
}

static void test_attributes(void)
{
    g_autofree char *path = oc_sample_path("file");
    char value[8] = "";

    g_assert_true(write_text(path, "first", NULL));
    if (setxattr(path, "user.xdg.tags", "maps", 4, 0) != 0) {
        g_test_skip("This disk has no extended attributes");
        return;
    }
    g_assert_true(write_text(path, "second", NULL));
    g_assert_cmpint(getxattr(path, "user.xdg.tags", value, sizeof value - 1), ==, 4);
    g_assert_cmpstr(value, ==, "maps");
}

/* Nothing is read-only for root, so root runs this as nobody. */
static void test_read_only(void)
{
    const gboolean root = geteuid() == 0;
    g_autofree char *folder = NULL;
    g_autofree char *path = NULL;

    if (root && setresuid(NOBODY, NOBODY, 0) != 0) {
        g_test_skip("There is no other user to be");
        return;
    }
    /* Not GLib's folder: a current one gives each test a folder of its own, which is root's. */
    folder = g_mkdtemp(g_strdup(P_tmpdir "/oceano-XXXXXX"));
    path = g_build_filename(folder, "file", NULL);
    g_assert_true(write_text(path, "old", NULL));
    g_assert_no_errno(g_chmod(folder, 0500));
    g_assert_true(write_text(path, "a longer text", NULL));
    assert_holds(path, "a longer text");
    g_assert_true(write_text(path, "old", NULL));

    g_autofree char *other = g_build_filename(folder, "other", NULL);
    g_autofree char *cause = g_strdup_printf("to create files in the folder “%s”.", folder);

    assert_cannot_write(other, cause);
    g_assert_no_errno(g_chmod(folder, 0700));
    g_assert_no_errno(g_chmod(path, 0400));
    assert_cannot_write(path, "Permission denied.");
    assert_holds(path, "old");
    assert_alone(path);
    g_assert_no_errno(g_unlink(path));
    g_assert_no_errno(g_rmdir(folder));
    if (root)
        g_assert_no_errno(setresuid(0, 0, 0));
}

static void test_not_a_file(void)
{
    g_autofree char *nowhere = oc_sample_path("missing/file");
    g_autofree char *fifo = oc_sample_path("fifo");
    g_autoptr(GError) error = NULL;

    assert_cannot_write(nowhere, "No such file or folder.");
    assert_cannot_write(g_get_home_dir(), "It is a folder, not a file.");
    g_assert_no_errno(mkfifo(fifo, 0600));
    assert_cannot_write(fifo, "It is not an ordinary file.");
    g_assert_null(oc_file_read(g_get_home_dir(), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    oc_sample_add_test("/file/link-and-mode", test_link_and_mode);
    oc_sample_add_test("/file/full-disk", test_full_disk);
    oc_sample_add_test("/file/hard-link", test_hard_link);
    oc_sample_add_test("/file/attributes", test_attributes);
    oc_sample_add_test("/file/read-only", test_read_only);
    oc_sample_add_test("/file/not-a-file", test_not_a_file);
    return g_test_run();
}
