/* The side panel's form that solves a starting position and marks the map as a puzzle. */
#include "editor/view/forms.h"

#include "editor/view/form-widgets.h"
#include "engine/analysis/solver.h"
#include "engine/base/i18n.h"

#include <math.h>

/* The solver starts once the map has been left alone for this long. */
#define DELAY_MILLISECONDS 300

/* A file holds a puzzle's chance to this many parts of 1. */
#define CHANCE_PARTS 10000.0

struct _OcPuzzleForm {
    OcForm parent_instance;

    OcMap *map; /* This is the map that is solved or being solved, without its puzzle mark. */
    guint delay_source;    /* This is 0 unless the solver is about to start. */
    GCancellable *solving; /* This is NULL unless the solver is running. */
    double chance;         /* The chance runs from 0 to 1, and is negative until it is known. */
    char *problem;         /* why the position has no solution, or NULL */

    GtkBox *column;
    AdwActionRow *chance_row;
    GtkWidget *spinner, *switch_row, *share;
    GtkLabel *percent;
    GtkSwitch *is_puzzle;
};

G_DEFINE_FINAL_TYPE(OcPuzzleForm, oc_puzzle_form, OC_TYPE_FORM)

static void solve_in_thread(GTask *task, gpointer source, gpointer map, GCancellable *cancellable)
{
    GError *error = NULL;
    OcSolution solution;
    if (oc_solve_map(map, cancellable, &solution, &error))
        g_task_return_pointer(task, g_memdup2(&solution, sizeof solution), g_free);
    else
        g_task_return_error(task, error);
}

/* `data` is only valid if the task was not cancelled. */
static void on_solved(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autofree OcSolution *solution = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    OcPuzzleForm *self = data;
    g_clear_object(&self->solving);
    if (solution)
        self->chance = round(solution->chance * CHANCE_PARTS) / CHANCE_PARTS;
    else
        self->problem = g_strdup(error->message);
    oc_form_queue_refresh(self);
}

static gboolean start_solver(gpointer data)
{
    OcPuzzleForm *self = data;
    self->delay_source = 0;
    self->solving = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->solving, on_solved, self);
    g_task_set_task_data(task, oc_map_ref(self->map), (GDestroyNotify)oc_map_unref);
    g_task_run_in_thread(task, solve_in_thread);
    return G_SOURCE_REMOVE;
}

static void forget_solution(OcPuzzleForm *self)
{
    g_clear_handle_id(&self->delay_source, g_source_remove);
    g_cancellable_cancel(self->solving);
    g_clear_object(&self->solving);
    g_clear_pointer(&self->map, oc_map_unref);
    g_clear_pointer(&self->problem, g_free);
    self->chance = -1;
}

/* Starts solving a map, unless it differs from the last one only in being marked as a puzzle. */
static void solve(OcPuzzleForm *self, const OcMap *map)
{
    g_autoptr(OcMap) unmarked = oc_map_copy(map);
    unmarked->is_puzzle = FALSE;
    unmarked->puzzle_chance = 0;
    if (self->map && oc_map_equal(self->map, unmarked))
        return;

    const char *obstacle = oc_checker_get_obstacle(oc_form_get_checker(self));
    forget_solution(self);
    self->map = g_steal_pointer(&unmarked);
    if (obstacle)
        self->problem = g_strdup(obstacle);
    else
        self->delay_source = g_timeout_add(DELAY_MILLISECONDS, start_solver, self);
}

static void on_switched(OcPuzzleForm *self)
{
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    map->is_puzzle = gtk_switch_get_active(self->is_puzzle) && self->chance > 0;
    map->puzzle_chance = map->is_puzzle ? self->chance : 0;
    oc_form_commit(self, map, NULL, NULL);
}

static void on_share_clicked(OcPuzzleForm *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.export", "s", "map");
}

static const char *describe_solution(OcPuzzleForm *self)
{
    if (self->problem)
        return self->problem;
    if (self->chance < 0)
        return _("Solving…");
    return self->chance == 0 ? _("The side to move cannot win in this turn.") : "";
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcPuzzleForm *self = OC_PUZZLE_FORM(form);
    gtk_widget_set_visible(GTK_WIDGET(self->column), map->position != NULL);
    if (!map->position) {
        forget_solution(self);
        return;
    }

    solve(self, map);
    const gboolean working = self->chance < 0 && !self->problem;
    g_autofree char *percent = g_strdup_printf("%.1f%%", 100 * self->chance);
    adw_action_row_set_subtitle(self->chance_row, describe_solution(self));
    gtk_label_set_text(self->percent, self->chance < 0 ? "" : percent);
    gtk_spinner_set_spinning(GTK_SPINNER(self->spinner), working);
    gtk_widget_set_visible(self->spinner, working);
    gtk_switch_set_active(self->is_puzzle, map->is_puzzle);
    gtk_widget_set_sensitive(self->switch_row, map->is_puzzle || self->chance > 0);
    gtk_widget_set_visible(self->share, map->is_puzzle);
}

/* The solver runs only while its result can be seen. */
static void oc_puzzle_form_unmap(GtkWidget *widget)
{
    OcPuzzleForm *self = OC_PUZZLE_FORM(widget);
    if (self->solving || self->delay_source != 0)
        forget_solution(self);
    GTK_WIDGET_CLASS(oc_puzzle_form_parent_class)->unmap(widget);
}

static void oc_puzzle_form_dispose(GObject *object)
{
    forget_solution(OC_PUZZLE_FORM(object));
    G_OBJECT_CLASS(oc_puzzle_form_parent_class)->dispose(object);
}

static void oc_puzzle_form_class_init(OcPuzzleFormClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_puzzle_form_dispose;
    GTK_WIDGET_CLASS(klass)->unmap = oc_puzzle_form_unmap;
    OC_FORM_CLASS(klass)->refresh = refresh;
}

static void oc_puzzle_form_init(OcPuzzleForm *self)
{
    self->chance = -1;
    self->column = oc_column_new();
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->column));
    oc_column_add_label(self->column, C_("editor heading", "Puzzle"), "heading");
    GtkListBox *list = oc_column_add_list(self->column);

    self->chance_row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                    _("Best chance of winning in this turn"), NULL);
    self->percent = GTK_LABEL(gtk_label_new(NULL));
    self->spinner = gtk_spinner_new();
    gtk_widget_set_css_classes(GTK_WIDGET(self->percent),
                               (const char *[]){"title-4", "numeric", NULL});
    adw_action_row_add_suffix(self->chance_row, GTK_WIDGET(self->percent));
    adw_action_row_add_suffix(self->chance_row, self->spinner);
    gtk_list_box_append(list, GTK_WIDGET(self->chance_row));

    self->switch_row = GTK_WIDGET(oc_switch_row_new(_("Make it a puzzle"), &self->is_puzzle));
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->switch_row),
                                _("The task is to win in this turn. Changing the board or the "
                                  "position switches this off."));
    g_signal_connect_swapped(self->is_puzzle, "notify::active", G_CALLBACK(on_switched), self);
    gtk_list_box_append(list, self->switch_row);
    self->share = oc_column_add_button(self->column, _("Share the Puzzle…"),
                                       G_CALLBACK(on_share_clicked), self);
    gtk_widget_set_tooltip_text(self->share, _("Writes a file that a friend can open in Oceano"));
}
