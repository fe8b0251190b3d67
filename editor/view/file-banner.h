/* The bar above the editor's board that says when the map's file has changed on disk or is gone.
 * Its buttons activate the actions of saver.h, under the prefix "editor". */
#pragma once

#include "editor/model/document-file.h"

#include <adwaita.h>

#define OC_TYPE_FILE_BANNER (oc_file_banner_get_type())
G_DECLARE_FINAL_TYPE(OcFileBanner, oc_file_banner, OC, FILE_BANNER, AdwBin)

/* Shows the message for a state, or hides the bar for OC_DISK_SAME. Returns the message if it has
 * just appeared, and otherwise NULL. */
const char *oc_file_banner_set_state(OcFileBanner *self, OcDiskState state);
