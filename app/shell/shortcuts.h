/* The window that lists the keyboard shortcuts. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    OC_SHORTCUTS_GENERAL,
    OC_SHORTCUTS_MATCH,
    OC_SHORTCUTS_EDITOR,
} OcShortcutsPage;

void oc_shortcuts_present(GtkWindow *parent, OcShortcutsPage first_page);
