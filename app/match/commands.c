#include "app/match/commands.h"

void oc_add_shortcuts(GtkWidget *widget, const OcShortcut *shortcuts, guint n_shortcuts)
{
    GtkEventController *controller = gtk_shortcut_controller_new();

    for (guint i = 0; i < n_shortcuts; i++) {
        g_autofree char *name = NULL;
        g_autoptr(GVariant) target = NULL;

        g_action_parse_detailed_name(shortcuts[i].action, &name, &target, NULL);

        GtkShortcut *shortcut = gtk_shortcut_new(
            gtk_shortcut_trigger_parse_string(shortcuts[i].keys), gtk_named_action_new(name));

        gtk_shortcut_set_arguments(shortcut, target);
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    }
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller),
                                      GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_widget_add_controller(widget, controller);
}

static GSimpleAction *find(GSimpleActionGroup *group, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(group), name));
}

void oc_command_enable(GSimpleActionGroup *group, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(find(group, name), enabled);
}

void oc_command_set_state(GSimpleActionGroup *group, const char *name, GVariant *state)
{
    g_simple_action_set_state(find(group, name), state);
}
