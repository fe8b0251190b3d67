#include "editor/view/commands.h"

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
