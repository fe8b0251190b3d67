/* The side panel's form that lists the map's faults, with their fixes, and its warnings. */
#include "editor/view/forms.h"

#include "editor/view/form-widgets.h"
#include "editor/view/pager.h"
#include "engine/base/i18n.h"

struct _OcFaultsForm {
    OcForm parent_instance;

    OcMapView *view;

    GtkBox *duel_steps, *classic_steps, *tracing_steps, *to_do, *notes;
    GtkWidget *ready, *fix_all;
    GtkLabel *obstacle;
    GtkListBox *faults, *warnings;
    OcPager *faults_pager, *warnings_pager;
};

/* One group of faults to fix. The array is referenced so that it outlives later edits. */
typedef struct {
    GArray *groups;
    guint index;
} ChosenFix;

G_DEFINE_FINAL_TYPE(OcFaultsForm, oc_faults_form, OC_TYPE_FORM)

static GArray *faults_of(OcFaultsForm *self)
{
    return oc_checker_get_faults(oc_form_get_checker(self));
}

static guint fault_index(OcFaultsForm *self, GtkWidget *widget)
{
    return oc_pager_get_first(self->faults_pager) + oc_row_index_of(widget);
}

static void on_fault_activated(OcFaultsForm *self, GtkWidget *row)
{
    oc_map_view_point_out(
        self->view, g_array_index(faults_of(self), OcFaultGroup, fault_index(self, row)).cells);
}

static void on_warning_activated(OcFaultsForm *self, GtkWidget *row)
{
    const GArray *warnings = oc_checker_get_warnings(oc_form_get_checker(self));
    const guint index = oc_pager_get_first(self->warnings_pager) + oc_row_index_of(row);
    oc_map_view_point_out(self->view, g_array_index(warnings, OcMapWarning, index).cells);
}

static gboolean apply_chosen_fix(OcMap *map, gpointer data, GError **error)
{
    const ChosenFix *fix = data;
    return oc_fault_group_fix(&g_array_index(fix->groups, OcFaultGroup, fix->index), map, error);
}

static void chosen_fix_free(gpointer fix)
{
    g_array_unref(((ChosenFix *)fix)->groups);
    g_free(fix);
}

static void on_fix_clicked(OcFaultsForm *self, GtkWidget *button)
{
    const ChosenFix fix = {g_array_ref(faults_of(self)), fault_index(self, button)};
    oc_form_run_slow_edit(self, _("Fixing the Map…"), apply_chosen_fix, g_memdup2(&fix, sizeof fix),
                          chosen_fix_free);
}

static gboolean apply_all_fixes(OcMap *map, gpointer data, GError **error)
{
    return oc_fix_all_faults(map, error);
}

static void on_fix_all_clicked(OcFaultsForm *self)
{
    oc_form_run_slow_edit(self, _("Fixing the Map…"), apply_all_fixes, NULL, NULL);
}

static GtkWidget *create_fault_row(gpointer self)
{
    return oc_problem_row_new(G_CALLBACK(on_fix_clicked), self);
}

static GtkWidget *create_warning_row(gpointer self)
{
    return oc_problem_row_new(NULL, NULL);
}

/* Something that is only still to be placed is shown as a task, without a warning sign. */
static void show_fault(GtkListBoxRow *row, const OcFaultGroup *group, gboolean with_fix)
{
    const gboolean placed = group->cells->len > 0;
    g_autofree char *text = group->count > 1
                                ? g_strdup_printf("%s (×%u)", group->message, group->count)
                                : g_strdup(group->message);
    oc_problem_row_show(row, placed ? "dialog-warning-symbolic" : "radio-symbolic",
                        placed ? "warning" : "dim-label", text, with_fix ? group->fix : NULL);
    gtk_list_box_row_set_activatable(row, placed);
}

static void show_faults(OcFaultsForm *self, const GArray *groups, gboolean duel)
{
    const guint n_rows = oc_pager_update(self->faults_pager, groups->len, -1);
    oc_form_set_rows(self, self->faults, n_rows, create_fault_row);
    for (guint i = 0; i < n_rows; i++) {
        const OcFaultGroup *group =
            &g_array_index(groups, OcFaultGroup, oc_pager_get_first(self->faults_pager) + i);
        /* One fix serves both homes, or all the tokens or ships. The last such row offers it. */
        const gboolean shared = duel && group->code != OC_FAULT_TWO_NEIGHBOURS &&
                                group->code != OC_FAULT_POSITION && i + 1 < n_rows &&
                                group[1].code == group->code;
        show_fault(gtk_list_box_get_row_at_index(self->faults, (int)i), group, !shared);
    }
}

static void show_warnings(OcFaultsForm *self, const GArray *warnings)
{
    const guint n_rows = oc_pager_update(self->warnings_pager, warnings->len, -1);
    gtk_widget_set_visible(GTK_WIDGET(self->notes), warnings->len > 0);
    oc_form_set_rows(self, self->warnings, n_rows, create_warning_row);
    for (guint i = 0; i < n_rows; i++) {
        const OcMapWarning *warning =
            &g_array_index(warnings, OcMapWarning, oc_pager_get_first(self->warnings_pager) + i);
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->warnings, (int)i);
        oc_problem_row_show(row, "dialog-information-symbolic", "warning", warning->message, NULL);
        gtk_list_box_row_set_activatable(row, warning->cells->len > 0);
    }
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcFaultsForm *self = OC_FAULTS_FORM(form);
    const GArray *groups = faults_of(self);
    const char *obstacle = oc_checker_get_obstacle(oc_form_get_checker(self));
    const gboolean empty = oc_map_count_hexes(map) == 0, duel = map->mode == OC_MODE_DUEL;
    const gboolean tracing =
        oc_tracing_get_picture(oc_tools_get_tracing(oc_form_get_tools(self))) != NULL;

    gtk_widget_set_visible(GTK_WIDGET(self->duel_steps), empty && duel);
    gtk_widget_set_visible(GTK_WIDGET(self->classic_steps), empty && !duel && !tracing);
    gtk_widget_set_visible(GTK_WIDGET(self->tracing_steps), empty && !duel && tracing);
    gtk_widget_set_visible(self->ready, !obstacle);
    gtk_widget_set_visible(GTK_WIDGET(self->to_do), !empty && obstacle);
    gtk_widget_set_visible(self->fix_all, groups->len > 1);
    gtk_widget_set_visible(GTK_WIDGET(self->obstacle), groups->len == 0);
    gtk_label_set_text(self->obstacle, obstacle ? obstacle : "");
    show_faults(self, groups, duel);
    show_warnings(self, oc_checker_get_warnings(oc_form_get_checker(self)));
}

static GtkBox *add_column(GtkBox *parent)
{
    GtkBox *column = oc_column_new();
    gtk_box_append(parent, GTK_WIDGET(column));
    return column;
}

/* Adds numbered steps, and under them a button with a shortcut to a first map. */
static GtkBox *add_steps(GtkBox *parent, const char *const *steps, const char *shortcut,
                         const char *action)
{
    GtkBox *column = add_column(parent);
    gtk_widget_add_css_class(GTK_WIDGET(column), "first-steps");
    oc_column_add_label(column, _("An Empty Sea"), "title-3");
    for (guint i = 0; steps[i]; i++) {
        g_autofree char *text = g_strdup_printf("%u", i + 1);
        GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
        GtkWidget *number =
            g_object_new(GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_START, NULL);
        gtk_widget_add_css_class(number, "step");
        gtk_box_append(line, number);
        oc_column_add_label(line, steps[i], NULL);
        gtk_box_append(column, GTK_WIDGET(line));
    }

    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", shortcut, "action-name", action,
                                     "halign", GTK_ALIGN_CENTER, "margin-top", 12, NULL);
    gtk_widget_add_css_class(button, "pill");
    gtk_box_append(column, button);
    return column;
}

static void add_first_steps(OcFaultsForm *self, GtkBox *column)
{
    const char *const duel[] = {
        _("Lay grey tiles to make an island. Every hex must touch two others."),
        _("Give each side some hexes of its colour."),
        _("Add three tokens and four ships, or have them placed for you."), _("Test-play it!"),
        NULL};
    const char *const classic[] = {
        _("Paint at least six territories. Each must border two others."),
        _("Name them, and group them into continents."),
        _("Join islands with sea lanes, and add ports if you like."), _("Test-play it!"), NULL};
    const char *const tracing[] = {
        _("Click each region of the picture to make it a territory, and press F2 to name it."),
        _("If lettering cuts a region in two, hold Shift and click the other part."),
        _("Group the territories into continents, or have continents proposed."),
        _("Test-play it!"), NULL};
    self->tracing_steps =
        add_steps(column, tracing, _("Choose Another Picture…"), "editor.open-picture");
    self->duel_steps = add_steps(column, duel, _("Generate a Map…"), "editor.generate");
    self->classic_steps = add_steps(column, classic, _("Trace a Picture…"), "editor.open-picture");
}

static GtkListBox *add_paged_list(OcFaultsForm *self, GtkBox *column, const char *name,
                                  GCallback activated, OcPager **pager)
{
    GtkListBox *list = oc_column_add_list(column);
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_swapped(list, "row-activated", activated, self);
    *pager = g_object_new(OC_TYPE_PAGER, NULL);
    g_signal_connect_swapped(*pager, "turned", G_CALLBACK(oc_form_queue_refresh), self);
    gtk_box_append(column, GTK_WIDGET(*pager));
    return list;
}

static void oc_faults_form_class_init(OcFaultsFormClass *klass)
{
    OC_FORM_CLASS(klass)->refresh = refresh;
}

static void oc_faults_form_init(OcFaultsForm *self)
{
    GtkBox *column = oc_column_new();
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
    add_first_steps(self, column);

    self->ready = g_object_new(GTK_TYPE_BOX, "spacing", 8, "margin-top", 4, NULL);
    gtk_widget_set_css_classes(self->ready, (const char *[]){"success", "heading", NULL});
    gtk_box_append(GTK_BOX(self->ready),
                   g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    oc_column_add_label(GTK_BOX(self->ready), _("Ready to play"), NULL);
    gtk_box_append(column, self->ready);

    self->to_do = add_column(column);
    oc_column_add_label(self->to_do, _("Before It Can Be Played"), "heading");
    self->obstacle = oc_column_add_label(self->to_do, NULL, NULL);
    self->fix_all = oc_column_add_button(self->to_do, _("Finish It for Me"),
                                         G_CALLBACK(on_fix_all_clicked), self);
    gtk_widget_set_tooltip_text(self->fix_all,
                                _("Mends every fault, as one step that you can undo"));
    gtk_widget_add_css_class(self->fix_all, "suggested-action");
    self->faults = add_paged_list(self, self->to_do, _("Faults"), G_CALLBACK(on_fault_activated),
                                  &self->faults_pager);

    self->notes = add_column(column);
    oc_column_add_label(self->notes, _("Warnings"), "heading");
    self->warnings = add_paged_list(self, self->notes, _("Warnings"),
                                    G_CALLBACK(on_warning_activated), &self->warnings_pager);
}

OcForm *oc_faults_form_new(OcMapView *view)
{
    OcFaultsForm *self = g_object_new(OC_TYPE_FAULTS_FORM, NULL);
    self->view = view;
    return OC_FORM(self);
}
