/* Opens the files that come from outside: from the command line, the file chooser or a drop. A
 * saved match is continued. A puzzle is played. Any other map is chosen on the start page, or goes
 * to the editor if it has faults. Another game's map, or a file of real places, is previewed and
 * then goes to the editor. A picture goes to the editor, to be traced. */
#pragma once

#include "app/shell/navigator.h"

/* Returns whether a file is a picture or a map to import. It reads only the file's beginning. */
gboolean oc_is_foreign_file(const char *path);

/* Reads the file on a worker thread, and reports a failure in a dialog. The open screens are closed
 * only once the file has been read. */
void oc_open_file(OcNavigator *navigator, GFile *file);

/* Opens a path or the id of a built-in map in a window that has no page yet. The start page
 * appears only if the reading is slow or fails. A failure is reported on standard error too. */
void oc_open_at_launch(OcNavigator *navigator, const char *name);

/* Lets the person choose a file to open, or one to import. */
void oc_choose_file_to_open(OcNavigator *navigator);
void oc_choose_file_to_import(OcNavigator *navigator);

/* Opens the files that are dropped on the navigator from now on. */
void oc_open_dropped_files(OcNavigator *navigator);
