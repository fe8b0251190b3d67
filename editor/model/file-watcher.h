/* Watches one file for changes by other programs. A burst of changes, such as an atomic
 * replacement, is reported once.
 *
 * Signals:
 *   "changed" ()  The file may have been written, replaced, created or removed. */
#pragma once

#include <gio/gio.h>

#define OC_TYPE_FILE_WATCHER (oc_file_watcher_get_type())
G_DECLARE_FINAL_TYPE(OcFileWatcher, oc_file_watcher, OC, FILE_WATCHER, GObject)

OcFileWatcher *oc_file_watcher_new(void);

/* Starts watching a path instead of the previous one, or stops for NULL. A symbolic link is
 * followed. Nothing is reported for a file system that cannot be watched. */
void oc_file_watcher_set_path(OcFileWatcher *self, const char *path);
