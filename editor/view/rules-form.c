/* The side panel's form that edits the map's own rule options. */
#include "editor/view/forms.h"

#include "editor/model/rule-edits.h"
#include "editor/view/form-widgets.h"
#include "engine/base/i18n.h"

/* The rows of one rule option. An option with named values has `choice`. A numeric one has a switch
 * that says whether the map sets it, and under that a row for the number. */
typedef struct {
    OcRulesForm *form;
    const OcRuleOption *option;
    AdwActionRow *row;
    AdwComboRow *choice;
    GtkSwitch *is_set;
    GtkWidget *number_row;
    GtkSpinButton *number;
} RuleRows;

struct _OcRulesForm {
    OcForm parent_instance;

    OcMode mode;
    GPtrArray *rules; /* RuleRows for the options of `mode`; NULL until the first refresh */
};

G_DEFINE_FINAL_TYPE(OcRulesForm, oc_rules_form, OC_TYPE_FORM)

/* Returns the nth of an option's choices that apply to a mode, or NULL after the last. */
static const OcRuleChoice *nth_choice(const OcRuleOption *option, OcMode mode, guint n)
{
    for (const OcRuleChoice *choice = option->choices; choice && choice->keyword; choice++)
        if (oc_games_include(choice->games, mode) && n-- == 0)
            return choice;
    return NULL;
}

static void on_choice_changed(RuleRows *rows)
{
    g_autoptr(OcMap) map = oc_form_begin(rows->form);
    if (!map)
        return;
    const guint chosen = adw_combo_row_get_selected(rows->choice);
    oc_map_rules_set(map, rows->option, nth_choice(rows->option, map->mode, chosen)->value);
    oc_form_commit(rows->form, map, NULL, NULL);
}

/* The figures of OC_RULE_GROUP_MAP start from what they are without the option. */
static guint first_number(OcRulesForm *self, const OcRuleOption *option, const OcSetup *setup)
{
    const OcBoard *board = oc_checker_get_board(oc_form_get_checker(self));
    if (option->group == OC_RULE_GROUP_MAP && board)
        return oc_scale_to_board(option->usual, board);
    return option->usual > 0 ? option->usual : MAX(oc_rule_default(option, setup), option->least);
}

static void on_switched(RuleRows *rows)
{
    g_autoptr(OcMap) map = oc_form_begin(rows->form);
    if (!map)
        return;
    const OcSetup setup = oc_map_rules_get_setup(map);
    if (gtk_switch_get_active(rows->is_set))
        oc_map_rules_store(map, rows->option, first_number(rows->form, rows->option, &setup));
    else
        oc_map_rules_set(map, rows->option, oc_rule_default(rows->option, &setup));
    oc_form_commit(rows->form, map, NULL, NULL);
}

static void on_number_changed(RuleRows *rows)
{
    g_autoptr(OcMap) map = oc_form_begin(rows->form);
    if (!map)
        return;
    oc_map_rules_store(map, rows->option, (guint)gtk_spin_button_get_value_as_int(rows->number));
    oc_form_commit(rows->form, map, GTK_WIDGET(rows->number), NULL);
}

static void create_choice_row(RuleRows *rows, OcMode mode)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const OcRuleChoice *choice = NULL;
    for (guint n = 0; (choice = nth_choice(rows->option, mode, n)); n++)
        g_strv_builder_add(builder, oc_rule_translate(choice->label));
    g_auto(GStrv) labels = g_strv_builder_end(builder);

    rows->choice = oc_combo_row_new(oc_rule_translate(rows->option->label), (const char **)labels);
    rows->row = ADW_ACTION_ROW(rows->choice);
    g_signal_connect_swapped(rows->choice, "notify::selected", G_CALLBACK(on_choice_changed), rows);
}

static void create_number_rows(RuleRows *rows)
{
    const OcRuleOption *option = rows->option;
    const char *label = oc_rule_translate(option->label);
    rows->row = oc_switch_row_new(label, &rows->is_set);
    rows->number_row = GTK_WIDGET(
        oc_spin_row_new(C_("rule option", "Number"), option->least, option->most, &rows->number));
    gtk_accessible_update_property(GTK_ACCESSIBLE(rows->number), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   label, -1);
    oc_leave_fields_on_enter(rows->number_row);
    g_signal_connect_swapped(rows->is_set, "notify::active", G_CALLBACK(on_switched), rows);
    g_signal_connect_swapped(rows->number, "value-changed", G_CALLBACK(on_number_changed), rows);
}

/* Adds a list with a group's options, if it has any for this mode. The groups that a classic map
 * seldom sets start folded. */
static void add_group(OcRulesForm *self, GtkBox *column, OcRuleGroup group)
{
    GtkListBox *list = NULL;
    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcRuleOption *option = oc_rule_at(i);
        if (option->group != group || !oc_games_include(option->games, self->mode))
            continue;
        if (!list) {
            GtkBox *content = oc_column_new();
            GtkWidget *heading = gtk_label_new(oc_rule_group_name(group));
            gtk_widget_add_css_class(heading, "heading");
            gtk_widget_set_margin_start(heading, 4);
            gtk_widget_set_margin_top(GTK_WIDGET(content), 8);
            list = oc_column_add_list(content);
            gtk_box_append(column,
                           g_object_new(GTK_TYPE_EXPANDER, "label-widget", heading, "child",
                                        content, "expanded",
                                        group == OC_RULE_GROUP_MAP || self->mode == OC_MODE_DUEL,
                                        NULL));
        }

        RuleRows *rows = g_new(RuleRows, 1);
        *rows = (RuleRows){self, option};
        g_ptr_array_add(self->rules, rows);
        if (option->most > 0)
            create_number_rows(rows);
        else
            create_choice_row(rows, self->mode);
        gtk_list_box_append(list, GTK_WIDGET(rows->row));
        if (rows->number_row)
            gtk_list_box_append(list, rows->number_row);
    }
}

static void build(OcRulesForm *self, OcMode mode)
{
    GtkBox *column = oc_column_new();
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
    g_clear_pointer(&self->rules, g_ptr_array_unref);
    self->rules = g_ptr_array_new_with_free_func(g_free);
    self->mode = mode;

    add_group(self, column, OC_RULE_GROUP_MAP);
    for (OcRuleGroup group = 0; group < OC_N_RULE_GROUPS; group++)
        if (group != OC_RULE_GROUP_MAP)
            add_group(self, column, group);
}

/* If the map sets a value that has no effect, the reason is shown under it. */
static void show_rule(const RuleRows *rows, const OcMap *map, const OcSetup *setup,
                      const OcBoard *board)
{
    const OcRuleOption *option = rows->option;
    const guint value = oc_rule_get(option, setup);
    const gboolean differs = value != oc_rule_default(option, setup);
    const char *conflict =
        differs && board ? oc_rule_why_unavailable(option, value, setup, board) : NULL;
    g_autofree char *described = oc_rule_describe(option, value);
    const char *subtitle = described;

    if (rows->choice) {
        for (guint n = 0; nth_choice(option, map->mode, n); n++)
            if (nth_choice(option, map->mode, n)->value == value)
                adw_combo_row_set_selected(rows->choice, n);
    } else {
        const gboolean is_set = !oc_rule_find_choice(option, value) &&
                                (differs || oc_dict_get(map->rules, option->key));
        gtk_switch_set_active(rows->is_set, is_set);
        gtk_widget_set_visible(rows->number_row, is_set);
        if (is_set) {
            gtk_spin_button_set_value(rows->number, value);
            subtitle = oc_rule_explain(option, value);
        }
    }

    g_autofree char *text = g_strjoin("\n", subtitle, conflict, NULL);
    adw_action_row_set_subtitle(rows->row, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(rows->row), oc_rule_explain(option, value));
    (conflict ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(rows->row),
                                                                        "warning");
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcRulesForm *self = OC_RULES_FORM(form);
    const OcSetup setup = oc_map_rules_get_setup(map);
    if (!self->rules || self->mode != map->mode)
        build(self, map->mode);
    for (guint i = 0; i < self->rules->len; i++)
        show_rule(g_ptr_array_index(self->rules, i), map, &setup,
                  oc_checker_get_board(oc_form_get_checker(self)));
}

static void oc_rules_form_finalize(GObject *object)
{
    g_clear_pointer(&OC_RULES_FORM(object)->rules, g_ptr_array_unref);
    G_OBJECT_CLASS(oc_rules_form_parent_class)->finalize(object);
}

static void oc_rules_form_class_init(OcRulesFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_rules_form_finalize;
    OC_FORM_CLASS(klass)->refresh = refresh;
}

static void oc_rules_form_init(OcRulesForm *self)
{
}
