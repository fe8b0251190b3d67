/* A GtkListBox without a selection that is one stop for Tab; the arrow keys move within it. */
#pragma once

#include <adwaita.h>

#define OC_TYPE_LIST_STOP (oc_list_stop_get_type())
G_DECLARE_FINAL_TYPE(OcListStop, oc_list_stop, OC, LIST_STOP, AdwBin)

/* The list is its child. `entry` is GTK_DIR_DOWN for the focus to come in at the first row, and
 * GTK_DIR_UP at the last. */
GtkWidget *oc_list_stop_new(const char *name, GtkDirectionType entry);
