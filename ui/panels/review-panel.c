#include "ui/panels/review-panel.h"

#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"
#include "ui/panels/review-chart.h"
#include "ui/panels/sentences.h"

#define POINT_KEY "oc-point"

struct _OcReviewPanel {
    OcPanel parent_instance;
    GtkSpinner *spinner;
    OcReviewChart *chart;
    GtkWidget *caption, *findings;
    GPtrArray *rows; /* the turning points' */
    GCancellable *working;
    OcReview *review;
    guint position; /* in actions */
};

G_DEFINE_FINAL_TYPE(OcReviewPanel, oc_review_panel, OC_TYPE_PANEL)

static guint position_requested_signal;

static gboolean has_points(const OcReviewPanel *self)
{
    return self->review && self->review->points->len > 0;
}

static guint row_point(gpointer row)
{
    return GPOINTER_TO_UINT(g_object_get_data(row, POINT_KEY));
}

/* Marks the last point that the position has reached. */
static void show_position(OcReviewPanel *self)
{
    OcGame *game = oc_panel_get_game(OC_PANEL(self));
    guint index = self->review->points->len - 1;

    while (index > 0 && oc_review_point(self->review, index)->n_actions > self->position)
        index--;

    const OcReviewPoint *point = oc_review_point(self->review, index);
    g_autoptr(GString) chances = g_string_new(NULL);

    for (guint player = 0; player < self->review->n_players; player++) {
        g_autofree char *chance = oc_format_percent(point->chances[player], 0);
        oc_sentence_add(chances, ", ", "%s\u00a0%s", oc_game_get_name(game, (OcPlayer)player),
                        chance);
    }
    oc_part_print(self->caption, _("Turn %u: %s"), point->turn, chances->str);
    oc_review_chart_set_point(self->chart, index, gtk_label_get_text(GTK_LABEL(self->caption)));
    for (guint i = 0; i < self->rows->len; i++)
        oc_part_set_class(self->rows->pdata[i], "on-turn",
                          row_point(self->rows->pdata[i]) == index);
}

void oc_review_panel_set_position(OcReviewPanel *self, guint n_actions)
{
    g_return_if_fail(OC_IS_REVIEW_PANEL(self));

    self->position = n_actions;
    if (has_points(self))
        show_position(self);
}

const OcAdvice *oc_review_panel_get_better(OcReviewPanel *self, guint n_actions)
{
    g_return_val_if_fail(OC_IS_REVIEW_PANEL(self), NULL);

    for (guint i = 0; self->review && i < self->review->moments->len; i++) {
        const OcMoment *moment = oc_review_moment(self->review, i);
        if (moment->kind == OC_MOMENT_DECISION &&
            oc_review_point(self->review, moment->point)->n_actions == n_actions)
            return &moment->better;
    }
    return NULL;
}

static void request_point(OcReviewPanel *self, guint point)
{
    oc_review_panel_set_position(self, oc_review_point(self->review, point)->n_actions);
    g_signal_emit(self, position_requested_signal, 0, self->position);
}

static void on_row_activated(OcReviewPanel *self, GtkListBoxRow *row)
{
    request_point(self, row_point(row));
}

/* A change of chance, in percentage points. */
static char *format_swing(double swing)
{
    const long points = lround(swing * 100);

    return points == 0 ? g_strdup("0") : oc_part_signed(points);
}

static char *tell_moment(OcReviewPanel *self, OcGame *game, const OcMoment *moment)
{
    const OcBoard *board = oc_game_get_board(game);

    if (moment->kind == OC_MOMENT_DICE) {
        g_autofree char *from = oc_board_name(board, moment->played.from);
        g_autofree char *to = oc_board_name(board, moment->played.to);
        return g_strdup_printf(moment->swing > 0
                                   ? _("The dice favoured the attack on %s from %s.")
                                   : _("The dice went against the attack on %s from %s."),
                               to, from);
    }

    const guint n_actions = oc_review_point(self->review, moment->point)->n_actions;
    const OcPhase phase = oc_game_get_report(game, n_actions)->phase;
    g_autofree char *played = oc_sentence_advice(board, phase, &moment->played);
    g_autofree char *better = oc_sentence_advice(board, phase, &moment->better.action);
    g_autofree char *reason = oc_advice_explain(&moment->better);
    GString *text = g_string_new(NULL);

    /* Translators: this and the next are followed by a move, such as "Attack Siam from India." */
    oc_sentence_add(text, "\n", _("Played: %s"), played);
    oc_sentence_add(text, "\n", _("Better: %s"), better);
    if (reason)
        oc_sentence_add(text, " ", "%s", reason);
    return g_string_free(text, FALSE);
}

static void add_moment(OcReviewPanel *self, OcGame *game, GtkWidget *list, const OcMoment *moment)
{
    GtkWidget *box = oc_part_row(list);
    GtkWidget *row = gtk_widget_get_parent(box);
    GtkWidget *line = oc_part_box(box, GTK_ORIENTATION_HORIZONTAL, 6);
    g_autofree char *title =
        g_strdup_printf(_("Turn %u: %s"), oc_review_point(self->review, moment->point)->turn,
                        oc_game_get_name(game, moment->player));
    g_autofree char *swing = format_swing(moment->swing);
    g_autofree char *story = tell_moment(self, game, moment);
    g_autofree char *words = g_strdup_printf("%s, %s. %s", title, swing, story);

    g_object_set(box, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    oc_figure_show_moment(oc_part_figure(line, ""), oc_panel_colour(game, moment->player),
                          moment->kind);
    g_object_set(oc_part_label(line, "caption-heading"), "label", title, "hexpand", TRUE, NULL);
    oc_part_print(oc_part_number(line, "caption-heading"), "%s", swing);
    oc_part_print(oc_part_paragraph(box, "caption"), "%s", story);
    oc_part_name(row, words);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    g_object_set_data(G_OBJECT(row), POINT_KEY, GUINT_TO_POINTER(moment->point));
    g_ptr_array_add(self->rows, row);
}

static GtkWidget *add_section(OcReviewPanel *self, const char *title)
{
    oc_part_print(oc_part_paragraph(self->findings, "title"), "%s", title);
    return oc_part_list(self->findings, title);
}

static int compare_swings(gconstpointer a, gconstpointer b)
{
    const float x = fabsf(((const OcMoment *)a)->swing);
    const float y = fabsf(((const OcMoment *)b)->swing);

    return (x < y) - (x > y);
}

static void add_moments(OcReviewPanel *self, OcGame *game, OcMomentKind kind, const char *title)
{
    g_autoptr(GArray) moments = g_array_copy(self->review->moments);
    GtkWidget *list = NULL;

    g_array_sort(moments, compare_swings);
    for (guint i = 0; i < moments->len; i++) {
        const OcMoment *moment = &g_array_index(moments, OcMoment, i);
        if (moment->kind != kind)
            continue;
        if (!list) {
            list = add_section(self, title);
            g_signal_connect_object(list, "row-activated", G_CALLBACK(on_row_activated), self,
                                    G_CONNECT_SWAPPED);
        }
        add_moment(self, game, list, moment);
    }
}

static void add_totals(OcReviewPanel *self, OcGame *game)
{
    GtkWidget *list = add_section(self, _("Luck and skill"));

    for (guint player = 0; player < self->review->n_players; player++) {
        GtkWidget *box = oc_part_row(list);
        const char *name = oc_game_get_name(game, (OcPlayer)player);
        g_autofree char *dice = format_swing(self->review->by_dice[player]);
        g_autofree char *decisions = format_swing(self->review->by_decisions[player]);
        g_autofree char *words =
            g_strdup_printf(_("%s: dice\u00a0%s, decisions\u00a0%s"), name, dice, decisions);

        oc_figure_show_badge(oc_part_figure(box, ""), oc_panel_colour(game, (OcPlayer)player));
        oc_part_print(oc_part_paragraph(box, "caption numeric"), "%s", words);
        oc_part_name(gtk_widget_get_parent(box), words);
    }
    oc_part_print(oc_part_paragraph(self->findings, "caption quiet"), "%s",
                  _("Figures are percentage points of the chance to win, gained or lost."));
}

static void clear_findings(OcReviewPanel *self)
{
    g_ptr_array_set_size(self->rows, 0);
    oc_part_clear(self->findings);
}

static void on_reviewed(GObject *source, GAsyncResult *result, gpointer data)
{
    OcReview *review = oc_review_finish(result, NULL);

    if (!review) /* cancelled, and the panel may be gone */
        return;

    OcReviewPanel *self = data;
    self->review = review;
    g_clear_object(&self->working);
    if (has_points(self))
        oc_review_chart_set_review(self->chart, review,
                                   oc_game_get_setup(oc_panel_get_game(OC_PANEL(self))));
    oc_panel_queue_update(OC_PANEL(self));
}

static void update(OcPanel *panel, OcGame *game)
{
    OcReviewPanel *self = OC_REVIEW_PANEL(panel);

    if (!self->review && !self->working && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        self->working = g_cancellable_new();
        oc_review_async(game, self->working, on_reviewed, self);
    }
    gtk_spinner_set_spinning(self->spinner, self->working != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->chart), has_points(self));
    clear_findings(self);
    if (!has_points(self)) {
        oc_part_print(self->caption, "%s",
                      self->review ? _("Play never began, so there is nothing to review.")
                                   : _("Reviewing the match…"));
        return;
    }
    add_totals(self, game);
    add_moments(self, game, OC_MOMENT_DECISION, _("Costliest decisions"));
    add_moments(self, game, OC_MOMENT_DICE, _("Turning points by dice"));
    show_position(self);
}

static void drop_review(OcReviewPanel *self)
{
    g_cancellable_cancel(self->working);
    g_clear_object(&self->working);
    g_clear_pointer(&self->review, oc_review_free);
}

static void forget(OcPanel *panel)
{
    OcReviewPanel *self = OC_REVIEW_PANEL(panel);

    oc_review_chart_set_review(self->chart, NULL, NULL);
    clear_findings(self);
    drop_review(self);
    self->position = G_MAXUINT;
}

static void oc_review_panel_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(oc_review_panel_parent_class)->map(widget);
    oc_panel_queue_update(OC_PANEL(widget));
}

static void oc_review_panel_dispose(GObject *object)
{
    drop_review(OC_REVIEW_PANEL(object));
    g_clear_pointer(&OC_REVIEW_PANEL(object)->rows, g_ptr_array_unref);
    G_OBJECT_CLASS(oc_review_panel_parent_class)->dispose(object);
}

static void oc_review_panel_class_init(OcReviewPanelClass *klass)
{
    static const char *const signals[] = {"acted", NULL};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_review_panel_dispose;
    widget_class->map = oc_review_panel_map;
    panel_class->signals = signals;
    panel_class->forget = forget;
    panel_class->update = update;
    position_requested_signal =
        g_signal_new("position-requested", OC_TYPE_REVIEW_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

    g_type_ensure(OC_TYPE_REVIEW_CHART);
    gtk_widget_class_set_template_from_resource(widget_class, OC_PANEL_RESOURCE("review-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, spinner);
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, chart);
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, caption);
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, findings);
    gtk_widget_class_bind_template_callback(widget_class, request_point);
}

static void oc_review_panel_init(OcReviewPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->rows = g_ptr_array_new();
    /* Another history is another match. */
    oc_panel_connect(OC_PANEL(self), "acted", G_CALLBACK(forget));
    oc_panel_connect(OC_PANEL(self), "rewound", G_CALLBACK(forget));
}
