/* The editor's commands that save the map, with the questions that they ask: for a name, whether to
 * save before closing, and what to do about a file that another program changed. Writing happens on
 * a worker thread. */
#pragma once

#include "editor/model/document-file.h"
#include "editor/model/tools.h"

#include <gtk/gtk.h>

#define OC_TYPE_SAVER (oc_saver_get_type())
G_DECLARE_FINAL_TYPE(OcSaver, oc_saver, OC, SAVER, GObject)

/* Dialogs appear over the window of `owner`, which must own the saver. The actions "save",
 * "save-as", "overwrite", "reload" and "save-conflicting-copy" are added to `actions`. */
OcSaver *oc_saver_new(GtkWidget *owner, GActionMap *actions, OcTools *tools, OcDocumentFile *file);

/* Asks whether to save unsaved work, if there is any. The callback's source object is the owner,
 * and g_task_propagate_boolean() on its result gives TRUE if the map may be closed. */
void oc_saver_confirm_close(OcSaver *self, GAsyncReadyCallback callback, gpointer user_data);
