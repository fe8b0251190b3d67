#include "engine/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"

#define CHUNK_SIZE 65536

/* The common causes have messages of ours, because the C library's translations are often not
 * installed. */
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

/* Reads to the end without asking for the size, because a pipe has none. */
static GBytes *read_all(int fd, guint megabytes, GError **error)
{
    g_autoptr(GByteArray) contents = g_byte_array_new();
    gssize got;

    do {
        const guint size = contents->len;

        g_byte_array_set_size(contents, size + CHUNK_SIZE);
        do
            got = read(fd, contents->data + size, CHUNK_SIZE);
        while (got < 0 && errno == EINTR);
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
