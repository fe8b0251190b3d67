/* Helpers for the editor's actions and their keys. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *keys;   /* as gtk_shortcut_trigger_parse_string() reads them */
    const char *action; /* a detailed name, such as "tools.turn(1)" */
} OcKey;

/* Keys that work anywhere in the window while the widget is shown. In the capture phase they come
 * before those of a text field; in the bubble phase, after. */
GtkShortcutController *oc_add_keys(GtkWidget *widget, GtkPropagationPhase phase, const OcKey *keys,
                                   guint n_keys);

void oc_enable_action(GSimpleActionGroup *group, const char *name, gboolean enabled);

/* Gives a widget without a label both a tooltip and an accessible name. */
void oc_describe(GtkWidget *widget, const char *text);
