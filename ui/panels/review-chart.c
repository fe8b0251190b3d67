#include "ui/panels/review-chart.h"

#include "engine/base/i18n.h"
#include "ui/board/texture.h"
#include "ui/panels/announcer.h"
#include "ui/panels/parts.h"
#include "ui/render/pieces.h"

#define MOST_TURN_LABELS 6
#define FAINT_OPACITY 0.3

struct _OcReviewChart {
    GtkWidget parent_instance;
    const OcReview *review;
    OcColour colours[OC_MAX_PLAYERS];
    guint point;        /* The cursor stands at this index of the review's points. */
    GPtrArray *moments; /* These are marked. They point into the review. */
    OcPlayer player;    /* The other players' lines are faint, unless this is OC_NOBODY. */
};

G_DEFINE_FINAL_TYPE(OcReviewChart, oc_review_chart, GTK_TYPE_WIDGET)

static guint position_chosen_signal;

/* The frame is the area of the lines, inside the margins for the labels, in pixels. */
typedef struct {
    double left, top, width, height;
    double mark; /* A badge or a turning point has this size. */
} Frame;

static Frame find_frame(OcReviewChart *self)
{
    const double height = gtk_widget_get_height(GTK_WIDGET(self));
    const double em = height / 10; /* The style sheet makes the chart 10 em high. */

    return (Frame){2.3 * em, 0.6 * em, gtk_widget_get_width(GTK_WIDGET(self)) - 3.5 * em,
                   height - 2.1 * em, em};
}

static guint last_point(const OcReviewChart *self)
{
    return self->review->points->len - 1;
}

static double x_of(const OcReviewChart *self, const Frame *frame, guint point)
{
    return frame->left + frame->width * point / MAX(last_point(self), 1);
}

static double y_of(const OcReviewChart *self, const Frame *frame, guint point, guint player)
{
    return frame->top +
           frame->height * (1 - oc_review_point(self->review, point)->chances.of[player]);
}

static graphene_point_t locate_moment(const OcReviewChart *self, const Frame *frame,
                                      const OcMoment *moment)
{
    const guint point = oc_review_find_point(self->review, moment->first);

    return GRAPHENE_POINT_INIT((float)x_of(self, frame, point),
                               (float)y_of(self, frame, point, (guint)moment->player));
}

static void draw_axes(OcReviewChart *self, cairo_t *cr, const Frame *frame)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const gboolean strong = (oc_look_current() & OC_LOOK_HIGH_CONTRAST) != 0;
    const guint32 turns = oc_review_point(self->review, last_point(self))->turn;
    const guint32 every = turns / MOST_TURN_LABELS + 1;
    double free_from = 0;

    cairo_set_line_width(cr, 1);
    for (int quarter = 0; quarter <= 4; quarter++) {
        const double y = round(frame->top + frame->height * (4 - quarter) / 4) + 0.5;
        g_autofree char *label = oc_format_percent(quarter / 4.0, 0);

        oc_part_set_ink(widget, cr, (quarter % 2 ? 0.07 : 0.2) * (strong ? 3 : 1));
        cairo_move_to(cr, frame->left, y);
        cairo_rel_line_to(cr, frame->width, 0);
        cairo_stroke(cr);
        oc_part_set_ink(widget, cr, strong ? 1 : 0.8);
        if (quarter % 2 == 0)
            oc_part_draw_text(widget, cr, frame->left - 4, y, 1, 0.72, label);
    }
    for (guint i = 0; i <= last_point(self); i++) {
        const guint32 turn = oc_review_point(self->review, i)->turn;
        const double x = x_of(self, frame, i);

        if (turn % every != 0 || x < free_from ||
            (i > 0 && oc_review_point(self->review, i - 1)->turn == turn))
            continue;

        g_autofree char *label = oc_format_count(turn);
        oc_part_draw_text(widget, cr, x, frame->top + frame->height + frame->mark * 0.9, 0.5, 0.72,
                          label);
        free_from = x + frame->mark * 1.8;
    }
}

/* Each line has its own dashes and ends in its player's badge, so colour is not the only cue. */
static void draw_line(OcReviewChart *self, cairo_t *cr, const Frame *frame, guint player)
{
    static const double dashes[OC_MAX_PLAYERS][2] = {{1, 0},  {7, 2}, {2, 2},
                                                     {12, 3}, {4, 4}, {1, 2}};
    /* A long match has more points than the chart has pixels, so some are skipped. */
    const guint stride = last_point(self) / (guint)MAX(frame->width, 1) + 1;

    for (guint i = 0; i < last_point(self); i += stride)
        cairo_line_to(cr, x_of(self, frame, i), y_of(self, frame, i, player));

    const double x = x_of(self, frame, last_point(self));
    const double y = y_of(self, frame, last_point(self), player);

    cairo_line_to(cr, x, y);
    oc_set_source(cr, oc_palette_accent(self->colours[player], oc_look_current()),
                  self->player == OC_NOBODY || self->player == (OcPlayer)player ? 1
                                                                                : FAINT_OPACITY);
    cairo_set_dash(cr, dashes[player], player > 0 ? 2 : 0, 0);
    cairo_set_line_width(cr, 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    oc_paint_badge(cr, x + frame->mark * 0.6, y, frame->mark * 0.8, self->colours[player]);
}

static void oc_review_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OcReviewChart *self = OC_REVIEW_CHART(widget);

    if (!self->review)
        return;

    const Frame frame = find_frame(self);
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                                gtk_widget_get_height(widget)));

    draw_axes(self, cr, &frame);
    oc_part_set_ink(widget, cr, 0.9);
    cairo_rectangle(cr, round(x_of(self, &frame, self->point)) - 1, frame.top, 2, frame.height);
    cairo_fill(cr);
    for (guint player = 0; player < self->review->n_players; player++)
        draw_line(self, cr, &frame, player);
    for (guint i = 0; i < self->moments->len; i++) {
        const OcMoment *moment = self->moments->pdata[i];
        const graphene_point_t at = locate_moment(self, &frame, moment);

        oc_paint_moment(cr, at.x, at.y, frame.mark, self->colours[moment->player], moment->kind);
    }
    cairo_destroy(cr);
}

static guint position_of(const OcReviewChart *self, gint64 point)
{
    return oc_review_point(self->review, CLAMP(point, 0, last_point(self)))->n_actions;
}

static void choose(OcReviewChart *self, guint position)
{
    g_signal_emit(self, position_chosen_signal, 0, position);
}

/* Returns the position under the pointer. A turning point there wins over the points beside it. */
static guint position_at(OcReviewChart *self, double x, double y)
{
    const Frame frame = find_frame(self);
    guint position = position_of(self, lround((x - frame.left) / frame.width * last_point(self)));
    double nearest = frame.mark * 0.8;

    for (guint i = 0; i < self->moments->len; i++) {
        const OcMoment *moment = self->moments->pdata[i];
        const graphene_point_t at = locate_moment(self, &frame, moment);
        const double distance = hypot(x - at.x, y - at.y);

        if (distance < nearest) {
            nearest = distance;
            position = moment->first;
        }
    }
    return position;
}

static void on_press(OcReviewChart *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (self->review)
        choose(self, position_at(self, x, y));
}

static void on_drag(OcReviewChart *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x;
    double y;

    if (!self->review || !gtk_gesture_drag_get_start_point(gesture, &x, &y))
        return;

    const guint position = position_at(self, x + dx, y + dy);
    if (oc_review_find_point(self->review, position) != self->point)
        choose(self, position);
}

/* Returns the position of the next turning point in a direction, or else that end of the match. */
static guint next_moment(const OcReviewChart *self, gboolean forwards)
{
    guint position = position_of(self, forwards ? last_point(self) : 0);

    for (guint i = 0; i < self->moments->len; i++) {
        const guint first = ((const OcMoment *)self->moments->pdata[i])->first;
        const guint point = oc_review_find_point(self->review, first);

        if (forwards ? point > self->point && first < position
                     : point < self->point && first > position)
            position = first;
    }
    return position;
}

static gboolean on_key(OcReviewChart *self, guint key)
{
    if (!self->review)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        choose(self, position_of(self, (gint64)self->point + (key == GDK_KEY_Left ? -1 : 1)));
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        choose(self, next_moment(self, key == GDK_KEY_Page_Down));
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        choose(self, position_of(self, key == GDK_KEY_Home ? 0 : last_point(self)));
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

void oc_review_chart_set_review(OcReviewChart *self, const OcReview *review, const OcSetup *setup)
{
    self->review = review;
    self->point = 0;
    g_ptr_array_set_size(self->moments, 0);
    if (review) {
        memcpy(self->colours, setup->colours, sizeof self->colours);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                       GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)last_point(self),
                                       -1);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_review_chart_set_moments(OcReviewChart *self, GPtrArray *moments, OcPlayer player)
{
    g_ptr_array_set_size(self->moments, 0);
    g_ptr_array_extend(self->moments, moments, NULL, NULL);
    self->player = player;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_review_chart_set_point(OcReviewChart *self, guint point, const char *words)
{
    self->point = point;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                   (double)point, GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, words, -1);
    oc_set_accessible_description(GTK_WIDGET(self), words);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void oc_review_chart_finalize(GObject *object)
{
    g_ptr_array_unref(OC_REVIEW_CHART(object)->moments);
    G_OBJECT_CLASS(oc_review_chart_parent_class)->finalize(object);
}

static void oc_review_chart_class_init(OcReviewChartClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_review_chart_finalize;
    widget_class->snapshot = oc_review_chart_snapshot;
    gtk_widget_class_set_css_name(widget_class, "chart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
    position_chosen_signal =
        g_signal_new("position-chosen", OC_TYPE_REVIEW_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void oc_review_chart_init(OcReviewChart *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    self->moments = g_ptr_array_new();
    self->player = OC_NOBODY;
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(widget, keys);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_cursor_from_name(widget, "pointer");
    oc_part_name(widget, _("Chance to win, turn by turn"));
}
