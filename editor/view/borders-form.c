/* The side panel's form that shows a classic map's borders, near misses and small lakes. */
#include "editor/view/forms.h"

#include "editor/model/water.h"
#include "editor/view/form-widgets.h"
#include "editor/view/pager.h"
#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "engine/game/nouns.h"

struct _OcBordersForm {
    OcForm parent_instance;

    OcMapView *view;

    GtkBox *column;
    AdwActionRow *overlay_row;
    GtkSwitch *overlay;
    GtkListBox *misses, *lakes;
    OcPager *pager;
};

G_DEFINE_FINAL_TYPE(OcBordersForm, oc_borders_form, OC_TYPE_FORM)

static const OcNearMiss *miss_of(OcBordersForm *self, GtkWidget *widget)
{
    return &g_array_index(oc_checker_get_near_misses(oc_form_get_checker(self)), OcNearMiss,
                          oc_pager_get_first(self->pager) + oc_row_index_of(widget));
}

static void on_miss_activated(OcBordersForm *self, GtkWidget *row)
{
    oc_map_view_point_out(self->view, miss_of(self, row)->cells);
}

static void on_close_gap_clicked(OcBordersForm *self, GtkWidget *button)
{
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    oc_water_close_gap(map, miss_of(self, button));
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    oc_form_commit(self, map, NULL, NULL);
}

static void on_lakes_activated(OcBordersForm *self)
{
    guint n_lakes = 0;
    oc_map_view_point_out(self->view,
                          oc_checker_get_small_lakes(oc_form_get_checker(self), &n_lakes));
}

static void on_fill_lakes_clicked(OcBordersForm *self)
{
    guint n_lakes = 0;
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    oc_water_fill(map, oc_checker_get_small_lakes(oc_form_get_checker(self), &n_lakes));
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    oc_form_commit(self, map, NULL, NULL);
}

static GtkWidget *create_miss_row(gpointer self)
{
    return oc_problem_row_new(G_CALLBACK(on_close_gap_clicked), self);
}

static GtkWidget *create_lakes_row(gpointer self)
{
    return oc_problem_row_new(G_CALLBACK(on_fill_lakes_clicked), self);
}

/* The near misses are counted under the switch, and listed while the overlay is on. */
static void show_near_misses(OcBordersForm *self, const OcMap *map)
{
    const GArray *misses = oc_checker_get_near_misses(oc_form_get_checker(self));
    const guint n_rows =
        oc_pager_update(self->pager, gtk_switch_get_active(self->overlay) ? misses->len : 0, -1);
    g_autofree char *count =
        g_strdup_printf(oc_ngettext("%u pair of territories misses by one cell",
                                    "%u pairs of territories miss by one cell", misses->len),
                        misses->len);
    adw_action_row_set_subtitle(self->overlay_row, misses->len > 0 ? count : "");

    oc_form_set_rows(self, self->misses, n_rows, create_miss_row);
    for (guint i = 0; i < n_rows; i++) {
        const OcNearMiss *miss =
            &g_array_index(misses, OcNearMiss, oc_pager_get_first(self->pager) + i);
        g_autofree char *text =
            oc_sentence(_("One cell of sea keeps %s from bordering %s."),
                        oc_map_territory_noun(map, miss->a), oc_map_territory_noun(map, miss->b));
        oc_problem_row_show(gtk_list_box_get_row_at_index(self->misses, (int)i),
                            "dialog-information-symbolic", "dim-label", text, _("Close the Gap"));
    }
}

static void show_lakes(OcBordersForm *self)
{
    guint n_lakes = 0;
    oc_checker_get_small_lakes(oc_form_get_checker(self), &n_lakes);
    oc_form_set_rows(self, self->lakes, n_lakes > 0, create_lakes_row);
    if (n_lakes == 0)
        return;

    g_autofree char *text = g_strdup_printf(
        oc_ngettext("The land has %u small lake.", "The land has %u small lakes.", n_lakes),
        n_lakes);
    oc_problem_row_show(gtk_list_box_get_row_at_index(self->lakes, 0),
                        "dialog-information-symbolic", "dim-label", text,
                        oc_ngettext("Fill the Lake", "Fill the Lakes", n_lakes));
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcBordersForm *self = OC_BORDERS_FORM(form);
    gtk_widget_set_visible(GTK_WIDGET(self->column), map->territories->len > 0);
    show_near_misses(self, map);
    show_lakes(self);
}

static void oc_borders_form_class_init(OcBordersFormClass *klass)
{
    OC_FORM_CLASS(klass)->refresh = refresh;
}

static void oc_borders_form_init(OcBordersForm *self)
{
    self->column = oc_column_new();
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->column));
    self->overlay_row = oc_switch_row_new(_("Show all borders"), &self->overlay);
    gtk_list_box_append(oc_column_add_list(self->column), GTK_WIDGET(self->overlay_row));
    self->misses = oc_column_add_list(self->column);
    self->pager = g_object_new(OC_TYPE_PAGER, NULL);
    gtk_box_append(self->column, GTK_WIDGET(self->pager));
    self->lakes = oc_column_add_list(self->column);

    g_signal_connect_swapped(self->overlay, "notify::active", G_CALLBACK(oc_form_queue_refresh),
                             self);
    g_signal_connect_swapped(self->pager, "turned", G_CALLBACK(oc_form_queue_refresh), self);
    g_signal_connect_swapped(self->misses, "row-activated", G_CALLBACK(on_miss_activated), self);
    g_signal_connect_swapped(self->lakes, "row-activated", G_CALLBACK(on_lakes_activated), self);
}

OcForm *oc_borders_form_new(OcMapView *view)
{
    OcBordersForm *self = g_object_new(OC_TYPE_BORDERS_FORM, NULL);
    self->view = view;
    g_object_bind_property(view, "show-borders", self->overlay, "active",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    return OC_FORM(self);
}
