/* The editor's commands that replace the open map: new, open, generate, and dropping a file. They
 * ask about unsaved work first, and read files on a worker thread. A file that is a picture is not
 * a new map: it is shown over the open one, for tracing.
 *
 * Signals:
 *   "started"    ()             Another map is now open.
 *   "open-other" (GFile *file)  The user chose a saved game or a file to import.
 */
#pragma once

#include "editor/view/saver.h"

#define OC_TYPE_OPENER (oc_opener_get_type())
G_DECLARE_FINAL_TYPE(OcOpener, oc_opener, OC, OPENER, GObject)

/* Dialogs appear over the window of `owner`, which must own the opener and takes dropped files. The
 * actions "new", "new-duel", "new-classic", "new-from-picture", "generate", "open" and
 * "open-picture" are added to `actions`. */
OcOpener *oc_opener_new(GtkWidget *owner, GActionMap *actions, OcTools *tools, OcDocumentFile *file,
                        OcSaver *saver);

/* Opens a file, or a copy of a built-in map, once unsaved work has been dealt with. One of the two
 * arguments is NULL. */
void oc_opener_offer(OcOpener *self, const char *path, const char *builtin_id);

/* Replaces the open map without asking. `path` is the file that `map` was read from, or NULL.
 * `saved` says that closing the map unchanged would lose no work. */
void oc_opener_start(OcOpener *self, const OcMap *map, const char *path, gboolean saved);

/* Replaces the open map, without asking, with work that was recovered after a crash. */
void oc_opener_restore(OcOpener *self, const OcDraft *draft);
