/* The window that shows the record, one person at a time, and lets a person be renamed or
 * forgotten. */
#pragma once

#include <adwaita.h>

#define OC_TYPE_RECORD_WINDOW (oc_record_window_get_type())
G_DECLARE_FINAL_TYPE(OcRecordWindow, oc_record_window, OC, RECORD_WINDOW, AdwWindow)

/* Opens the window on the current player. */
void oc_record_window_present(GtkWindow *parent);
