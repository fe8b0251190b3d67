#include "app/start/options-dialog.h"

#include "app/start/focus-scroll.h"
#include "app/start/rule-row.h"
#include "engine/base/i18n.h"

#define WIDTH 560
#define DUEL_HEIGHT 380
#define MAX_CLASSIC_HEIGHT 760
#define HEIGHT_MARGIN 60 /* The dialog is this many pixels shorter than its parent. */

struct _OcOptionsDialog {
    AdwWindow parent_instance;
    AdwPreferencesPage *page;
    GPtrArray *rows; /* OcRuleRow; the page owns them */
};

G_DEFINE_FINAL_TYPE(OcOptionsDialog, oc_options_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;

void oc_options_dialog_show(OcOptionsDialog *self, const OcFit *fit, const OcBoard *board)
{
    for (guint i = 0; i < self->rows->len; i++)
        oc_rule_row_show(self->rows->pdata[i], fit, board);
}

static void on_choose(GtkWidget *dialog, const char *action, GVariant *rule)
{
    g_signal_emit(dialog, chosen_signal, 0, g_variant_get_string(rule, NULL));
}

static void add_group(OcOptionsDialog *self, OcRuleGroup heading, OcMode mode)
{
    AdwPreferencesGroup *group = NULL;

    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcRuleOption *option = oc_rule_at(i);

        if (option->group != heading || !oc_games_include(option->games, mode))
            continue;
        if (!group) {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", oc_rule_group_name(heading),
                                 NULL);
            adw_preferences_page_add(self->page, group);
        }

        OcRuleRow *row = oc_rule_row_new(option, TRUE);
        g_ptr_array_add(self->rows, row);
        adw_preferences_group_add(group, GTK_WIDGET(row));
    }
}

static void oc_options_dialog_finalize(GObject *object)
{
    g_ptr_array_unref(OC_OPTIONS_DIALOG(object)->rows);
    G_OBJECT_CLASS(oc_options_dialog_parent_class)->finalize(object);
}

static void oc_options_dialog_class_init(OcOptionsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_options_dialog_finalize;
    chosen_signal = g_signal_new("chosen", OC_TYPE_OPTIONS_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_install_action(widget_class, "rules.choose", "s", on_choose);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void oc_options_dialog_init(OcOptionsDialog *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->rows = g_ptr_array_new();
    self->page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(box), adw_header_bar_new());
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->page));
    adw_window_set_content(ADW_WINDOW(self), box);
}

OcOptionsDialog *oc_options_dialog_new(GtkWindow *parent, OcMode mode)
{
    const int room = gtk_widget_get_height(GTK_WIDGET(parent)) - HEIGHT_MARGIN;
    OcOptionsDialog *self = g_object_new(
        OC_TYPE_OPTIONS_DIALOG, "title", C_("set-up", "Rule Options"), "transient-for", parent,
        "modal", TRUE, "destroy-with-parent", TRUE, "default-width", WIDTH, "default-height",
        MIN(room, mode == OC_MODE_DUEL ? DUEL_HEIGHT : MAX_CLASSIC_HEIGHT), NULL);

    for (OcRuleGroup heading = 0; heading < OC_N_RULE_GROUPS; heading++)
        add_group(self, heading, mode);
    oc_scroll_to_focus(self->rows->pdata[0]);
    return self;
}
