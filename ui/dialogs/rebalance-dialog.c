#include "ui/dialogs/rebalance-dialog.h"

#include "engine/analysis/balance-report.h"
#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "engine/mapgen/map-changes.h"
#include "engine/mapgen/rebalance.h"
#include "ui/board/texture.h"

struct _OcRebalanceDialog {
    AdwWindow parent_instance;

    GtkWidget *preview, *apply, *again;
    GtkLabel *title, *changes, *summary;
    GtkProgressBar *progress;

    OcRules *rules;
    guint64 seed;
    GCancellable *search;
    OcMap *map;     /* This is the changed map, or NULL until a search has ended. */
    OcMarks *marks; /* They show the changes on the preview. */
};

G_DEFINE_FINAL_TYPE(OcRebalanceDialog, oc_rebalance_dialog, ADW_TYPE_WINDOW)

static guint map_chosen_signal;

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const OcRebalanceDialog *self = data;
    OcPicture picture = oc_picture_of_map(self->map != NULL ? self->map : self->rules->board->map);

    picture.look = oc_look_current();
    picture.marks = self->marks;
    oc_picture_paint(&picture, cr, width, height);
}

static void mark_change(OcRebalanceDialog *self, const OcMapChange *change)
{
    const OcMap *before = self->rules->board->map;

    if (change->kind == OC_CHANGE_TILE) {
        const GArray *hexes = oc_map_tile(before, change->index)->hexes;

        oc_marks_add_cells(self->marks, OC_MARK_POINTED, &g_array_index(hexes, OcCell, 0),
                           hexes->len);
    } else {
        oc_marks_add_cell(self->marks, OC_MARK_POINTED, change->to, NULL);
        oc_marks_add_cell_arrow(self->marks, oc_map_change_origin(change, before), change->to,
                                NULL);
    }
}

static const char *title_of(gboolean changed, gboolean passes)
{
    if (changed)
        return passes ? _("This change makes the map fair")
                      : _("This change helps, but the map is still not fair");
    return passes ? _("The map is fair already") : _("No change made the map fairer");
}

static void show_result(OcRebalanceDialog *self, const OcBalance *balance)
{
    g_autoptr(GArray) changes = oc_map_changes_between(self->rules->board->map, self->map);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *summary = oc_balance_summarise_duel(balance);

    self->marks = oc_marks_new();
    for (guint i = 0; i < changes->len; i++) {
        const OcMapChange *change = &g_array_index(changes, OcMapChange, i);
        g_autofree char *sentence = oc_map_change_describe(change, self->rules->board);

        oc_sentence_add(text, " ", "%s", sentence);
        mark_change(self, change);
    }
    gtk_label_set_text(self->title, title_of(changes->len > 0, oc_balance_passes(balance)));
    g_object_set(self->changes, "label", text->str, "visible", changes->len > 0, NULL);
    gtk_label_set_text(self->summary, summary);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), FALSE);
    gtk_widget_set_visible(self->again, changes->len > 0 || !oc_balance_passes(balance));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "rebalance.apply", changes->len > 0);
    gtk_widget_grab_focus(changes->len > 0 ? self->apply : self->again);
    gtk_widget_queue_draw(self->preview);
}

static void on_progress(double fraction, gpointer user_data)
{
    gtk_progress_bar_set_fraction(OC_REBALANCE_DIALOG(user_data)->progress, fraction);
}

static void on_found(GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GError) error = NULL;
    OcBalance balance;
    OcMap *map = oc_rebalance_finish(result, &balance, &error);

    /* The dialog may be gone if the search was cancelled. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    OcRebalanceDialog *self = user_data;
    self->map = map;
    if (map != NULL) {
        show_result(self, &balance);
    } else {
        gtk_label_set_text(self->title, title_of(FALSE, FALSE));
        gtk_label_set_text(self->summary, error->message);
        gtk_widget_set_visible(GTK_WIDGET(self->progress), FALSE);
    }
}

static void forget_search(OcRebalanceDialog *self)
{
    g_cancellable_cancel(self->search);
    g_clear_object(&self->search);
    g_clear_pointer(&self->map, oc_map_unref);
    g_clear_pointer(&self->marks, oc_marks_free);
}

/* Every search has the next seed, so that it can find another answer. */
static void start_search(OcRebalanceDialog *self)
{
    const OcRebalanceOptions options = {.seed = self->seed++};

    forget_search(self);
    gtk_label_set_text(self->title, _("Looking for the smallest change…"));
    gtk_label_set_text(self->summary, _("Strong computer players try other places for the tokens "
                                        "and the ships, and other colours for the tiles."));
    gtk_progress_bar_set_fraction(self->progress, 0);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), TRUE);
    gtk_widget_set_visible(GTK_WIDGET(self->changes), FALSE);
    gtk_widget_set_visible(self->again, FALSE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "rebalance.apply", FALSE);
    gtk_widget_queue_draw(self->preview);
    self->search = g_cancellable_new();
    oc_rebalance_async(self->rules, &options, self->search, on_progress, on_found, self);
}

static void apply_change(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autoptr(OcRebalanceDialog) self = g_object_ref(OC_REBALANCE_DIALOG(widget));

    g_signal_emit(self, map_chosen_signal, 0, self->map);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void oc_rebalance_dialog_dispose(GObject *object)
{
    OcRebalanceDialog *self = OC_REBALANCE_DIALOG(object);

    forget_search(self);
    g_clear_pointer(&self->rules, oc_rules_unref);
    G_OBJECT_CLASS(oc_rebalance_dialog_parent_class)->dispose(object);
}

static void oc_rebalance_dialog_class_init(OcRebalanceDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_rebalance_dialog_dispose;
    map_chosen_signal = g_signal_new("map-chosen", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    gtk_widget_class_install_action(widget_class, "rebalance.apply", NULL, apply_change);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/dialogs/rebalance-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, OcRebalanceDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, OcRebalanceDialog, apply);
    gtk_widget_class_bind_template_child(widget_class, OcRebalanceDialog, again);
    gtk_widget_class_bind_template_child(widget_class, OcRebalanceDialog, title);
    gtk_widget_class_bind_template_child(widget_class, OcRebalanceDialog, changes);
    gtk_widget_class_bind_template_child(widget_class, OcRebalanceDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, OcRebalanceDialog, progress);
    gtk_widget_class_bind_template_callback(widget_class, start_search);
}

static void oc_rebalance_dialog_init(OcRebalanceDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    self->seed = OC_BALANCE_SEED;
}

GtkWindow *oc_rebalance_dialog_new(GtkWindow *parent, const OcRules *rules)
{
    OcRebalanceDialog *self = g_object_new(OC_TYPE_REBALANCE_DIALOG, "transient-for", parent, NULL);

    self->rules = oc_rules_ref(rules);
    start_search(self);
    return GTK_WINDOW(self);
}
