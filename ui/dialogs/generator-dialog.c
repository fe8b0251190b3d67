#include "ui/dialogs/generator-dialog.h"

#include <math.h>

#include "engine/analysis/balance-report.h"
#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "ui/board/texture.h"

/* Dragging the slider is many changes; only a pause this long, in milliseconds, starts a search. */
#define PAUSE 80
/* The seeds that the dialog draws are short enough to tell a friend. */
#define SHORT_SEEDS 100000
#define STALE_OPACITY 0.35

struct _OcGeneratorDialog {
    AdwWindow parent_instance;

    GtkWidget *preview, *another;
    GtkSpinner *spinner;
    GtkLabel *title, *summary;
    GtkWidget *styles, *symmetries;
    GtkProgressBar *progress;
    GtkAdjustment *log_hexes; /* The slider is logarithmic, to give small maps more room. */
    GtkSpinButton *hexes, *seed;

    OcMap *map; /* This is the last map that was made. */
    guint pause_source;
    GCancellable *search;
};

G_DEFINE_FINAL_TYPE(OcGeneratorDialog, oc_generator_dialog, ADW_TYPE_WINDOW)

static guint map_chosen_signal;

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const OcGeneratorDialog *self = data;

    if (self->map == NULL)
        return;

    OcPicture picture = oc_picture_of_map(self->map);
    picture.look = oc_look_current();
    picture.names = FALSE;
    oc_picture_paint(&picture, cr, width, height);
}

static void set_searching(OcGeneratorDialog *self, gboolean searching)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "generator.accept", !searching);
    gtk_spinner_set_spinning(self->spinner, searching);
    g_object_set(self->progress, "fraction", 0.0, "visible", searching, NULL);
    gtk_widget_set_opacity(self->preview, searching ? STALE_OPACITY : 1);
}

static void show_map(OcGeneratorDialog *self, const OcBalance *balance)
{
    g_autofree char *figures = oc_balance_summarise_duel(balance);
    g_autoptr(GString) summary = g_string_new(figures);

    if (!oc_balance_passes(balance))
        oc_sentence_add(summary, " ", "%s", _("The map fails the check by play."));
    gtk_label_set_text(self->title, oc_text_get(&self->map->name));
    gtk_label_set_text(self->summary, summary->str);
    set_searching(self, FALSE);
    gtk_widget_queue_draw(self->preview);
}

static void search_progressed(double fraction, gpointer user_data)
{
    gtk_progress_bar_set_fraction(OC_GENERATOR_DIALOG(user_data)->progress, fraction);
}

static void search_finished(GObject *source, GAsyncResult *result, gpointer user_data)
{
    OcBalance balance;
    OcMap *map = oc_generate_fair_finish(result, &balance, NULL);

    /* The size is always within the limits, so only a cancelled search fails; by then the dialog
     * may be gone. */
    if (map == NULL)
        return;

    OcGeneratorDialog *self = user_data;
    g_clear_pointer(&self->map, oc_map_unref);
    self->map = map;
    show_map(self, &balance);
}

/* Returns the index of the button that is pressed in a row. */
static guint chosen_in(GtkWidget *row)
{
    guint index = 0;

    for (GtkWidget *button = gtk_widget_get_first_child(row);
         !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button));
         button = gtk_widget_get_next_sibling(button))
        index++;
    return index;
}

static gboolean start_search(gpointer user_data)
{
    OcGeneratorDialog *self = user_data;
    const OcRecipe recipe = {
        .hexes = (guint)gtk_spin_button_get_value_as_int(self->hexes),
        .style = chosen_in(self->styles),
        .symmetry = chosen_in(self->symmetries),
        .seed = (guint64)gtk_spin_button_get_value(self->seed),
    };

    self->pause_source = 0;
    self->search = g_cancellable_new();
    oc_generate_fair_async(&recipe, self->search, search_progressed, search_finished, self);
    return G_SOURCE_REMOVE;
}

static void stop_search(OcGeneratorDialog *self)
{
    g_clear_handle_id(&self->pause_source, g_source_remove);
    g_cancellable_cancel(self->search);
    g_clear_object(&self->search);
}

static void recipe_changed(OcGeneratorDialog *self)
{
    stop_search(self);
    set_searching(self, TRUE);
    gtk_label_set_text(self->title, _("Looking for a fair map…"));
    gtk_label_set_text(self->summary,
                       _("Strong computer players try each one. A symmetric map is found sooner."));
    self->pause_source = g_timeout_add(PAUSE, start_search, self);
}

static void choice_toggled(GtkToggleButton *button, OcGeneratorDialog *self)
{
    if (gtk_toggle_button_get_active(button))
        recipe_changed(self);
}

static void draw_seed(GtkWidget *widget, const char *name, GVariant *parameter)
{
    OcGeneratorDialog *self = OC_GENERATOR_DIALOG(widget);
    const double next = gtk_spin_button_get_value(self->seed) + g_random_int_range(1, SHORT_SEEDS);

    gtk_spin_button_set_value(self->seed, fmod(next, SHORT_SEEDS));
}

static void accept_map(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autoptr(OcGeneratorDialog) self = g_object_ref(OC_GENERATOR_DIALOG(widget));
    g_autoptr(OcMap) map = oc_map_ref(self->map);

    g_signal_emit(self, map_chosen_signal, 0, map);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean hexes_to_slider(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_value_set_double(to, log(g_value_get_double(from)));
    return TRUE;
}

static gboolean slider_to_hexes(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_value_set_double(to, round(exp(g_value_get_double(from))));
    return TRUE;
}

/* Appends a button to a row of buttons of which one is pressed. */
static void add_choice(OcGeneratorDialog *self, GtkWidget *row, const char *label, gboolean active)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "group",
                                     gtk_widget_get_first_child(row), "active", active, NULL);

    g_signal_connect_object(button, "toggled", G_CALLBACK(choice_toggled), self, 0);
    gtk_box_append(GTK_BOX(row), button);
}

static void oc_generator_dialog_dispose(GObject *object)
{
    OcGeneratorDialog *self = OC_GENERATOR_DIALOG(object);

    /* A spin button commits its text as it loses the focus, which starts a search. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    stop_search(self);
    g_clear_pointer(&self->map, oc_map_unref);
    G_OBJECT_CLASS(oc_generator_dialog_parent_class)->dispose(object);
}

static void oc_generator_dialog_class_init(OcGeneratorDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_generator_dialog_dispose;
    map_chosen_signal = g_signal_new("map-chosen", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    gtk_widget_class_install_action(widget_class, "generator.accept", NULL, accept_map);
    gtk_widget_class_install_action(widget_class, "generator.another", NULL, draw_seed);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/dialogs/generator-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, title);
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, styles);
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, symmetries);
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, log_hexes);
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, hexes);
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, OcGeneratorDialog, another);
}

static void oc_generator_dialog_init(OcGeneratorDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);

    for (OcIslandStyle style = 0; style < OC_N_STYLES; style++)
        add_choice(self, self->styles, oc_island_style_name(style), style == OC_STYLE_BAYS);
    for (OcIslandSymmetry symmetry = 0; symmetry < OC_N_ISLAND_SYMMETRIES; symmetry++)
        add_choice(self, self->symmetries, oc_island_symmetry_name(symmetry),
                   symmetry == OC_ISLAND_ASYMMETRIC);

    gtk_spin_button_set_range(self->hexes, OC_GENERATE_MIN_HEXES, OC_GENERATE_MAX_HEXES);
    gtk_spin_button_set_value(self->hexes, OC_GENERATE_DEFAULT_HEXES);
    gtk_adjustment_set_upper(self->log_hexes, log(OC_GENERATE_MAX_HEXES));
    gtk_adjustment_set_lower(self->log_hexes, log(OC_GENERATE_MIN_HEXES));
    g_object_bind_property_full(self->hexes, "value", self->log_hexes, "value",
                                G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL, hexes_to_slider,
                                slider_to_hexes, NULL, NULL);

    g_signal_connect_object(self->hexes, "value-changed", G_CALLBACK(recipe_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->seed, "value-changed", G_CALLBACK(recipe_changed), self,
                            G_CONNECT_SWAPPED);
    draw_seed(GTK_WIDGET(self), NULL, NULL);
    gtk_window_set_focus(GTK_WINDOW(self), self->another);
}

GtkWindow *oc_generator_dialog_new(GtkWindow *parent)
{
    return g_object_new(OC_TYPE_GENERATOR_DIALOG, "transient-for", parent, NULL);
}
