#include "ui/panels/balance-panel.h"

#include "engine/analysis/balance-report.h"
#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "engine/formats/options.h"
#include "ui/dialogs/rebalance-dialog.h"
#include "ui/panels/balance-figures.h"
#include "ui/render/palette.h"

/* A stroke of the brush is many edits, so a run starts only after this many milliseconds. */
#define PAUSE 60
/* The figures on show change at most this often, in microseconds. */
#define REFRESH_INTERVAL (150 * G_TIME_SPAN_MILLISECOND)
#define STALE_OPACITY 0.45

struct _OcBalancePanel {
    AdwBin parent_instance;

    GtkLabel *reason, *conclusion, *warnings, *method;
    GtkWidget *results, *seats_row, *make_fair;
    GtkImage *conclusion_icon;
    GtkProgressBar *progress;
    GtkAdjustment *seats;
    GtkDrawingArea *heat_scale;
    AdwBin *figures;

    OcMap *map;
    guint chosen_seats; /* It is 0 until the person chooses a number of players. */
    gboolean due;       /* The map still has games to play, and no run is under way. */
    guint pause_source;
    OcRules *rules; /* The current run, or the last one, plays by these. */
    GCancellable *run;

    OcBalance balance; /* It has no games until some of this map's arrive. */
    gint64 shown_at;
    gboolean show_heat;
    OcCellTable *heat;
};

G_DEFINE_FINAL_TYPE(OcBalancePanel, oc_balance_panel, ADW_TYPE_BIN)

enum {
    PROP_SHOW_HEAT = 1,
};

static GParamSpec *show_heat_property;
static guint heat_changed_signal, map_rebalanced_signal;

static gboolean has_figures(const OcBalancePanel *self)
{
    return self->balance.by[OC_LINEUP_EASY].games > 0;
}

/* The conclusion */

static void show_conclusion(OcBalancePanel *self, const char *text, const char *icon,
                            const char *style)
{
    gtk_label_set_text(self->conclusion, text);
    gtk_image_set_from_icon_name(self->conclusion_icon, icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->conclusion_icon), (const char *[]){style, NULL});
}

static void show_waiting(OcBalancePanel *self, const char *text)
{
    show_conclusion(self, text, "media-playback-start-symbolic", "dim-label");
    gtk_widget_set_visible(GTK_WIDGET(self->warnings), FALSE);
    gtk_widget_set_visible(self->make_fair, FALSE);
}

/* Only the final figures get a conclusion. Levels that disagree are no fault of a map that passes.
 */
static void conclude(OcBalancePanel *self)
{
    const OcBalance *balance = &self->balance;
    const gboolean passes = oc_balance_passes(balance);
    g_autoptr(GArray) warnings = oc_balance_warnings(balance, self->rules);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < warnings->len; i++)
        oc_sentence_add(text, "\n\n", "%s", g_array_index(warnings, OcBalanceWarning, i).message);
    g_object_set(self->warnings, "label", text->str, "visible", warnings->len > 0, NULL);
    gtk_widget_set_visible(self->make_fair,
                           !passes && balance->mode == OC_MODE_DUEL && self->map->position == NULL);

    if (!passes || (warnings->len > 0 && g_array_index(warnings, OcBalanceWarning, 0).code !=
                                             OC_BALANCE_LEVELS_DISAGREE))
        show_conclusion(self, _("This map could be better"), "dialog-warning-symbolic", "warning");
    else if (!oc_balance_is_firm(balance))
        show_conclusion(self, _("Nothing looks unfair, but the margins are wide"),
                        "dialog-information-symbolic", "dim-label");
    else
        show_conclusion(self,
                        warnings->len > 0 ? _("This map plays well between strong players")
                                          : _("This map plays well"),
                        "object-select-symbolic", "success");
}

static void show_method(OcBalancePanel *self)
{
    const OcLineup lineup = oc_balance_figures_lineup(&self->balance);
    const guint n = self->balance.by[lineup].games;
    g_autofree char *games = oc_format_count(n);
    g_autofree char *text = g_strdup_printf(
        /* Translators: a number, and a level such as "Hard". */
        oc_ngettext("The bars come from %s game between computer players at level %s. The margins "
                    "are in percentage points, at 95%% confidence.",
                    "The bars come from %s games between computer players at level %s. The margins "
                    "are in percentage points, at 95%% confidence.",
                    n),
        games, oc_lineup_name(lineup));

    gtk_label_set_text(self->method, text);
}

/* Shows why there are no results, or for NULL shows the results. */
static void show_reason(OcBalancePanel *self, const char *reason)
{
    gtk_label_set_text(self->reason, reason != NULL ? reason : "");
    gtk_widget_set_visible(GTK_WIDGET(self->reason), reason != NULL);
    gtk_widget_set_visible(self->results, reason == NULL);
}

static void draw_heat_scale(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    for (int x = 0; x < width; x++) {
        oc_set_source(cr, oc_palette_heat((x + 0.5) / width), 1);
        cairo_rectangle(cr, x, 0, 1, height);
        cairo_fill(cr);
    }
}

static void update_heat(OcBalancePanel *self)
{
    g_autoptr(OcCellTable) old = g_steal_pointer(&self->heat);

    if (self->show_heat && has_figures(self))
        self->heat = oc_balance_heat_map(&self->balance, self->rules->board);
    if (old != self->heat)
        g_signal_emit(self, heat_changed_signal, 0);
}

/* The runs */

static void take_balance(const OcBalance *balance, gpointer user_data)
{
    OcBalancePanel *self = user_data;
    const gint64 now = g_get_monotonic_time();

    gtk_progress_bar_set_fraction(self->progress, balance->progress);
    if (balance->progress < 1 && has_figures(self) && now - self->shown_at < REFRESH_INTERVAL)
        return;

    const gboolean new_heat =
        balance->by[OC_LINEUP_EASY].games != self->balance.by[OC_LINEUP_EASY].games;
    self->balance = *balance;
    self->shown_at = now;
    adw_bin_set_child(self->figures, oc_balance_figures_new(balance));
    gtk_widget_set_opacity(GTK_WIDGET(self->figures), 1);
    show_method(self);
    if (balance->progress < 1)
        show_waiting(self, _("Checking with strong players…"));
    else
        conclude(self);
    if (new_heat)
        update_heat(self);
}

static void stop_run(OcBalancePanel *self)
{
    g_clear_handle_id(&self->pause_source, g_source_remove);
    g_cancellable_cancel(self->run);
    g_clear_object(&self->run);
}

static void run_finished(GObject *source, GAsyncResult *result, gpointer user_data)
{
    OcBalancePanel *self = user_data;
    OcBalance balance;

    /* Only a cancelled run fails, and the panel may be gone by then. */
    if (!oc_balance_measure_finish(result, &balance, NULL))
        return;
    stop_run(self);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), FALSE);
    take_balance(&balance, self);
}

static void show_nothing_to_play(OcBalancePanel *self)
{
    gtk_widget_set_visible(self->seats_row, FALSE);
    show_reason(self, _("Once the map has no faults, the computer plays it thousands of times "
                        "and tells you how fair it is."));
}

static void on_seats_changed(OcBalancePanel *self);

/* Shows the number of players, and returns it. */
static guint show_seats(OcBalancePanel *self, const OcBoard *board)
{
    const gboolean classic = board->mode == OC_MODE_CLASSIC;
    const guint seats =
        classic && self->chosen_seats > 0 ? self->chosen_seats : oc_balance_default_players(board);

    gtk_widget_set_visible(self->seats_row, classic);
    g_signal_handlers_block_by_func(self->seats, on_seats_changed, self);
    gtk_adjustment_set_value(self->seats, seats);
    g_signal_handlers_unblock_by_func(self->seats, on_seats_changed, self);
    return seats;
}

static gboolean start_run(gpointer user_data)
{
    OcBalancePanel *self = user_data;
    g_autoptr(OcMap) map = oc_balance_map_with_ports(self->map);
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    g_autoptr(GError) error = NULL;

    self->pause_source = 0;
    if (board == NULL) {
        show_nothing_to_play(self);
        return G_SOURCE_REMOVE;
    }

    const OcSetup setup = oc_setup_for_board(board, show_seats(self, board));
    g_clear_pointer(&self->rules, oc_rules_unref);
    self->rules = oc_rules_new(board, &setup, &error);
    show_reason(self, error != NULL ? error->message : NULL);
    if (self->rules != NULL) {
        self->run = g_cancellable_new();
        oc_balance_measure_async(self->rules, &(OcBalanceOptions){.seed = OC_BALANCE_SEED},
                                 self->run, take_balance, run_finished, self);
    }
    return G_SOURCE_REMOVE;
}

/* The panel plays only while somebody can see the outcome. */
static void update_run(OcBalancePanel *self)
{
    const gboolean wanted = self->show_heat || gtk_widget_get_mapped(GTK_WIDGET(self));

    if (wanted && self->due) {
        self->due = FALSE;
        self->pause_source = g_timeout_add(PAUSE, start_run, self);
    } else if (!wanted && (self->run != NULL || self->pause_source != 0)) {
        self->due = TRUE;
        stop_run(self);
    }
}

/* The last figures stay, faded, so that the panel does not jump at each edit. */
static void restart(OcBalancePanel *self)
{
    stop_run(self);
    self->due = self->map != NULL;
    self->balance = (OcBalance){0};
    gtk_widget_set_opacity(GTK_WIDGET(self->figures), STALE_OPACITY);
    g_object_set(self->progress, "fraction", 0.0, "visible", TRUE, NULL);
    show_waiting(self, _("Playing the map…"));
    if (self->map == NULL)
        show_nothing_to_play(self);
    update_heat(self);
    update_run(self);
}

static void on_seats_changed(OcBalancePanel *self)
{
    self->chosen_seats = (guint)gtk_adjustment_get_value(self->seats);
    restart(self);
}

void oc_balance_panel_set_map(OcBalancePanel *self, const OcMap *map)
{
    g_return_if_fail(OC_IS_BALANCE_PANEL(self));

    if (map == self->map)
        return;
    g_clear_pointer(&self->map, oc_map_unref);
    self->map = map != NULL ? oc_map_ref(map) : NULL;
    restart(self);
}

static void on_map_chosen(OcBalancePanel *self, const OcMap *map)
{
    g_signal_emit(self, map_rebalanced_signal, 0, map);
}

static void on_make_fair(OcBalancePanel *self)
{
    GtkWindow *dialog =
        oc_rebalance_dialog_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->rules);

    g_signal_connect_object(dialog, "map-chosen", G_CALLBACK(on_map_chosen), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

void oc_balance_panel_set_show_heat(OcBalancePanel *self, gboolean show_heat)
{
    g_return_if_fail(OC_IS_BALANCE_PANEL(self));

    if (self->show_heat == !!show_heat)
        return;
    self->show_heat = !!show_heat;
    update_heat(self);
    update_run(self);
    g_object_notify_by_pspec(G_OBJECT(self), show_heat_property);
}

const OcCellTable *oc_balance_panel_get_heat(OcBalancePanel *self)
{
    g_return_val_if_fail(OC_IS_BALANCE_PANEL(self), NULL);
    return self->heat;
}

const OcBalance *oc_balance_panel_get_balance(OcBalancePanel *self)
{
    g_return_val_if_fail(OC_IS_BALANCE_PANEL(self), NULL);
    return has_figures(self) ? &self->balance : NULL;
}

/* The class */

static void oc_balance_panel_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(oc_balance_panel_parent_class)->map(widget);
    update_run(OC_BALANCE_PANEL(widget));
}

static void oc_balance_panel_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(oc_balance_panel_parent_class)->unmap(widget);
    update_run(OC_BALANCE_PANEL(widget));
}

static void oc_balance_panel_get_property(GObject *object, guint id, GValue *value,
                                          GParamSpec *pspec)
{
    g_value_set_boolean(value, OC_BALANCE_PANEL(object)->show_heat);
}

static void oc_balance_panel_set_property(GObject *object, guint id, const GValue *value,
                                          GParamSpec *pspec)
{
    oc_balance_panel_set_show_heat(OC_BALANCE_PANEL(object), g_value_get_boolean(value));
}

static void oc_balance_panel_dispose(GObject *object)
{
    OcBalancePanel *self = OC_BALANCE_PANEL(object);

    stop_run(self);
    self->due = FALSE;
    self->balance = (OcBalance){0};
    g_clear_pointer(&self->map, oc_map_unref);
    g_clear_pointer(&self->rules, oc_rules_unref);
    g_clear_pointer(&self->heat, oc_cell_table_free);
    G_OBJECT_CLASS(oc_balance_panel_parent_class)->dispose(object);
}

static void oc_balance_panel_class_init(OcBalancePanelClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = oc_balance_panel_get_property;
    object_class->set_property = oc_balance_panel_set_property;
    object_class->dispose = oc_balance_panel_dispose;
    widget_class->map = oc_balance_panel_map;
    widget_class->unmap = oc_balance_panel_unmap;

    show_heat_property =
        g_param_spec_boolean("show-heat", NULL, NULL, FALSE,
                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, PROP_SHOW_HEAT, show_heat_property);
    heat_changed_signal = g_signal_new("heat-changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    map_rebalanced_signal =
        g_signal_new("map-rebalanced", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/panels/balance-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, reason);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, results);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, conclusion_icon);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, conclusion);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, progress);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, make_fair);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, seats_row);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, seats);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, warnings);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, figures);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, method);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, heat_scale);
    gtk_widget_class_bind_template_callback(widget_class, on_seats_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_make_fair);
}

static void oc_balance_panel_init(OcBalancePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->heat_scale, draw_heat_scale, NULL, NULL);
    show_nothing_to_play(self);
}

GtkWidget *oc_balance_panel_new(void)
{
    return g_object_new(OC_TYPE_BALANCE_PANEL, NULL);
}
