/* Helpers for the groups of actions of a match and for their keyboard shortcuts. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *keys;   /* In the form that gtk_shortcut_trigger_parse_string() reads. */
    const char *action; /* A detailed action name, such as "turn.dice(uint32 2)". */
} OcShortcut;

/* Adds shortcuts that work anywhere in the widget's window while the widget is mapped. A key with
 * several actions goes to the first one that is enabled. */
void oc_add_shortcuts(GtkWidget *widget, const OcShortcut *shortcuts, guint n_shortcuts);

void oc_command_enable(GSimpleActionGroup *group, const char *name, gboolean enabled);
void oc_command_set_state(GSimpleActionGroup *group, const char *name, GVariant *state);
