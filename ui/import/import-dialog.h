/* The modal window that previews an import. It shows the map, what had to be changed and, for real
 * places, the choices of names, continents, filter and size. Reading, converting and painting all
 * happen on worker threads. */
#pragma once

#include <adwaita.h>

#include "engine/map/map.h"

#define OC_TYPE_IMPORT_DIALOG (oc_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(OcImportDialog, oc_import_dialog, OC, IMPORT_DIALOG, AdwWindow)

/* This is called when the person accepts the map. Take a reference to keep the map. */
typedef void (*OcImportedFunc)(GtkWidget *owner, const OcMap *map, gpointer user_data);

/* Reads the file, and then shows either the dialog or the reason why the file cannot be imported,
 * over the window of `owner`. `imported` is not called if the person cancels or `owner` is gone. */
void oc_import_dialog_open(GtkWidget *owner, const char *path, OcImportedFunc imported,
                           gpointer user_data);
