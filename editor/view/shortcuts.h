/* Helpers for the editor's actions, keyboard shortcuts and icon buttons. */
#pragma once

#include <gtk/gtk.h>

/* The path of one of the editor's resources. */
#define OC_EDITOR_RESOURCE(name) "/games/oceano/Oceano/editor/" name

typedef struct {
    const char *keys;   /* The syntax is that of gtk_shortcut_trigger_parse_string(). */
    const char *action; /* This is a detailed action name, such as "tools.turn(1)". */
} OcKey;

/* Adds shortcuts that work anywhere in the window while the widget is shown. In the capture phase
 * they take precedence over a text field's own keys; in the bubble phase they do not. */
GtkShortcutController *oc_add_keys(GtkWidget *widget, GtkPropagationPhase phase, const OcKey *keys,
                                   guint n_keys);

void oc_enable_action(GSimpleActionGroup *group, const char *name, gboolean enabled);

/* Gives a widget without a label both a tooltip and an accessible name. */
void oc_describe(GtkWidget *widget, const char *text);

/* Appends a flat button of a GtkButton type to a box. A click on it activates the detailed action
 * and leaves the keyboard's focus where it is. `icon` may be NULL. */
GtkWidget *oc_add_tool_button(GtkWidget *box, GType type, const char *action, const char *icon,
                              const char *name);

/* Makes Enter, in a text field or in any of the fields inside a widget, activate the action
 * "editor.focus-board". The next key then chooses a tool and is not typed into the field. */
void oc_leave_fields_on_enter(GtkWidget *widget);
