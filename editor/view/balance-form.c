/* The side panel's form that shows how a map fares in play. */
#include "editor/view/forms.h"

#include "editor/view/form-widgets.h"
#include "editor/view/overlays.h"
#include "engine/base/i18n.h"
#include "ui/panels/balance-panel.h"

struct _OcBalanceForm {
    OcForm parent_instance;

    OcMapView *view;    /* This is a weak pointer. */
    OcChecker *checker; /* The page owns it. */

    OcBalancePanel *panel;
    GtkBox *duel_aids;
    GtkSwitch *nearness;
};

G_DEFINE_FINAL_TYPE(OcBalanceForm, oc_balance_form, OC_TYPE_FORM)

static void update_tints(OcBalanceForm *self)
{
    if (!self->view)
        return;
    const OcCellTable *heat = oc_balance_panel_get_heat(self->panel);
    const OcMap *map = oc_checker_get_map(self->checker);
    OcMarks *marks = NULL;
    if (gtk_switch_get_active(self->nearness) && map->mode == OC_MODE_DUEL)
        marks = oc_overlay_nearness(map);
    else if (heat)
        marks = oc_overlay_heat(heat);
    oc_canvas_set_marks(oc_map_view_get_canvas(self->view), OC_LAYER_TINTS, marks);
}

/* The two overlays cannot be read together, so each switches the other off. */
static void on_nearness_switched(OcBalanceForm *self)
{
    if (gtk_switch_get_active(self->nearness))
        oc_balance_panel_set_show_heat(self->panel, FALSE);
    update_tints(self);
}

static void on_heat_changed(OcBalanceForm *self)
{
    if (!self->view)
        return;
    if (oc_balance_panel_get_heat(self->panel))
        gtk_switch_set_active(self->nearness, FALSE);
    update_tints(self);
}

static void on_checked(OcBalanceForm *self)
{
    const gboolean valid = oc_checker_get_faults(self->checker)->len == 0;
    oc_balance_panel_set_map(self->panel, valid ? oc_checker_get_map(self->checker) : NULL);
    update_tints(self);
}

static void on_rebalanced(OcBalanceForm *self, const OcMap *fair)
{
    g_autoptr(OcMap) map = oc_map_copy(fair);
    oc_duel_restore_ship_extras(map, oc_checker_get_map(self->checker));
    oc_form_commit(self, map, NULL, NULL);
}

static gboolean place_pieces(OcMap *map, gpointer data, GError **error)
{
    return oc_duel_place_tokens_and_ships(map, error);
}

static void on_place_clicked(OcBalanceForm *self)
{
    oc_form_run_slow_edit(self, _("Placing the Tokens and Ships…"), place_pieces, NULL, NULL);
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcBalanceForm *self = OC_BALANCE_FORM(form);
    gtk_widget_set_visible(GTK_WIDGET(self->panel), !oc_checker_get_obstacle(self->checker));
    gtk_widget_set_visible(GTK_WIDGET(self->duel_aids), map->tiles->len > 0);
}

static void oc_balance_form_dispose(GObject *object)
{
    OcBalanceForm *self = OC_BALANCE_FORM(object);
    g_clear_weak_pointer(&self->view);
    G_OBJECT_CLASS(oc_balance_form_parent_class)->dispose(object);
}

static void oc_balance_form_class_init(OcBalanceFormClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_balance_form_dispose;
    OC_FORM_CLASS(klass)->refresh = refresh;
}

/* The row looks like that of the panel's own switch, which follows it. */
static void add_nearness_switch(OcBalanceForm *self)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);

    self->nearness = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(self->nearness, "notify::active", G_CALLBACK(on_nearness_switched),
                             self);
    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", _("Show who is nearer"),
                                     "mnemonic-widget", self->nearness, "wrap", TRUE, "xalign", 0.0,
                                     "hexpand", TRUE, NULL));
    gtk_box_append(row, GTK_WIDGET(self->nearness));
    gtk_box_append(self->duel_aids, GTK_WIDGET(row));
}

/* The panel grows as its results arrive, so it comes last and moves no control. */
static void oc_balance_form_init(OcBalanceForm *self)
{
    GtkBox *column = oc_column_new();
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));

    self->duel_aids = oc_column_new();
    gtk_box_append(column, GTK_WIDGET(self->duel_aids));
    oc_column_add_button(self->duel_aids, _("Place Tokens and Ships for Me"),
                         G_CALLBACK(on_place_clicked), self);
    add_nearness_switch(self);

    self->panel = OC_BALANCE_PANEL(oc_balance_panel_new());
    g_signal_connect_swapped(self->panel, "heat-changed", G_CALLBACK(on_heat_changed), self);
    g_signal_connect_swapped(self->panel, "map-rebalanced", G_CALLBACK(on_rebalanced), self);
    gtk_box_append(column, GTK_WIDGET(self->panel));
}

OcForm *oc_balance_form_new(OcMapView *view, OcChecker *checker)
{
    OcBalanceForm *self = g_object_new(OC_TYPE_BALANCE_FORM, NULL);
    g_set_weak_pointer(&self->view, view);
    self->checker = checker;
    g_signal_connect_object(checker, "changed", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    on_checked(self);
    return OC_FORM(self);
}
