/* A container for a GtkListBox without a selection. The whole list is one stop for the Tab key, and
 * the arrow keys move within it. */
#pragma once

#include <adwaita.h>

#define OC_TYPE_ROVING_FOCUS (oc_roving_focus_get_type())
G_DECLARE_FINAL_TYPE(OcRovingFocus, oc_roving_focus, OC, ROVING_FOCUS, AdwBin)

/* The list is its child. `entry` is GTK_DIR_DOWN for the focus to come in at the first row, and
 * GTK_DIR_UP at the last. */
GtkWidget *oc_roving_focus_new(const char *name, GtkDirectionType entry);
