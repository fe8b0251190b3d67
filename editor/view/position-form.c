/* The side panel's form that edits who starts from the map's own position, and in which phase. */
#include "editor/view/forms.h"

#include "editor/model/start-position.h"
#include "editor/view/form-widgets.h"
#include "engine/base/i18n.h"

struct _OcPositionForm {
    OcForm parent_instance;

    GtkSwitch *enabled;
    AdwComboRow *player, *phase; /* Their choices are in the order of the position's values. */
    AdwActionRow *reserve_row;
    GtkSpinButton *reserve;
    GtkWidget *place_armies;
};

G_DEFINE_FINAL_TYPE(OcPositionForm, oc_position_form, OC_TYPE_FORM)

static void choose_armies_tool(OcPositionForm *self)
{
    OcToolOptions options = *oc_tools_get_options(oc_form_get_tools(self));
    options.tool = OC_TOOL_ARMIES;
    if (options.side == OC_SIDE_NEUTRAL)
        options.side = OC_SIDE_A;
    oc_tools_set_options(oc_form_get_tools(self), &options);
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.focus-board", NULL);
}

static void on_switched(OcPositionForm *self)
{
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    if (gtk_switch_get_active(self->enabled))
        oc_start_position_ensure(map);
    else
        g_clear_pointer(&map->position, oc_map_position_free);
    oc_form_commit(self, map, NULL, NULL);
    if (map->position)
        choose_armies_tool(self);
}

/* Only the reinforcement phase can have armies to place. */
static void commit_turn(OcPositionForm *self, GtkWidget *field)
{
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    OcMapPosition *position = oc_start_position_ensure(map);
    position->player = (int)adw_combo_row_get_selected(self->player);
    position->phase = (OcStartPhase)adw_combo_row_get_selected(self->phase);
    position->reserve = position->phase == OC_START_REINFORCE
                            ? (guint)gtk_spin_button_get_value_as_int(self->reserve)
                            : 0;
    oc_form_commit(self, map, field, NULL);
}

static void on_choice_changed(OcPositionForm *self)
{
    commit_turn(self, NULL);
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcPositionForm *self = OC_POSITION_FORM(form);
    const OcMapPosition *position = map->position;
    gtk_switch_set_active(self->enabled, position != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->player), position != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->phase), position != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->reserve_row),
                           position && position->phase == OC_START_REINFORCE);
    gtk_widget_set_visible(self->place_armies, position && options->tool != OC_TOOL_ARMIES);
    if (!position)
        return;
    adw_combo_row_set_selected(self->player, position->player == 1);
    adw_combo_row_set_selected(self->phase, position->phase);
    gtk_spin_button_set_value(self->reserve, position->reserve);
}

static void oc_position_form_class_init(OcPositionFormClass *klass)
{
    OC_FORM_CLASS(klass)->refresh = refresh;
}

static void oc_position_form_init(OcPositionForm *self)
{
    const char *const players[] = {_("Side A (red)"), _("Side B (yellow)"), NULL};
    const char *const phases[] = {C_("starting phase", "Reinforce"), C_("starting phase", "Sail"),
                                  C_("starting phase", "Attack"), NULL};
    GtkBox *column = oc_column_new();
    GtkListBox *list = oc_column_add_list(column);
    AdwActionRow *enabled_row = oc_switch_row_new(_("Start from a position"), &self->enabled);

    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
    adw_action_row_set_subtitle(enabled_row, _("Your own armies in place of the usual ones"));
    self->player = oc_combo_row_new(_("First to move"), players);
    self->phase = oc_combo_row_new(_("Starting phase"), phases);
    self->reserve_row =
        oc_spin_row_new(_("Armies to place"), 0, OC_MAX_POSITION_ARMIES, &self->reserve);
    gtk_list_box_append(list, GTK_WIDGET(enabled_row));
    gtk_list_box_append(list, GTK_WIDGET(self->player));
    gtk_list_box_append(list, GTK_WIDGET(self->phase));
    gtk_list_box_append(list, GTK_WIDGET(self->reserve_row));
    self->place_armies = oc_column_add_button(column, _("Set the Armies on the Board"),
                                              G_CALLBACK(choose_armies_tool), self);

    g_signal_connect_swapped(self->enabled, "notify::active", G_CALLBACK(on_switched), self);
    g_signal_connect_swapped(self->player, "notify::selected", G_CALLBACK(on_choice_changed), self);
    g_signal_connect_swapped(self->phase, "notify::selected", G_CALLBACK(on_choice_changed), self);
    g_signal_connect_swapped(self->reserve, "value-changed", G_CALLBACK(commit_turn), self);
}
