#include "app/start/rule-row.h"

#define POPOVER_WIDTH_CHARS 36

struct _OcRuleRow {
    AdwPreferencesRow parent_instance;
    const OcRuleOption *option;
    gboolean shows_source;
    GtkBox *top_line;
    GtkLabel *title, *explanation;
    GtkMenuButton *choice_button; /* This is NULL for a numeric option. */
    GtkSpinButton *number;        /* This is NULL unless the option is numeric. */
    GtkSwitch *toggle;            /* This is NULL unless the number can be switched off. */

    OcSetup setup;    /* This is the set-up that was last shown, without its deck. */
    OcBoard *board;   /* This is the board that was last shown. */
    gboolean showing; /* The controls are being set by the program, not by the person. */
};

G_DEFINE_FINAL_TYPE(OcRuleRow, oc_rule_row, ADW_TYPE_PREFERENCES_ROW)

static void choose(OcRuleRow *self, guint value)
{
    g_autofree char *text = oc_rule_format(self->option, value);
    g_autofree char *rule = g_strconcat(self->option->key, "=", text, NULL);

    if (!self->showing)
        gtk_widget_activate_action(GTK_WIDGET(self), "rules.choose", "s", rule);
}

static const char *why_unavailable(OcRuleRow *self, guint value)
{
    return oc_rule_why_unavailable(self->option, value, &self->setup, self->board);
}

static gboolean is_offered(OcRuleRow *self, const OcRuleChoice *choice)
{
    return oc_games_include(choice->games, self->board ? self->board->mode : OC_MODE_DUEL);
}

/* Returns a value's explanation, with its source if that is not the published rules. */
static char *explain(const OcRuleOption *option, guint value)
{
    const OcRuleChoice *choice = option->most == 0 ? oc_rule_find_choice(option, value) : NULL;
    const OcRuleSource source = choice ? choice->source : option->source;

    if (source == OC_SOURCE_PUBLISHED)
        return g_strdup(oc_rule_explain(option, value));
    return g_strdup_printf("%s · %s", oc_rule_explain(option, value), oc_rule_source_name(source));
}

static GtkLabel *caption_new(const char *text, int max_width_chars)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                    "max-width-chars", max_width_chars, NULL);

    gtk_widget_set_css_classes(label, (const char *[]){"caption", "dim-label", NULL});
    return GTK_LABEL(label);
}

static void on_choice_clicked(GtkButton *button, OcRuleRow *self)
{
    const OcRuleChoice *choice = g_object_get_data(G_OBJECT(button), "choice");

    gtk_menu_button_popdown(self->choice_button);
    choose(self, choice->value);
}

static GtkWidget *choice_new(OcRuleRow *self, const OcRuleChoice *choice)
{
    const char *label = oc_rule_translate(choice->label);
    const char *reason = why_unavailable(self, choice->value);
    const gboolean chosen = choice->value == oc_rule_get(self->option, &self->setup);
    g_autofree char *text = reason ? g_strdup(reason) : explain(self->option, choice->value);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "child", grid,
                                     "sensitive", !reason, NULL);

    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "opacity",
                                 chosen ? 1.0 : 0.0, NULL),
                    0, 0, 1, 2);
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL), 1, 0,
                    1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(caption_new(text, POPOVER_WIDTH_CHARS)), 1, 1, 1, 1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    g_object_set_data(G_OBJECT(button), "choice", (gpointer)choice);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_choice_clicked), self, 0);
    return button;
}

static void create_choices(GtkMenuButton *button, gpointer row)
{
    OcRuleRow *self = row;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    for (const OcRuleChoice *choice = self->option->choices; choice->keyword; choice++)
        if (is_offered(self, choice))
            gtk_box_append(GTK_BOX(box), choice_new(self, choice));
    if (!gtk_menu_button_get_popover(button))
        gtk_menu_button_set_popover(button, gtk_popover_new());
    gtk_popover_set_child(gtk_menu_button_get_popover(button), box);
}

/* The next two functions return why the option cannot be changed, or NULL. */

static const char *show_choice(OcRuleRow *self, guint value)
{
    g_autofree char *text = oc_rule_describe(self->option, value);
    g_autofree char *name = g_strdup_printf("%s: %s", gtk_label_get_text(self->title), text);
    const char *reason = NULL;

    gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(self->choice_button)), text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->choice_button),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    for (const OcRuleChoice *choice = self->option->choices; choice->keyword; choice++) {
        if (choice->value != value && is_offered(self, choice)) {
            reason = why_unavailable(self, choice->value);
            if (!reason)
                break;
        }
    }
    return reason;
}

/* Returns the number to start from when the option is switched on. */
static guint find_usual_number(OcRuleRow *self)
{
    const guint usual = self->option->usual;

    return why_unavailable(self, usual) && self->board ? oc_scale_to_board(usual, self->board)
                                                       : usual;
}

static const char *show_number(OcRuleRow *self, guint wished)
{
    const gboolean on = !oc_rule_find_choice(self->option, wished);
    const char *reason = why_unavailable(self, find_usual_number(self));

    gtk_spin_button_set_value(self->number, on ? wished : find_usual_number(self));
    if (self->toggle) {
        gtk_switch_set_active(self->toggle, on && !reason);
        gtk_widget_set_visible(GTK_WIDGET(self->number), on && !reason);
    }
    return reason;
}

static void on_number_changed(OcRuleRow *self)
{
    choose(self, self->toggle && !gtk_switch_get_active(self->toggle)
                     ? self->option->choices[0].value
                     : (guint)gtk_spin_button_get_value_as_int(self->number));
}

gboolean oc_rule_row_show(OcRuleRow *self, const OcFit *fit, const OcBoard *board)
{
    g_autoptr(OcBoard) previous = self->board;
    const guint wished = oc_rule_get(self->option, &fit->wished);

    self->board = board ? oc_board_ref(board) : NULL;
    self->setup = fit->setup;
    self->setup.deck = NULL;
    if (board && board->mode == OC_MODE_CLASSIC)
        self->setup.goal = oc_setup_classic_goal(&self->setup);

    const guint value = oc_rule_get(self->option, &self->setup);
    self->showing = TRUE;
    const char *reason = self->number ? show_number(self, wished) : show_choice(self, value);
    self->showing = FALSE;

    /* A value that was asked for but cannot be used is explained too. */
    const gboolean refused = !reason && wished != oc_rule_get(self->option, &fit->setup);
    const char *problem = refused ? why_unavailable(self, wished) : reason;
    g_autofree char *text = problem              ? g_strdup(problem)
                            : self->shows_source ? explain(self->option, value)
                                                 : g_strdup(oc_rule_explain(self->option, value));

    gtk_label_set_text(self->explanation, text);
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->explanation),
        (const char *[]){"caption", refused && problem ? "error" : "dim-label", NULL});
    gtk_widget_set_sensitive(GTK_WIDGET(self->top_line), !reason);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
    /* The keyboard stops at the row itself only when there is no control to stop at. */
    gtk_widget_set_focusable(GTK_WIDGET(self), reason != NULL);
    return !reason;
}

static void add_control(OcRuleRow *self, gpointer control)
{
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    gtk_accessible_update_property(control, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(self->title), -1);
    gtk_accessible_update_relation(control, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->explanation,
                                   NULL, -1);
    gtk_box_append(self->top_line, control);
}

/* A spin button takes the mouse wheel, so scrolling the list past it would change a rule. */
static void ignore_wheel(GtkWidget *spin_button)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(spin_button);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static void add_controls(OcRuleRow *self)
{
    if (self->option->most == 0) {
        /* With a plain label, a screen reader would say the value without the option's name. */
        self->choice_button =
            g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "always-show-arrow", TRUE,
                         "child", gtk_label_new(NULL), NULL);
        gtk_menu_button_set_create_popup_func(self->choice_button, create_choices, self, NULL);
        add_control(self, self->choice_button);
        return;
    }
    self->number =
        GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(self->option->least, self->option->most, 1));
    g_signal_connect_object(self->number, "value-changed", G_CALLBACK(on_number_changed), self,
                            G_CONNECT_SWAPPED);
    ignore_wheel(GTK_WIDGET(self->number));
    add_control(self, self->number);
    if (self->option->choices[0].keyword) {
        self->toggle = GTK_SWITCH(gtk_switch_new());
        g_signal_connect_object(self->toggle, "notify::active", G_CALLBACK(on_number_changed), self,
                                G_CONNECT_SWAPPED);
        add_control(self, self->toggle);
    }
}

static void oc_rule_row_finalize(GObject *object)
{
    g_clear_pointer(&OC_RULE_ROW(object)->board, oc_board_unref);
    G_OBJECT_CLASS(oc_rule_row_parent_class)->finalize(object);
}

static void oc_rule_row_class_init(OcRuleRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_rule_row_finalize;
}

static void oc_rule_row_init(OcRuleRow *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

    self->top_line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    self->title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                               "max-width-chars", 1, NULL);
    self->explanation = caption_new(NULL, 1);
    gtk_box_append(self->top_line, GTK_WIDGET(self->title));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->top_line));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->explanation));
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(self), box);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self), FALSE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "rule");
}

OcRuleRow *oc_rule_row_new(const OcRuleOption *option, gboolean shows_source)
{
    OcRuleRow *self = g_object_new(OC_TYPE_RULE_ROW, "name", option->key, NULL);

    self->option = option;
    self->shows_source = shows_source;
    gtk_label_set_text(self->title, oc_rule_translate(option->label));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(self->title), -1);
    add_controls(self);
    return self;
}
