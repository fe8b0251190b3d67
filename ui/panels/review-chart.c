#include "ui/panels/review-chart.h"

#include "engine/base/i18n.h"
#include "ui/board/texture.h"
#include "ui/panels/parts.h"
#include "ui/render/pieces.h"

#define MOST_TURN_LABELS 6

struct _OcReviewChart {
    GtkWidget parent_instance;
    const OcReview *review;
    OcColour colours[OC_MAX_PLAYERS];
    guint point;
};

G_DEFINE_FINAL_TYPE(OcReviewChart, oc_review_chart, GTK_TYPE_WIDGET)

static guint point_chosen_signal;

/* Where the lines go, within the margins for the labels. */
typedef struct {
    double left, top, width, height;
    double mark; /* the size of a badge or a turning point */
} Plot;

static Plot find_plot(OcReviewChart *self)
{
    const double height = gtk_widget_get_height(GTK_WIDGET(self));
    const double em = height / 10; /* as the style sheet has it */

    return (Plot){2.3 * em, 0.6 * em, gtk_widget_get_width(GTK_WIDGET(self)) - 3.5 * em,
                  height - 2.1 * em, em};
}

static guint last_point(const OcReviewChart *self)
{
    return self->review->points->len - 1;
}

static double x_of(const OcReviewChart *self, const Plot *plot, guint point)
{
    return plot->left + plot->width * point / MAX(last_point(self), 1);
}

static double y_of(const OcReviewChart *self, const Plot *plot, guint point, guint player)
{
    return plot->top + plot->height * (1 - oc_review_point(self->review, point)->chances[player]);
}

static void draw_axes(OcReviewChart *self, cairo_t *cr, const Plot *plot)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const gboolean strong = (oc_look_current() & OC_LOOK_HIGH_CONTRAST) != 0;
    const guint32 turns = oc_review_point(self->review, last_point(self))->turn;
    const guint32 every = turns / MOST_TURN_LABELS + 1;
    double free_from = 0;

    cairo_set_line_width(cr, 1);
    for (int quarter = 0; quarter <= 4; quarter++) {
        const double y = round(plot->top + plot->height * (4 - quarter) / 4) + 0.5;
        g_autofree char *label = oc_format_percent(quarter / 4.0, 0);

        oc_part_set_ink(widget, cr, (quarter % 2 ? 0.07 : 0.2) * (strong ? 3 : 1));
        cairo_move_to(cr, plot->left, y);
        cairo_rel_line_to(cr, plot->width, 0);
        cairo_stroke(cr);
        oc_part_set_ink(widget, cr, strong ? 1 : 0.8);
        if (quarter % 2 == 0)
            oc_part_draw_text(widget, cr, plot->left - 4, y, 1, 0.72, label);
    }
    for (guint i = 0; i <= last_point(self); i++) {
        const guint32 turn = oc_review_point(self->review, i)->turn;
        const double x = x_of(self, plot, i);

        if (turn % every != 0 || x < free_from ||
            (i > 0 && oc_review_point(self->review, i - 1)->turn == turn))
            continue;

        g_autofree char *label = oc_format_count(turn);
        oc_part_draw_text(widget, cr, x, plot->top + plot->height + plot->mark * 0.9, 0.5, 0.72,
                          label);
        free_from = x + plot->mark * 1.8;
    }
}

/* Each line has its own dashes and ends in its player's badge, for those who cannot tell colours.
 */
static void draw_line(OcReviewChart *self, cairo_t *cr, const Plot *plot, guint player)
{
    static const double dashes[OC_MAX_PLAYERS][2] = {{1, 0},  {7, 2}, {2, 2},
                                                     {12, 3}, {4, 4}, {1, 2}};
    /* More than one point to a pixel adds only time. */
    const guint stride = last_point(self) / (guint)MAX(plot->width, 1) + 1;

    for (guint i = 0; i < last_point(self); i += stride)
        cairo_line_to(cr, x_of(self, plot, i), y_of(self, plot, i, player));

    const double x = x_of(self, plot, last_point(self));
    const double y = y_of(self, plot, last_point(self), player);

    cairo_line_to(cr, x, y);
    oc_set_source(cr, oc_palette_accent(self->colours[player], oc_look_current()), 1);
    cairo_set_dash(cr, dashes[player], player > 0 ? 2 : 0, 0);
    cairo_set_line_width(cr, 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    oc_paint_badge(cr, x + plot->mark * 0.6, y, plot->mark * 0.8, self->colours[player]);
}

static void oc_review_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OcReviewChart *self = OC_REVIEW_CHART(widget);

    if (!self->review)
        return;

    const Plot plot = find_plot(self);
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                                gtk_widget_get_height(widget)));

    draw_axes(self, cr, &plot);
    oc_part_set_ink(widget, cr, 0.9);
    cairo_rectangle(cr, round(x_of(self, &plot, self->point)) - 1, plot.top, 2, plot.height);
    cairo_fill(cr);
    for (guint player = 0; player < self->review->n_players; player++)
        draw_line(self, cr, &plot, player);
    for (guint i = 0; i < self->review->moments->len; i++) {
        const OcMoment *moment = oc_review_moment(self->review, i);
        oc_paint_moment(cr, x_of(self, &plot, moment->point),
                        y_of(self, &plot, moment->point, (guint)moment->player), plot.mark,
                        self->colours[moment->player], moment->kind);
    }
    cairo_destroy(cr);
}

static void choose(OcReviewChart *self, gint64 point)
{
    g_signal_emit(self, point_chosen_signal, 0, (guint)CLAMP(point, 0, last_point(self)));
}

/* A turning point under the pointer wins over the points beside it. */
static guint point_at(OcReviewChart *self, double x, double y)
{
    const Plot plot = find_plot(self);
    guint point = (guint)round(CLAMP((x - plot.left) / plot.width, 0, 1) * last_point(self));
    double nearest = plot.mark * 0.8;

    for (guint i = 0; i < self->review->moments->len; i++) {
        const OcMoment *moment = oc_review_moment(self->review, i);
        const double distance = hypot(x - x_of(self, &plot, moment->point),
                                      y - y_of(self, &plot, moment->point, (guint)moment->player));
        if (distance < nearest) {
            nearest = distance;
            point = moment->point;
        }
    }
    return point;
}

static void on_press(OcReviewChart *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (self->review)
        choose(self, point_at(self, x, y));
}

static void on_drag(OcReviewChart *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x;
    double y;

    if (!self->review || !gtk_gesture_drag_get_start_point(gesture, &x, &y))
        return;

    const guint point = point_at(self, x + dx, y + dy);
    if (point != self->point)
        choose(self, point);
}

/* The next turning point in a direction, or else that end of the match. */
static guint next_moment(const OcReviewChart *self, gboolean forwards)
{
    guint point = forwards ? last_point(self) : 0;

    for (guint i = 0; i < self->review->moments->len; i++) {
        const guint at = oc_review_moment(self->review, i)->point;
        if (forwards ? at > self->point && at < point : at < self->point && at > point)
            point = at;
    }
    return point;
}

static gboolean on_key(OcReviewChart *self, guint key)
{
    if (!self->review)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        choose(self, (gint64)self->point + (key == GDK_KEY_Left ? -1 : 1));
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        choose(self, next_moment(self, key == GDK_KEY_Page_Down));
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        choose(self, key == GDK_KEY_Home ? 0 : last_point(self));
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

void oc_review_chart_set_review(OcReviewChart *self, const OcReview *review, const OcSetup *setup)
{
    self->review = review;
    self->point = 0;
    if (review) {
        memcpy(self->colours, setup->colours, sizeof self->colours);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                       GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)last_point(self),
                                       -1);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_review_chart_set_point(OcReviewChart *self, guint point, const char *words)
{
    self->point = point;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                   (double)point, GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, words,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void oc_review_chart_class_init(OcReviewChartClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->snapshot = oc_review_chart_snapshot;
    gtk_widget_class_set_css_name(widget_class, "chart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
    point_chosen_signal = g_signal_new("point-chosen", OC_TYPE_REVIEW_CHART, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void oc_review_chart_init(OcReviewChart *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(widget, keys);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_cursor_from_name(widget, "pointer");
    oc_part_name(widget, _("Chance to win, turn by turn"));
}
