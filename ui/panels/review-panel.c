#include "ui/panels/review-panel.h"

#include "engine/story/sentences.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"
#include "ui/panels/review-chart.h"
#include "ui/panels/review-ledger.h"
#include "ui/panels/review-text.h"

#define MOMENTS_OF_A_KIND 5

/* A row of the list shows one turning point. */
typedef struct {
    const OcMoment *moment;
    GtkWidget *row;
    GtkWidget *answer; /* This label shows the better move once the row has been chosen. */
} Row;

struct _OcReviewPanel {
    OcPanel parent_instance;
    GtkDropDown *filter; /* Its first item is "Everyone", and the players follow. */
    OcReviewChart *chart;
    GtkProgressBar *progress;
    GtkWidget *caption, *working, *restart, *findings, *turning_points;
    GArray *rows; /* Row */

    GCancellable *cancellable; /* It is set while the review is being computed. */
    gboolean cancelled;        /* The person has pressed Cancel. */
    OcReview *review;
    guint position; /* The page shows the position after this many actions. */
};

G_DEFINE_FINAL_TYPE(OcReviewPanel, oc_review_panel, OC_TYPE_PANEL)

static guint position_requested_signal, practice_requested_signal;

static gboolean has_points(const OcReviewPanel *self)
{
    return self->review && self->review->points->len > 0;
}

static Row *row_at(const OcReviewPanel *self, guint index)
{
    return &g_array_index(self->rows, Row, index);
}

/* The position */

static void show_position(OcReviewPanel *self)
{
    OcGame *game = oc_panel_get_game(OC_PANEL(self));
    const guint index = oc_review_find_point(self->review, self->position);
    const OcReviewPoint *point = oc_review_point(self->review, index);
    g_autoptr(GString) chances = g_string_new(NULL);

    for (guint player = 0; player < self->review->n_players; player++) {
        g_autofree char *chance = oc_format_percent(point->chances.of[player], 0);
        oc_sentence_add(chances, ", ", "%s\u00a0%s", oc_game_get_name(game, (OcPlayer)player),
                        chance);
    }
    if (point->turn == 0)
        oc_part_print(self->caption, _("Deployment: %s"), chances->str);
    else
        oc_part_print(self->caption, _("Turn %u: %s"), point->turn, chances->str);
    oc_review_chart_set_point(self->chart, index, gtk_label_get_text(GTK_LABEL(self->caption)));
    for (guint i = 0; i < self->rows->len; i++)
        oc_part_set_class(row_at(self, i)->row, "on-turn",
                          row_at(self, i)->moment->first == self->position);
}

void oc_review_panel_set_position(OcReviewPanel *self, guint n_actions)
{
    g_return_if_fail(OC_IS_REVIEW_PANEL(self));

    self->position = n_actions;
    if (has_points(self))
        show_position(self);
}

static const Row *find_decision(const OcReviewPanel *self, guint n_actions)
{
    for (guint i = 0; i < self->rows->len; i++)
        if (row_at(self, i)->moment->has_better && row_at(self, i)->moment->first == n_actions)
            return row_at(self, i);
    return NULL;
}

const OcAdvice *oc_review_panel_get_better(OcReviewPanel *self, guint n_actions)
{
    g_return_val_if_fail(OC_IS_REVIEW_PANEL(self), NULL);

    const Row *row = find_decision(self, n_actions);
    return row != NULL ? &row->moment->better : NULL;
}

static void request_position(OcReviewPanel *self, guint n_actions)
{
    const Row *row = find_decision(self, n_actions);

    if (row != NULL && !gtk_widget_get_visible(row->answer)) {
        g_autofree char *words = g_strjoin(" ", oc_part_get_name(row->row),
                                           gtk_label_get_text(GTK_LABEL(row->answer)), NULL);

        gtk_widget_set_visible(row->answer, TRUE);
        oc_part_name(row->row, words);
    }
    oc_review_panel_set_position(self, n_actions);
    g_signal_emit(self, position_requested_signal, 0, n_actions);
}

static void on_row_activated(OcReviewPanel *self, GtkWidget *activated)
{
    for (guint i = 0; i < self->rows->len; i++)
        if (row_at(self, i)->row == activated)
            request_position(self, row_at(self, i)->moment->first);
}

/* The findings */

static GtkWidget *add_section(GtkWidget *box, const char *title)
{
    oc_part_print(oc_part_paragraph(box, "title"), "%s", title);
    return oc_part_list(box, title);
}

static void add_moment(OcReviewPanel *self, OcGame *game, GtkWidget *list, const OcMoment *moment)
{
    GtkWidget *box = oc_part_row(list);
    GtkWidget *line = oc_part_box(box, GTK_ORIENTATION_HORIZONTAL, 6);
    g_autofree char *title = oc_moment_title(moment, game);
    g_autofree char *swing = oc_review_format_swing(oc_moment_swing(moment));
    g_autofree char *story = oc_moment_describe(moment, game);
    g_autofree char *better = oc_moment_describe_better(moment, game);
    g_autofree char *words = g_strdup_printf("%s, %s. %s", title, swing, story);

    g_object_set(box, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    oc_figure_show_moment(oc_part_figure(line, ""), oc_panel_colour(game, moment->player),
                          moment->kind);
    g_object_set(oc_part_label(line, "caption-heading"), "label", title, "hexpand", TRUE, NULL);
    oc_part_print(oc_part_number(line, "caption-heading"), "%s", swing);
    oc_part_print(oc_part_paragraph(box, "caption"), "%s", story);

    const Row row = {moment, gtk_widget_get_parent(box), oc_part_paragraph(box, "caption")};
    g_object_set(row.answer, "label", better, "visible", FALSE, NULL);
    oc_part_name(row.row, words);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row.row), TRUE);
    g_array_append_val(self->rows, row);
}

static void add_moments(OcReviewPanel *self, OcGame *game, const GPtrArray *moments,
                        const char *title, const char *if_none)
{
    GtkWidget *list = add_section(self->turning_points, title);

    g_signal_connect_object(list, "row-activated", G_CALLBACK(on_row_activated), self,
                            G_CONNECT_SWAPPED);
    for (guint i = 0; i < moments->len; i++)
        add_moment(self, game, list, moments->pdata[i]);
    if (moments->len == 0) {
        gtk_widget_set_visible(gtk_widget_get_parent(list), FALSE);
        oc_part_print(oc_part_paragraph(self->turning_points, "caption quiet"), "%s", if_none);
    }
}

static void clear_turning_points(OcReviewPanel *self)
{
    g_array_set_size(self->rows, 0);
    oc_part_clear(self->turning_points);
}

static OcPlayer filtered_player(const OcReviewPanel *self)
{
    const guint selected = gtk_drop_down_get_selected(self->filter);

    return selected == 0 || selected > self->review->n_players ? OC_NOBODY
                                                               : (OcPlayer)(selected - 1);
}

static gboolean has_person(const OcReviewPanel *self, OcGame *game)
{
    for (guint player = 0; player < self->review->n_players; player++)
        if (oc_game_belongs_to_person(game, (OcPlayer)player))
            return TRUE;
    return FALSE;
}

static int compare_by_time(gconstpointer a, gconstpointer b)
{
    const OcMoment *first = a, *second = b;

    return (first->first > second->first) - (first->first < second->first);
}

/* Returns the costliest decisions of the filter's player, or else of the people in the match, as an
 * array of OcMoment in the order in which they were made. */
static GArray *list_practice(OcReviewPanel *self)
{
    OcGame *game = oc_panel_get_game(OC_PANEL(self));
    const gboolean only_people = filtered_player(self) == OC_NOBODY && has_person(self, game);
    g_autoptr(GPtrArray) costly =
        oc_review_largest(self->review, OC_MOMENT_DECISION, filtered_player(self), G_MAXINT);
    GArray *decisions = g_array_new(FALSE, FALSE, sizeof(OcMoment));

    for (guint i = 0; i < costly->len && decisions->len < MOMENTS_OF_A_KIND; i++) {
        const OcMoment *moment = costly->pdata[i];

        if (moment->played.kind != OC_ACTION_RESIGN &&
            (!only_people || oc_game_belongs_to_person(game, moment->player)))
            g_array_append_val(decisions, *moment);
    }
    g_array_sort(decisions, compare_by_time);
    return decisions;
}

static void on_practice(OcReviewPanel *self)
{
    g_autoptr(GArray) decisions = list_practice(self);

    g_signal_emit(self, practice_requested_signal, 0, decisions);
}

static void offer_practice(OcReviewPanel *self)
{
    g_autoptr(GArray) decisions = list_practice(self);

    if (decisions->len == 0)
        return;

    GtkWidget *button = oc_part_button(self->turning_points, _("Learn from This Match"), "");
    g_object_set(button, "margin-top", 6, "tooltip-text",
                 _("Try the costliest decisions again before seeing the answers"), NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_practice), self);
}

static void show_turning_points(OcReviewPanel *self)
{
    if (!has_points(self))
        return;

    OcGame *game = oc_panel_get_game(OC_PANEL(self));
    const OcPlayer player = filtered_player(self);
    g_autoptr(GPtrArray) shown =
        oc_review_largest(self->review, OC_MOMENT_DECISION, player, MOMENTS_OF_A_KIND);
    GPtrArray *luck = oc_review_largest(self->review, OC_MOMENT_DICE, player, MOMENTS_OF_A_KIND);

    clear_turning_points(self);
    offer_practice(self);
    add_moments(self, game, shown, _("Costliest decisions"), _("No decision cost much."));
    add_moments(self, game, luck, _("Turning points by dice"), _("No roll changed much."));
    g_ptr_array_extend_and_steal(shown, luck);
    oc_review_chart_set_moments(self->chart, shown, player);
    show_position(self);
}

static void show_ledger(OcReviewPanel *self, OcGame *game)
{
    GtkWidget *box = oc_part_row(add_section(self->findings, _("Luck and skill")));
    g_autofree char *words = oc_review_ledger_describe(self->review, game);

    gtk_box_append(GTK_BOX(box), oc_review_ledger_new(self->review, game));
    oc_part_name(gtk_widget_get_parent(box), words);
    oc_part_print(oc_part_paragraph(self->findings, "caption quiet"), "%s",
                  _("Figures are percentage points of the chance to win."));
}

static void list_players(OcReviewPanel *self, OcGame *game)
{
    const guint selected = gtk_drop_down_get_selected(self->filter);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);

    gtk_string_list_append(names, C_("review", "Everyone"));
    for (guint player = 0; player < self->review->n_players; player++)
        gtk_string_list_append(names, oc_game_get_name(game, (OcPlayer)player));
    gtk_drop_down_set_model(self->filter, G_LIST_MODEL(names));
    gtk_drop_down_set_selected(self->filter, selected <= self->review->n_players ? selected : 0);
}

/* Computing the review */

static void on_progress(double fraction, gpointer data)
{
    gtk_progress_bar_set_fraction(OC_REVIEW_PANEL(data)->progress, fraction);
}

static void on_reviewed(GObject *source, GAsyncResult *result, gpointer data)
{
    OcReview *review = oc_review_finish(result, NULL);

    /* Only a cancelled review fails, and the panel may be gone by then. */
    if (!review)
        return;

    OcReviewPanel *self = data;
    self->review = review;
    g_clear_object(&self->cancellable);
    if (has_points(self))
        oc_review_chart_set_review(self->chart, review,
                                   oc_game_get_setup(oc_panel_get_game(OC_PANEL(self))));
    oc_panel_queue_update(OC_PANEL(self));
}

static void drop_review(OcReviewPanel *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_pointer(&self->review, oc_review_free);
}

static void on_cancel(OcReviewPanel *self)
{
    if (self->cancellable == NULL)
        return;
    drop_review(self);
    self->cancelled = TRUE;
    gtk_widget_set_visible(self->restart, TRUE);
    gtk_widget_grab_focus(self->restart);
    oc_panel_queue_update(OC_PANEL(self));
}

static void on_restart(OcReviewPanel *self)
{
    self->cancelled = FALSE;
    oc_panel_queue_update(OC_PANEL(self));
}

static const char *why_no_findings(const OcReviewPanel *self)
{
    if (self->review)
        return _("Play never began, so there is nothing to review.");
    return self->cancelled ? _("The review was cancelled.") : _("Reviewing the match…");
}

static void update(OcPanel *panel, OcGame *game)
{
    OcReviewPanel *self = OC_REVIEW_PANEL(panel);

    if (!self->review && !self->cancellable && !self->cancelled &&
        gtk_widget_get_mapped(GTK_WIDGET(self))) {
        self->cancellable = g_cancellable_new();
        gtk_progress_bar_set_fraction(self->progress, 0);
        oc_review_async(game, self->cancellable, on_progress, on_reviewed, self);
    }
    gtk_widget_set_visible(self->working, self->cancellable != NULL);
    gtk_widget_set_visible(self->restart, self->cancelled);
    gtk_widget_set_visible(GTK_WIDGET(self->chart), has_points(self));
    oc_part_clear(self->findings);
    if (!has_points(self)) {
        oc_part_print(self->caption, "%s", why_no_findings(self));
        return;
    }
    show_ledger(self, game);
    list_players(self, game);
    show_turning_points(self);
}

static void forget(OcPanel *panel)
{
    OcReviewPanel *self = OC_REVIEW_PANEL(panel);

    oc_review_chart_set_review(self->chart, NULL, NULL);
    clear_turning_points(self);
    oc_part_clear(self->findings);
    drop_review(self);
    gtk_drop_down_set_model(self->filter, NULL);
    self->cancelled = FALSE;
    self->position = G_MAXUINT;
}

/* The class */

static void oc_review_panel_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(oc_review_panel_parent_class)->map(widget);
    oc_panel_queue_update(OC_PANEL(widget));
}

static void oc_review_panel_dispose(GObject *object)
{
    drop_review(OC_REVIEW_PANEL(object));
    G_OBJECT_CLASS(oc_review_panel_parent_class)->dispose(object);
}

static void oc_review_panel_finalize(GObject *object)
{
    g_array_unref(OC_REVIEW_PANEL(object)->rows);
    G_OBJECT_CLASS(oc_review_panel_parent_class)->finalize(object);
}

static void oc_review_panel_class_init(OcReviewPanelClass *klass)
{
    static const char *const signals[] = {"acted", NULL};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_review_panel_dispose;
    G_OBJECT_CLASS(klass)->finalize = oc_review_panel_finalize;
    widget_class->map = oc_review_panel_map;
    panel_class->signals = signals;
    panel_class->forget = forget;
    panel_class->update = update;
    position_requested_signal =
        g_signal_new("position-requested", OC_TYPE_REVIEW_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    practice_requested_signal =
        g_signal_new("practice-requested", OC_TYPE_REVIEW_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);

    g_type_ensure(OC_TYPE_REVIEW_CHART);
    gtk_widget_class_set_template_from_resource(widget_class, OC_PANEL_RESOURCE("review-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, filter);
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, chart);
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, caption);
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, working);
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, progress);
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, restart);
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, findings);
    gtk_widget_class_bind_template_child(widget_class, OcReviewPanel, turning_points);
    gtk_widget_class_bind_template_callback(widget_class, request_position);
    gtk_widget_class_bind_template_callback(widget_class, show_turning_points);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
    gtk_widget_class_bind_template_callback(widget_class, on_restart);
}

/* A player's name may be long, so the filter shortens it to fit. */
static void setup_name(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", 16, NULL);
    GtkExpression *string = gtk_property_expression_new(GTK_TYPE_LIST_ITEM, NULL, "item");

    gtk_list_item_set_child(item, label);
    gtk_expression_bind(gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, string, "string"),
                        label, "label", item);
}

static void oc_review_panel_init(OcReviewPanel *self)
{
    GtkListItemFactory *names = gtk_signal_list_item_factory_new();

    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(names, "setup", G_CALLBACK(setup_name), NULL);
    gtk_drop_down_set_factory(self->filter, names);
    g_object_unref(names);
    /* A change to the history makes it another match, which needs another review. */
    oc_panel_connect(OC_PANEL(self), "acted", G_CALLBACK(forget));
    oc_panel_connect(OC_PANEL(self), "rewound", G_CALLBACK(forget));
}
