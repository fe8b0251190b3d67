#include "editor/view/shortcuts.h"

GtkShortcutController *oc_add_keys(GtkWidget *widget, GtkPropagationPhase phase, const OcKey *keys,
                                   guint n_keys)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), phase);
    gtk_shortcut_controller_set_scope(controller, GTK_SHORTCUT_SCOPE_MANAGED);

    for (guint i = 0; i < n_keys; i++) {
        g_autofree char *name = NULL;
        g_autoptr(GVariant) target = NULL;
        g_action_parse_detailed_name(keys[i].action, &name, &target, NULL);
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i].keys),
                                                 gtk_named_action_new(name));
        gtk_shortcut_set_arguments(shortcut, target);
        gtk_shortcut_controller_add_shortcut(controller, shortcut);
    }
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(controller));
    return controller;
}

void oc_enable_action(GSimpleActionGroup *group, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(group), name)), enabled);
}

void oc_describe(GtkWidget *widget, const char *text)
{
    gtk_widget_set_tooltip_text(widget, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

GtkWidget *oc_add_tool_button(GtkWidget *box, GType type, const char *action, const char *icon,
                              const char *name)
{
    GtkWidget *button = g_object_new(type, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    if (icon)
        gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    oc_describe(button, name);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static void on_field_activated(GtkWidget *text)
{
    gtk_widget_activate_action(text, "editor.focus-board", NULL);
}

void oc_leave_fields_on_enter(GtkWidget *widget)
{
    if (GTK_IS_TEXT(widget))
        g_signal_connect_after(widget, "activate", G_CALLBACK(on_field_activated), NULL);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        oc_leave_fields_on_enter(child);
}
