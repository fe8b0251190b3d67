#include "ui/panels/balance-panel.h"

#include "engine/analysis/balance-report.h"
#include "engine/base/i18n.h"
#include "ui/panels/share-bar.h"

/* A stroke of the brush is many edits; only a pause this long, in milliseconds, starts a run. */
#define PAUSE 60
/* Fewer games than this say too little to be shown. */
#define LEAST_GAMES 100
#define STALE_OPACITY 0.45

struct _OcBalancePanel {
    AdwBin parent_instance;

    GtkLabel *reason, *verdict, *warnings, *method;
    GtkWidget *results;
    GtkImage *verdict_icon;
    GtkSpinner *spinner;
    GtkDrawingArea *heat_scale;
    GtkGrid *figures;
    int n_rows;

    OcMap *map;
    gboolean due; /* the map still has games to play, and no run is under way */
    guint pause_source;
    OcBoard *board;
    GCancellable *run;

    OcBalance balance; /* of no games until some of this map's arrive */
    gboolean show_heat;
    OcCellTable *heat;
};

G_DEFINE_FINAL_TYPE(OcBalancePanel, oc_balance_panel, ADW_TYPE_BIN)

enum {
    PROP_SHOW_HEAT = 1,
};

static GParamSpec *show_heat_property;
static guint heat_changed_signal;

/* The figures */

static GtkWidget *new_label(const char *text, float xalign, const char *style)
{
    GtkWidget *label = gtk_label_new(text);

    gtk_label_set_xalign(GTK_LABEL(label), xalign);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

static void add_heading(OcBalancePanel *self, const char *text)
{
    GtkWidget *label = new_label(text, 0, "caption-heading");

    gtk_widget_set_margin_top(label, self->n_rows > 0 ? 8 : 0);
    gtk_grid_attach(self->figures, label, 0, self->n_rows++, 3, 1);
}

/* Without a bar, the name has its room too. */
static void add_row(OcBalancePanel *self, const char *name, GtkWidget *bar, const char *value)
{
    GtkWidget *label = new_label(name, 0, NULL);

    gtk_label_set_wrap(GTK_LABEL(label), TRUE);
    gtk_grid_attach(self->figures, label, 0, self->n_rows, bar != NULL ? 1 : 2, 1);
    if (bar != NULL)
        gtk_grid_attach(self->figures, bar, 1, self->n_rows, 1, 1);
    gtk_grid_attach(self->figures, new_label(value, 1, "numeric"), 2, self->n_rows++, 1, 1);
}

static void add_wins(OcBalancePanel *self, const char *name, guint wins, OcColour colour)
{
    const OcShare share = oc_balance_share(&self->balance, wins);
    g_autofree char *value = oc_share_format(share);

    add_row(self, name, oc_share_bar_new(share, 1.0 / self->balance.n_players, colour), value);
}

static void add_ending(OcBalancePanel *self, OcVictory victory, guint games)
{
    const OcShare share = oc_balance_share(&self->balance, games);
    g_autofree char *value = oc_format_percent(share.value, 0);

    if (games > 0)
        add_row(self, oc_balance_ending_name(victory),
                oc_share_bar_new(share, 0, OC_COLOUR_NEUTRAL), value);
}

static void add_lengths(OcBalancePanel *self)
{
    const OcBalance *balance = &self->balance;
    g_autofree char *median = oc_format_count(balance->median_turns);
    g_autofree char *shortest = oc_format_count(balance->short_turns);
    g_autofree char *longest = oc_format_count(balance->long_turns);
    g_autofree char *range = g_strdup_printf("%s–%s", shortest, longest);
    g_autofree char *quick =
        oc_format_percent(oc_balance_share(balance, balance->quick_games).value, 0);

    add_heading(self, _("Length in turns"));
    add_row(self, _("A typical game"), NULL, median);
    add_row(self, _("Four games in five"), NULL, range);
    add_row(self,
            balance->mode == OC_MODE_DUEL ? _("Over within four turns")
                                          : _("Over within four rounds"),
            NULL, quick);
}

static void show_figures(OcBalancePanel *self)
{
    const OcBalance *balance = &self->balance;
    const OcSetup setup = oc_setup_default(balance->n_players);

    for (; self->n_rows > 0; self->n_rows--)
        gtk_grid_remove_row(self->figures, self->n_rows - 1);

    add_heading(self, _("Games won"));
    for (guint seat = 0; seat < balance->n_players; seat++)
        add_wins(self, oc_colour_name(setup.colours[seat]), balance->wins[seat],
                 setup.colours[seat]);
    add_wins(self, C_("balance", "First player"), balance->first_player_wins, OC_COLOUR_NEUTRAL);

    add_lengths(self);

    add_heading(self, _("How games end"));
    for (OcVictory victory = OC_VICTORY_NONE + 1; victory < OC_N_VICTORIES; victory++)
        add_ending(self, victory, balance->victories[victory]);
    add_ending(self, OC_VICTORY_NONE, balance->unfinished);
}

static void show_verdict(OcBalancePanel *self, const char *text, const char *icon,
                         const char *style)
{
    gtk_label_set_text(self->verdict, text);
    gtk_image_set_from_icon_name(self->verdict_icon, icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->verdict_icon), (const char *[]){style, NULL});
}

static void show_warnings(OcBalancePanel *self)
{
    g_autoptr(GArray) warnings = oc_balance_warnings(&self->balance);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n\n" : "",
                               g_array_index(warnings, OcWarning, i).message);
    gtk_label_set_text(self->warnings, text->str);
    gtk_widget_set_visible(GTK_WIDGET(self->warnings), warnings->len > 0);
    if (warnings->len > 0)
        show_verdict(self, _("This map could be better"), "dialog-warning-symbolic", "warning");
    else
        show_verdict(self, _("This map plays well"), "object-select-symbolic", "success");
}

static void show_method(OcBalancePanel *self)
{
    const guint n = self->balance.games;
    g_autofree char *games = oc_format_count(n);
    g_autofree char *text = g_strdup_printf(
        oc_ngettext("From %s game between easy computer players. The margins are in percentage "
                    "points, at 95%% confidence.",
                    "From %s games between easy computer players. The margins are in percentage "
                    "points, at 95%% confidence.",
                    n),
        games);

    gtk_label_set_text(self->method, text);
}

/* NULL shows the results instead. */
static void show_reason(OcBalancePanel *self, const char *reason)
{
    gtk_label_set_text(self->reason, reason != NULL ? reason : "");
    gtk_widget_set_visible(GTK_WIDGET(self->reason), reason != NULL);
    gtk_widget_set_visible(self->results, reason == NULL);
}

/* The last map's figures stay, faded, so that the panel does not jump at each edit. */
static void set_stale(OcBalancePanel *self, gboolean stale)
{
    gtk_widget_set_opacity(GTK_WIDGET(self->figures), stale ? STALE_OPACITY : 1);
    gtk_widget_set_opacity(GTK_WIDGET(self->warnings), stale ? STALE_OPACITY : 1);
    if (stale)
        show_verdict(self, _("Playing the map…"), "media-playback-start-symbolic", "dim-label");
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

    if (self->show_heat && self->balance.games > 0)
        self->heat = oc_balance_heat_map(&self->balance, self->board);
    if (old != self->heat)
        g_signal_emit(self, heat_changed_signal, 0);
}

/* The runs */

static void take_balance(const OcBalance *balance, gpointer user_data)
{
    OcBalancePanel *self = user_data;

    if (balance->games < MAX(LEAST_GAMES, self->balance.games))
        return;
    self->balance = *balance;
    set_stale(self, FALSE);
    show_warnings(self);
    show_figures(self);
    show_method(self);
    update_heat(self);
}

static void stop_run(OcBalancePanel *self)
{
    g_clear_handle_id(&self->pause_source, g_source_remove);
    g_cancellable_cancel(self->run);
    g_clear_object(&self->run);
    gtk_spinner_stop(self->spinner);
}

static void run_finished(GObject *source, GAsyncResult *result, gpointer user_data)
{
    OcBalancePanel *self = user_data; /* it may be gone if the run was cancelled */
    g_autoptr(GError) error = NULL;
    OcBalance balance;

    if (oc_balance_measure_finish(result, &balance, &error))
        take_balance(&balance, self);
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    else
        show_reason(self, error->message);
    stop_run(self);
}

static void show_nothing_to_play(OcBalancePanel *self)
{
    show_reason(self, _("Once the map has no faults, the computer plays it thousands of times "
                        "and tells you how fair it is."));
}

static gboolean start_run(gpointer user_data)
{
    OcBalancePanel *self = user_data;

    self->pause_source = 0;
    if (self->board == NULL)
        self->board = oc_board_new(self->map, NULL);
    if (self->board == NULL) {
        show_nothing_to_play(self);
        return G_SOURCE_REMOVE;
    }
    show_reason(self, NULL);
    gtk_spinner_start(self->spinner);
    self->run = g_cancellable_new();
    oc_balance_measure_async(self->board, OC_BALANCE_FULL_GAMES, 0, self->run, take_balance,
                             run_finished, self);
    return G_SOURCE_REMOVE;
}

/* Plays only while somebody can see the outcome. */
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

void oc_balance_panel_set_map(OcBalancePanel *self, const OcMap *map)
{
    g_return_if_fail(OC_IS_BALANCE_PANEL(self));

    if (map == self->map)
        return;
    stop_run(self);
    g_clear_pointer(&self->map, oc_map_unref);
    g_clear_pointer(&self->board, oc_board_unref);
    self->map = map != NULL ? oc_map_ref(map) : NULL;
    self->due = map != NULL;
    self->balance.games = 0;
    set_stale(self, TRUE);
    if (map == NULL)
        show_nothing_to_play(self);
    update_heat(self);
    update_run(self);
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
    return self->balance.games > 0 ? &self->balance : NULL;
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

    if (self->run != NULL || self->pause_source != 0)
        stop_run(self);
    self->due = FALSE;
    self->balance.games = 0;
    g_clear_pointer(&self->map, oc_map_unref);
    g_clear_pointer(&self->board, oc_board_unref);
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

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/panels/balance-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, reason);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, results);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, verdict_icon);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, verdict);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, spinner);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, warnings);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, figures);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, method);
    gtk_widget_class_bind_template_child(widget_class, OcBalancePanel, heat_scale);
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
