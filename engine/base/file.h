/* Reading and writing whole files. Every error is translated and names the file and the cause. */
#pragma once

#include <gio/gio.h>

#define OC_MAX_FILE_MEGABYTES 16
#define OC_MAX_FILE_SIZE ((gsize)OC_MAX_FILE_MEGABYTES * 1024 * 1024)

/* How the name of a file begins until it takes the place of the old one. */
#define OC_TEMPORARY_PREFIX ".oceano-"

/* Refuses anything larger than OC_MAX_FILE_SIZE without reading it all. */
GBytes *oc_file_read(const char *path, GError **error);

/* Fails, naming the limit, for a size beyond it. */
gboolean oc_file_check_size(gsize size, GError **error);

/* These do the same with another limit, for files that other programs wrote. */
GBytes *oc_file_read_up_to(const char *path, guint megabytes, GError **error);
gboolean oc_file_check_size_up_to(gsize size, guint megabytes, GError **error);

/* Replaces a file atomically and durably, through a symbolic link and keeping the file's mode. On
 * failure the old file is whole. The folder must exist. */
gboolean oc_file_write(const char *path, GBytes *contents, GError **error);

/* Puts "Cannot open “path”:" before an error about the file's contents. */
void oc_file_prefix_error(GError **error, const char *path);

/* Likewise with "Cannot save “path”:". */
void oc_file_prefix_save_error(GError **error, const char *path);

/* Sets the error for a write that failed with an errno. Returns FALSE. */
gboolean oc_file_fail_to_save(const char *path, int number, GError **error);

/* An errno as a sentence. */
const char *oc_file_describe_errno(int number);
