/* oc_file_write() and its steps. Each step returns 0 or an errno. */
#include "engine/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "engine/base/i18n.h"

#define MAX_LINKS 40
#define NEW_FILE_MODE 0666 /* The umask then takes permissions away. */
#define PERMISSION_BITS 07777

/* Linux allows this many bytes for one extended attribute, and for the list of their names. */
#define MAX_ATTRIBUTE_BYTES 65536

/* A file that is about to be replaced. */
typedef struct {
    const char *path;
    struct stat info;
} OldFile;

/* Returns the path at which a chain of symbolic links ends, even if no file is there yet. */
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

/* Makes an open file hold exactly `contents`, and waits until that is on the disk. */
static int write_all(int fd, GBytes *contents)
{
    gsize size;
    const char *data = g_bytes_get_data(contents, &size);

    for (gsize done = 0; done < size;) {
        const gssize written = pwrite(fd, data + done, size - done, (off_t)done);

        if (written < 0 && errno != EINTR)
            return errno;
        done += (gsize)MAX(written, 0);
    }
    if (ftruncate(fd, (off_t)size) != 0)
        return errno;
    return fsync(fd) == 0 || errno == EINVAL ? 0 : errno;
}

/* Access control lists are extended attributes too. An attribute that cannot be set is skipped. */
static void copy_attributes(const char *from, int to)
{
    g_autofree char *names = g_malloc(MAX_ATTRIBUTE_BYTES);
    g_autofree char *value = g_malloc(MAX_ATTRIBUTE_BYTES);
    const gssize length = listxattr(from, names, MAX_ATTRIBUTE_BYTES);

    for (const char *name = names; name < names + MAX(length, 0); name += strlen(name) + 1) {
        const gssize size = getxattr(from, name, value, MAX_ATTRIBUTE_BYTES);

        if (size >= 0)
            fsetxattr(to, name, value, (gsize)size, 0);
    }
}

/* Gives a new file the old one's owner, mode and attributes. It fails with EPERM if the owner
 * cannot be kept. A disk that has no modes or attributes does not make it fail. */
static int copy_metadata(const OldFile *old, int fd)
{
    struct stat info;

    if (fstat(fd, &info) != 0)
        return errno;
    if ((info.st_uid != old->info.st_uid || info.st_gid != old->info.st_gid) &&
        fchown(fd, old->info.st_uid, old->info.st_gid) != 0)
        return EPERM;
    copy_attributes(old->path, fd);
    fchmod(fd, old->info.st_mode & PERMISSION_BITS);
    return 0;
}

/* In the steps that follow, `old` is NULL if there is no file to replace. */
static int fill(int fd, GBytes *contents, const OldFile *old)
{
    const int failure = old != NULL ? copy_metadata(old, fd) : 0;

    return failure != 0 ? failure : write_all(fd, contents);
}

/* Writes a file that gets its name only when it is whole, so that a killed program leaves nothing
 * behind. Returns EOPNOTSUPP where the system cannot do that. */
static int create_unnamed(const char *folder, const char *path, GBytes *contents,
                          const OldFile *old)
{
    const int fd = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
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

static int create_named(const char *path, GBytes *contents, const OldFile *old)
{
    const int fd = open(path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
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

/* Writes a new file beside the target, and renames it to the target. */
static int replace(const char *target, GBytes *contents, const OldFile *old)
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

/* Writes over a file's contents, and puts the old ones back if that fails. The file is not emptied
 * first, so the old contents still have their room on a full disk. */
static int overwrite(const char *path, GBytes *contents)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) old_contents = g_file_load_bytes(file, NULL, NULL, NULL);
    const int fd = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    int failure;

    if (fd < 0)
        return errno;
    failure = write_all(fd, contents);
    if (failure != 0 && old_contents != NULL)
        write_all(fd, old_contents);
    return close(fd) != 0 && failure == 0 ? errno : failure;
}

static int write_existing(const OldFile *old, GBytes *contents)
{
    int failure;

    if (!S_ISREG(old->info.st_mode))
        return S_ISDIR(old->info.st_mode) ? EISDIR : ENODEV;
    if (access(old->path, W_OK) != 0)
        return errno;
    if (old->info.st_nlink > 1)
        return overwrite(old->path, contents);
    failure = replace(old->path, contents, old);

    /* The folder is read-only, the owner is someone else, or the file is a mount point. */
    if (failure == EACCES || failure == EPERM || failure == EROFS || failure == EBUSY)
        return overwrite(old->path, contents);
    return failure;
}

static gboolean fail_in_folder(const char *path, const char *target, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_filename_display_name(folder);

    g_set_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                _("You do not have permission to create files in the folder “%s”."), name);
    oc_file_prefix_save_error(error, path);
    return FALSE;
}

gboolean oc_file_write(const char *path, GBytes *contents, GError **error)
{
    g_autofree char *target = follow_links(path);
    OldFile old = {.path = target};
    int failure;

    if (stat(path, &old.info) == 0) {
        failure = write_existing(&old, contents);
    } else if (errno != ENOENT) {
        failure = errno;
    } else {
        failure = replace(target, contents, NULL);
        if (failure == EACCES)
            return fail_in_folder(path, target, error);
    }
    return failure == 0 || oc_file_fail_to_save(path, failure, error);
}
