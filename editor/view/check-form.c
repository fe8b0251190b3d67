#include "editor/view/forms.h"

#include "editor/model/advice.h"
#include "editor/view/overlays.h"
#include "engine/base/i18n.h"
#include "engine/mapgen/place.h"
#include "ui/panels/balance-panel.h"

/* The others take their turn as these are mended. */
#define MAX_ROWS 40

struct _OcCheckForm {
    OcForm parent_instance;

    OcWorkbench *workbench;
    GArray *advice;

    GtkWidget *welcome, *duel_welcome, *classic_welcome, *report, *ready, *to_do, *mend_all, *aids;
    GtkWidget *playing;
    GtkListBox *faults;
    GtkLabel *more;
    GtkSwitch *nearness;
    OcBalancePanel *balance;
};

G_DEFINE_FINAL_TYPE(OcCheckForm, oc_check_form, OC_TYPE_FORM)

static const OcFaultAdvice *advice_of(OcCheckForm *self, GtkWidget *widget)
{
    GtkWidget *row = gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW);
    return &g_array_index(self->advice, OcFaultAdvice,
                          gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)));
}

static void on_fault_activated(OcCheckForm *self, GtkWidget *row)
{
    oc_workbench_point_out(self->workbench, advice_of(self, row)->cells);
}

/* The button that was pressed may be about to go, so the focus moves to the board. */
static void finish_fix(OcCheckForm *self, const OcMap *map, const GError *error)
{
    if (!error)
        gtk_widget_grab_focus(GTK_WIDGET(oc_workbench_get_canvas(self->workbench)));
    oc_form_commit(self, map, NULL, error);
}

static void on_fix_clicked(OcCheckForm *self, GtkWidget *button)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    oc_advice_fix(advice_of(self, button), map, &error);
    finish_fix(self, map, error);
}

static void change_with(OcCheckForm *self, gboolean (*change)(OcMap *map, GError **error))
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    change(map, &error);
    finish_fix(self, map, error);
}

static void on_mend_all_clicked(OcCheckForm *self)
{
    change_with(self, oc_advice_fix_all);
}

static void on_place_clicked(OcCheckForm *self)
{
    change_with(self, oc_place_tokens_and_ships);
}

static void update_tints(OcCheckForm *self)
{
    const OcCellTable *heat = oc_balance_panel_get_heat(self->balance);
    const OcMap *map = oc_tools_get_map(oc_form_get_tools(self));
    const gboolean nearness = gtk_switch_get_active(self->nearness) && map->mode == OC_MODE_DUEL;
    oc_canvas_set_marks(oc_workbench_get_canvas(self->workbench), OC_LAYER_TINTS,
                        nearness ? oc_overlay_nearness(map)
                        : heat   ? oc_overlay_heat(heat)
                                 : NULL);
}

/* The two overlays would muddy each other, so each switches the other off. */
static void on_nearness_switched(OcCheckForm *self)
{
    if (gtk_switch_get_active(self->nearness))
        oc_balance_panel_set_show_heat(self->balance, FALSE);
    update_tints(self);
}

static void on_heat_changed(OcCheckForm *self)
{
    if (!self->workbench)
        return;
    if (oc_balance_panel_get_heat(self->balance))
        gtk_switch_set_active(self->nearness, FALSE);
    update_tints(self);
}

static GtkWidget *create_row(gpointer self)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 6, NULL);
    GtkWidget *icon = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "margin-top", 2,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "xalign", 0.0, "hexpand", TRUE, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_fix_clicked), self);
    gtk_grid_attach(GTK_GRID(grid), icon, 0, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), label, 1, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), button, 1, 1, 1, 1);
    gtk_widget_add_css_class(grid, "fault");
    return grid;
}

/* Something that is merely still to be placed is a task, not an alarm. */
static void show_advice(GtkListBoxRow *row, const OcFaultAdvice *advice, gboolean with_fix)
{
    GtkGrid *grid = GTK_GRID(gtk_list_box_row_get_child(row));
    GtkWidget *icon = gtk_grid_get_child_at(grid, 0, 0);
    GtkWidget *button = gtk_grid_get_child_at(grid, 1, 1);
    const gboolean placed = advice->cells->len > 0;
    g_autofree char *text = advice->count > 1
                                ? g_strdup_printf("%s (×%u)", advice->message, advice->count)
                                : g_strdup(advice->message);

    gtk_image_set_from_icon_name(GTK_IMAGE(icon),
                                 placed ? "dialog-warning-symbolic" : "radio-symbolic");
    gtk_widget_set_css_classes(icon, (const char *[]){placed ? "warning" : "dim-label", NULL});
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(grid, 1, 0)), text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    gtk_widget_set_visible(button, advice->fix && with_fix);
    if (advice->fix)
        gtk_button_set_label(GTK_BUTTON(button), advice->fix);
    gtk_list_box_row_set_activatable(row, placed);
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcCheckForm *self = OC_CHECK_FORM(form);
    const gboolean empty = oc_map_count_hexes(map) == 0;
    const gboolean duel = map->mode == OC_MODE_DUEL;
    const guint n_faults = self->advice->len, n_rows = MIN(n_faults, MAX_ROWS);
    g_autofree char *more = g_strdup_printf(
        oc_ngettext("%u more fault", "%u more faults", n_faults - n_rows), n_faults - n_rows);

    gtk_widget_set_visible(self->welcome, empty);
    gtk_widget_set_visible(self->duel_welcome, duel);
    gtk_widget_set_visible(self->classic_welcome, !duel);
    gtk_widget_set_visible(self->report, !empty);
    gtk_widget_set_visible(self->playing, n_faults == 0);
    gtk_widget_set_visible(self->to_do, n_faults > 0);
    gtk_widget_set_visible(self->mend_all, n_faults > 1);
    gtk_widget_set_visible(self->aids, duel);
    gtk_widget_set_visible(GTK_WIDGET(self->more), n_faults > n_rows);
    gtk_label_set_text(self->more, more);

    oc_form_set_rows(self, self->faults, n_rows, create_row);
    for (guint i = 0; i < n_rows; i++) {
        const OcFaultAdvice *advice = &g_array_index(self->advice, OcFaultAdvice, i);
        /* One fix mends both homes, or all the tokens or ships: the last of those rows has it. */
        const gboolean shared = duel && advice->code != OC_FAULT_TWO_NEIGHBOURS && i + 1 < n_rows &&
                                advice[1].code == advice->code;
        show_advice(gtk_list_box_get_row_at_index(self->faults, (int)i), advice, !shared);
    }
}

static void oc_check_form_dispose(GObject *object)
{
    OcCheckForm *self = OC_CHECK_FORM(object);
    self->workbench = NULL;
    g_clear_pointer(&self->advice, g_array_unref);
    G_OBJECT_CLASS(oc_check_form_parent_class)->dispose(object);
}

static void oc_check_form_class_init(OcCheckFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = oc_check_form_dispose;
    OC_FORM_CLASS(klass)->refresh = refresh;

    g_type_ensure(OC_TYPE_BALANCE_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, OC_EDITOR_RESOURCE("check-form.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, welcome);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, duel_welcome);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, classic_welcome);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, report);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, ready);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, to_do);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, mend_all);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, aids);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, playing);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, faults);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, more);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, nearness);
    gtk_widget_class_bind_template_child(widget_class, OcCheckForm, balance);
    gtk_widget_class_bind_template_callback(widget_class, on_fault_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_mend_all_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_place_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_nearness_switched);
    gtk_widget_class_bind_template_callback(widget_class, on_heat_changed);
}

static void oc_check_form_init(OcCheckForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void oc_check_form_set_workbench(OcCheckForm *self, OcWorkbench *workbench)
{
    self->workbench = workbench;
}

void oc_check_form_set_advice(OcCheckForm *self, GArray *advice, gboolean playable)
{
    const OcMap *map = oc_tools_get_map(oc_form_get_tools(self));
    g_clear_pointer(&self->advice, g_array_unref);
    self->advice = g_array_ref(advice);
    gtk_widget_set_visible(self->ready, playable);
    oc_balance_panel_set_map(self->balance, advice->len == 0 ? map : NULL);
    oc_canvas_set_marks(oc_workbench_get_canvas(self->workbench), OC_LAYER_FAULTS,
                        oc_overlay_faults(map, advice));
    update_tints(self);
    oc_form_queue_refresh(self);
}
