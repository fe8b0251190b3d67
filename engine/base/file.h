/* Reads and writes whole files. Every error is translated, and names the file and the cause. */
#pragma once

#include <gio/gio.h>

#define OC_MAX_FILE_MEGABYTES 16
#define OC_MAX_FILE_SIZE ((gsize)OC_MAX_FILE_MEGABYTES * 1024 * 1024)

/* A new file's name begins with this until the file takes the place of the old one. */
#define OC_TEMPORARY_PREFIX ".oceano-"

/* Reads a file. One larger than OC_MAX_FILE_SIZE is refused without being read to the end. */
GBytes *oc_file_read(const char *path, GError **error);

/* Fails with a message that names the limit if `size`, in bytes, exceeds OC_MAX_FILE_SIZE. */
gboolean oc_file_check_size(gsize size, GError **error);

/* These do the same with another limit, for files that other programs wrote. */
GBytes *oc_file_read_up_to(const char *path, guint megabytes, GError **error);
gboolean oc_file_check_size_up_to(gsize size, guint megabytes, GError **error);

/* Writes a file and waits until it is on the disk. The folder must exist. It follows symbolic
 * links, and keeps the file's owner, mode, extended attributes and hard links.
 *
 * Normally a new file replaces the old one in one step, so that a crash leaves one or the other.
 * If that would lose a hard link or the owner, or the folder is read-only, the old file is
 * overwritten in place, as g_file_replace() does. Either way a failure leaves the old contents. */
gboolean oc_file_write(const char *path, GBytes *contents, GError **error);

/* These put "Cannot open “path”." or "Cannot save “path”." before an error's message. */
void oc_file_prefix_error(GError **error, const char *path);
void oc_file_prefix_save_error(GError **error, const char *path);

/* Sets the error for a write that failed with the errno `number`. Returns FALSE. */
gboolean oc_file_fail_to_save(const char *path, int number, GError **error);

/* Returns an errno as a translated sentence. */
const char *oc_file_describe_errno(int number);
