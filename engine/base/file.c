#include "engine/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"

#define MAX_LINKS 40
#define CHUNK_SIZE 65536

/* The C library's own translations are often not installed. */
const char *oc_file_describe_errno(int number)
{
    switch (number) {
    case ENOENT:
        return _("No such file or folder.");
    case ENOTDIR:
        return _("Part of the path is not a folder.");
    case EISDIR:
        return _("It is a folder, not a file.");
    case EACCES:
    case EPERM:
        return _("Permission denied.");
    case EROFS:
        return _("The disk is read-only.");
    case ENOSPC:
    case EDQUOT:
        return _("No space is left on the disk.");
    case EFBIG:
        return _("The file is too large for the disk.");
    case ENAMETOOLONG:
        return _("The name is too long.");
    case EEXIST:
        return _("Another file has that name.");
    case ENODEV:
        return _("It is not an ordinary file.");
    default:
        return g_strerror(number);
    }
}

void oc_file_prefix_error(GError **error, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);

    if (error != NULL && g_error_matches(*error, OC_ERROR, OC_ERROR_INVALID))
        g_prefix_error(error, _("Cannot open “%s”, which is damaged or not valid. "), name);
    else
        g_prefix_error(error, _("Cannot open “%s”. "), name);
}

void oc_file_prefix_save_error(GError **error, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);

    g_prefix_error(error, _("Cannot save “%s”. "), name);
}

static void set_errno_error(GError **error, int number)
{
    g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(number),
                        oc_file_describe_errno(number));
}

gboolean oc_file_fail_to_save(const char *path, int number, GError **error)
{
    set_errno_error(error, number);
    oc_file_prefix_save_error(error, path);
    return FALSE;
}

gboolean oc_file_check_size_up_to(gsize size, guint megabytes, GError **error)
{
    if (size <= (gsize)megabytes * 1024 * 1024)
        return TRUE;
    g_set_error(error, OC_ERROR, OC_ERROR_LIMIT, _("The file is larger than the limit of %u MB."),
                megabytes);
    return FALSE;
}

gboolean oc_file_check_size(gsize size, GError **error)
{
    return oc_file_check_size_up_to(size, OC_MAX_FILE_MEGABYTES, error);
}

/* The size is found by reading, as a pipe has none. */
static GBytes *read_all(int fd, guint megabytes, GError **error)
{
    g_autoptr(GByteArray) contents = g_byte_array_new();
    gssize got;

    do {
        const guint size = contents->len;

        g_byte_array_set_size(contents, size + CHUNK_SIZE);
        got = TEMP_FAILURE_RETRY(read(fd, contents->data + size, CHUNK_SIZE));
        if (got < 0) {
            set_errno_error(error, errno);
            return NULL;
        }
        g_byte_array_set_size(contents, size + (guint)got);
        if (!oc_file_check_size_up_to(contents->len, megabytes, error))
            return NULL;
    } while (got > 0);
    return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}

GBytes *oc_file_read(const char *path, GError **error)
{
    return oc_file_read_up_to(path, OC_MAX_FILE_MEGABYTES, error);
}

GBytes *oc_file_read_up_to(const char *path, guint megabytes, GError **error)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    GBytes *contents = NULL;

    if (fd < 0) {
        set_errno_error(error, errno);
    } else {
        contents = read_all(fd, megabytes, error);
        close(fd);
    }
    if (contents == NULL)
        oc_file_prefix_error(error, path);
    return contents;
}

/* Where a chain of symbolic links ends, even if nothing is there yet. */
static char *follow_links(const char *path)
{
    char *at = g_strdup(path);

    for (guint i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link(at, NULL);
        g_autofree char *folder = g_path_get_dirname(at);

        if (target == NULL)
            break;
        g_free(at);
        at = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return at;
}

/* These steps of a write return an errno, or 0. `old` is the file to be replaced, or NULL. */

static int fill(int fd, GBytes *contents, const struct stat *old)
{
    gsize left;
    const char *data = g_bytes_get_data(contents, &left);

    /* Only root may give a file away, and some disks have no modes: neither stops a save. */
    if (old != NULL) {
        if (fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t)-1, old->st_gid) != 0)
            g_debug("A saved file changes its group: %s", g_strerror(errno));
        fchmod(fd, old->st_mode & ALLPERMS);
    }
    while (left > 0) {
        const gssize written = TEMP_FAILURE_RETRY(write(fd, data, left));

        if (written < 0)
            return errno;
        data += written;
        left -= (gsize)written;
    }
    return fsync(fd) == 0 || errno == EINVAL ? 0 : errno;
}

/* A file that has no name until it is whole leaves nothing behind if the program is killed. */
static int create_unnamed(const char *folder, const char *path, GBytes *contents,
                          const struct stat *old)
{
    const int fd = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, DEFFILEMODE);
    g_autofree char *self = NULL;
    int failure;

    if (fd < 0)
        return EOPNOTSUPP;
    self = g_strdup_printf("/proc/self/fd/%d", fd);
    failure = fill(fd, contents, old);
    if (failure == 0 && linkat(AT_FDCWD, self, AT_FDCWD, path, AT_SYMLINK_FOLLOW) != 0)
        failure = EOPNOTSUPP;
    close(fd);
    return failure;
}

static int create_named(const char *path, GBytes *contents, const struct stat *old)
{
    const int fd = open(path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, DEFFILEMODE);
    int failure;

    if (fd < 0)
        return errno;
    failure = fill(fd, contents, old);
    return close(fd) != 0 && failure == 0 ? errno : failure;
}

static void sync_folder(const char *folder)
{
    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

static int replace(const char *target, GBytes *contents, const struct stat *old)
{
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *unique = g_uuid_string_random();
    g_autofree char *temporary = g_strconcat(folder, "/" OC_TEMPORARY_PREFIX, unique, NULL);
    int failure = create_unnamed(folder, temporary, contents, old);

    if (failure == EOPNOTSUPP)
        failure = create_named(temporary, contents, old);
    if (failure == 0 && rename(temporary, target) != 0)
        failure = errno;
    if (failure == 0)
        sync_folder(folder);
    else
        unlink(temporary);
    return failure;
}

gboolean oc_file_write(const char *path, GBytes *contents, GError **error)
{
    g_autofree char *target = follow_links(path);
    struct stat old;
    int failure;

    if (stat(path, &old) != 0)
        failure = errno == ENOENT ? replace(target, contents, NULL) : errno;
    else if (!S_ISREG(old.st_mode))
        failure = S_ISDIR(old.st_mode) ? EISDIR : ENODEV;
    else
        failure = access(target, W_OK) == 0 ? replace(target, contents, &old) : errno;
    return failure == 0 || oc_file_fail_to_save(path, failure, error);
}
