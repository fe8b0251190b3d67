/* The editor's commands that give out the map and leave the open file as it is: exporting a picture
 * or a copy of the map, and printing. Files are painted and written on a worker thread. */
#pragma once

#include "editor/model/document-file.h"
#include "editor/model/tools.h"

#include <gtk/gtk.h>

#define OC_TYPE_EXPORTER (oc_exporter_get_type())
G_DECLARE_FINAL_TYPE(OcExporter, oc_exporter, OC, EXPORTER, GObject)

/* Dialogs appear over the window of `owner`, which must own the exporter. The actions "print" and
 * "export" are added to `actions`; the second takes "map", "png", "svg" or "pdf". */
OcExporter *oc_exporter_new(GtkWidget *owner, GActionMap *actions, OcTools *tools,
                            OcDocumentFile *file);
