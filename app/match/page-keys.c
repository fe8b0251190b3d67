#include "app/match/page-private.h"

/* A key with several commands goes to the one that is enabled. */
static const struct {
    const char *keys, *command;
} shortcuts[] = {
    {"1|KP_1", "match.batch(uint32 1)"},
    {"5|KP_5", "match.batch(uint32 5)"},
    {"a", "match.batch(uint32 0)"},
    {"1|KP_1", "match.dice(uint32 1)"},
    {"2|KP_2", "match.dice(uint32 2)"},
    {"3|KP_3", "match.dice(uint32 3)"},
    {"plus|equal|KP_Add", "match.step-armies(1)"},
    {"minus|KP_Subtract", "match.step-armies(-1)"},
    {"r", "match.roll"},
    {"f", "match.fight"},
    {"m", "match.move"},
    {"e", "match.pass"},
    {"e", "match.skip"},
    {"d", "match.delegate"},
    {"c", "match.cards"},
    {"u", "match.offer-upgrades"},
    {"r", "match.turn-tile(1)"},
    {"<Shift>r", "match.turn-tile(-1)"},
    {"f", "match.try-out-tokens"},
    {"t", "match.next-tile(1)"},
    {"<Shift>t", "match.next-tile(-1)"},
    {"h", "match.hint"},
    {"<Shift>h", "match.follow-hint"},
    {"Escape", "match.cancel"},
    {"Escape", "match.dismiss-result"},
    {"Escape", "match.end-replay"},
    {"comma", "match.step(false)"},
    {"period", "match.step(true)"},
    {"p", "match.toggle-playing"},
    {"<Control>z", "match.undo"},
    {"<Control><Shift>z|<Control>y", "match.redo"},
    {"<Control>s", "match.save"},
    {"<Control><Shift>e", "match.export"},
    {"<Control>equal", "match.zoom(true)"},
    {"<Control>plus", "match.zoom(true)"},
    {"<Control>minus", "match.zoom(false)"},
    {"<Control>0", "match.fit"},
    {"F9", "match.sidebar"},
    {"<Alt>Left", "match.back"},
};

void oc_match_page_add_shortcuts(OcMatchPage *self)
{
    GtkEventController *controller = gtk_shortcut_controller_new();

    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        g_autofree char *name = NULL;
        g_autoptr(GVariant) target = NULL;

        g_action_parse_detailed_name(shortcuts[i].command, &name, &target, NULL);

        GtkShortcut *shortcut = gtk_shortcut_new(
            gtk_shortcut_trigger_parse_string(shortcuts[i].keys), gtk_named_action_new(name));

        gtk_shortcut_set_arguments(shortcut, target);
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    }
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller),
                                      GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
}
