/* Reading and writing whole files. Every error is translated and names the file and the cause. */
#pragma once

#include <gio/gio.h>

#define OC_MAX_FILE_MEGABYTES 16
#define OC_MAX_FILE_SIZE ((gsize)OC_MAX_FILE_MEGABYTES * 1024 * 1024)

/* Refuses anything larger than OC_MAX_FILE_SIZE without reading it all. */
GBytes *oc_file_read(const char *path, GError **error);

/* Replaces a file atomically and durably, through a symbolic link and keeping the file's mode. On
 * failure the old file is whole. The folder must exist. */
gboolean oc_file_write(const char *path, GBytes *contents, GError **error);

/* Puts "Cannot open “path”:" before an error about the file's contents. */
void oc_file_prefix_error(GError **error, const char *path);
