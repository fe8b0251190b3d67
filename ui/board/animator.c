#include "ui/board/animator.h"

#include <adwaita.h>

#include "engine/rules/events.h"
#include "ui/render/pieces.h"
#include "ui/render/routes.h"

#define MAX_EFFECTS 16

typedef enum {
    EFFECT_FLASH,  /* A conquered territory or a new tile lights up. */
    EFFECT_SAIL,   /* The ship `from` follows its course. */
    EFFECT_ARROW,  /* An arrow grows towards the target of an attack. */
    EFFECT_MARCH,  /* A tank drives from one territory to another. */
    EFFECT_FLIP,   /* The event token number `amount` turns over. */
    EFFECT_AMOUNT, /* The number of armies gained or lost floats upwards. */
    N_EFFECTS,
} EffectKind;

typedef struct {
    EffectKind kind;
    OcTerritory from, to;
    OcColour colour;
    gint64 amount;
    GArray *cells;   /* OcCell: a ship's course, a new tile */
    gint64 start;    /* This is 0 until its first frame. */
    double progress; /* The progress runs from 0 to 1. */
} Effect;

static const double SECONDS[N_EFFECTS] = {
    [EFFECT_FLASH] = 0.55, [EFFECT_SAIL] = 0.7, [EFFECT_ARROW] = 0.65,
    [EFFECT_MARCH] = 0.45, [EFFECT_FLIP] = 1.1, [EFFECT_AMOUNT] = 0.85,
};

struct OcAnimator {
    GtkWidget *widget;
    OcCanvasModel *model;
    OcViewport *viewport;
    const OcPainter *painter; /* The model owns the painter. */
    GArray *effects;          /* Effect */
    double speed;
    guint tick;
};

#define effect_at(self, i) (&g_array_index((self)->effects, Effect, i))

static void effect_clear(gpointer data)
{
    g_clear_pointer(&((Effect *)data)->cells, g_array_unref);
}

/* A ship or a token is left out of the still picture while it moves. */
static void set_hidden(OcAnimator *self, const Effect *effect, gboolean hidden)
{
    if (effect->kind == EFFECT_SAIL)
        oc_canvas_model_hide_ship(self->model, effect->from, hidden);
    else if (effect->kind == EFFECT_FLIP)
        oc_canvas_model_hide_event(self->model, (guint)effect->amount, hidden);
}

static void drop(OcAnimator *self, guint index)
{
    set_hidden(self, effect_at(self, index), FALSE);
    g_array_remove_index(self->effects, index);
}

void oc_animator_skip(OcAnimator *self)
{
    if (!self->tick)
        return;
    while (self->effects->len > 0)
        drop(self, 0);
    gtk_widget_remove_tick_callback(self->widget, self->tick);
    self->tick = 0;
    gtk_widget_queue_draw(self->widget);
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    OcAnimator *self = data;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);

    for (guint i = self->effects->len; i-- > 0;) {
        Effect *effect = effect_at(self, i);

        if (!effect->start)
            effect->start = now;
        effect->progress =
            (double)(now - effect->start) / G_USEC_PER_SEC * self->speed / SECONDS[effect->kind];
        if (effect->progress >= 1)
            drop(self, i);
    }
    gtk_widget_queue_draw(widget);
    if (self->effects->len == 0)
        self->tick = 0;
    return self->tick != 0;
}

/* A run of rolls or of placed armies becomes one effect, with the amounts added up. */
static void add(OcAnimator *self, Effect effect)
{
    for (guint i = 0; i < self->effects->len; i++) {
        const Effect *old = effect_at(self, i);

        if (old->kind != effect.kind || old->from != effect.from || old->to != effect.to)
            continue;
        if (effect.kind == EFFECT_AMOUNT && (old->amount > 0) == (effect.amount > 0))
            effect.amount += old->amount;
        drop(self, i);
        break;
    }
    if (self->effects->len == MAX_EFFECTS)
        drop(self, 0);
    set_hidden(self, &effect, TRUE);
    g_array_append_val(self->effects, effect);
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(self->widget, tick, self, NULL);
}

static void add_amount(OcAnimator *self, OcTerritory territory, gint64 amount)
{
    if (amount != 0)
        add(self, (Effect){EFFECT_AMOUNT, territory, territory, .amount = amount});
}

static void animate(OcAnimator *self, const OcReport *report)
{
    const OcAction *action = &report->action;
    const OcColour colour =
        oc_player_colour(oc_game_get_setup(oc_canvas_model_get_game(self->model)), report->player);

    if (self->speed == 0 || !gtk_widget_get_mapped(self->widget) ||
        !adw_get_enable_animations(self->widget))
        return;

    switch (action->kind) {
    case OC_ACTION_LAY:
    case OC_ACTION_SHIP:
        add(self, (Effect){EFFECT_FLASH, .colour = colour,
                           .cells = oc_cells_new(
                               action->cells, action->kind == OC_ACTION_LAY ? action->count : 1)});
        break;
    case OC_ACTION_PLACE:
        add_amount(self, action->to, action->count);
        break;
    case OC_ACTION_SAIL:
        add(self, (Effect){EFFECT_SAIL, action->from,
                           .cells = oc_shore_course(self->painter->picture.rules->board->shore,
                                                    report->sailed_from, action->to)});
        break;
    case OC_ACTION_ATTACK:
        add(self, (Effect){EFFECT_ARROW, action->from, action->to, colour});
        if (report->revealed >= 0)
            add(self, (Effect){EFFECT_FLIP, action->to, .amount = report->revealed});
        add_amount(self, action->from, -report->roll.attacker_losses);
        add_amount(self, action->to, -report->roll.defender_losses);
        break;
    case OC_ACTION_OCCUPY:
        add(self, (Effect){EFFECT_FLASH, report->to, .colour = colour});
        add(self, (Effect){EFFECT_MARCH, report->from, report->to, colour});
        add_amount(self, report->to, -(gint64)report->ambushed);
        break;
    case OC_ACTION_MOVE:
        add(self, (Effect){EFFECT_MARCH, action->from, action->to, colour});
        add_amount(self, action->to, action->count);
        break;
    case OC_ACTION_UPGRADE:
        add(self, (Effect){EFFECT_FLASH, action->to, .colour = colour});
        add_amount(self, action->to, -OC_UPGRADE_COST);
        break;
    default:
        break;
    }
}

static double ease(double progress)
{
    return adw_easing_ease(ADW_EASE_IN_OUT_SINE, CLAMP(progress, 0, 1));
}

/* Returns a heading between two others, in radians, turning the shorter way. */
static double turn_towards(double from, double to, double share)
{
    return from + remainder(to - from, 2 * G_PI) * share;
}

/* Returns a point of a smooth line through the cells of a course. `along` runs from 0 to 1. */
static OcPoint course_point(const GArray *course, double along)
{
    const double place = CLAMP(along, 0, 1) * (course->len - 1);
    const double ease_off = MIN(0.45, MIN(place, course->len - 1 - place));
    OcPoint middle = {0, 0};

    for (int i = -2; i <= 2; i++) {
        const double near = place + i * ease_off / 2;
        const guint step = (guint)MAX(near, 0);
        const OcPoint at = oc_point_mix(
            oc_cell_centre(g_array_index(course, OcCell, MIN(step, course->len - 1))),
            oc_cell_centre(g_array_index(course, OcCell, MIN(step + 1, course->len - 1))),
            near - step);
        middle = oc_point_mix(middle, at, 1.0 / (i + 3));
    }
    return middle;
}

static void paint_sail(OcAnimator *self, GtkSnapshot *snapshot, const Effect *effect)
{
    const GArray *course = effect->cells;
    const double along = ease(effect->progress);
    const OcPoint at = course_point(course, along);
    const double under_way =
        oc_point_heading(course_point(course, along - 0.05), course_point(course, along + 0.05));
    const gboolean leaving = effect->progress < 0.5;
    const double moored = oc_scene_heading(
        self->painter->scene, g_array_index(course, OcCell, leaving ? 0 : course->len - 1));
    const double speed = ease(4 * (leaving ? effect->progress : 1 - effect->progress));
    cairo_t *cr = oc_viewport_append_plane(self->viewport, snapshot, oc_box_around(at, 2.2, 2.2));

    if (!cr)
        return;
    for (guint i = 1; i <= 4; i++) {
        const OcPoint foam = course_point(course, along - (0.3 + 0.13 * i) / (course->len - 0.9));
        oc_draw_circle(cr, foam.x, foam.y, 0.14 + 0.05 * i);
        oc_fill(cr, OC_WHITE, speed * (0.42 - 0.08 * i));
    }
    oc_painter_paint_ship(self->painter, cr, effect->from, at,
                          turn_towards(moored, under_way, speed));
    cairo_destroy(cr);
}

static void paint_flash(OcAnimator *self, GtkSnapshot *snapshot, const Effect *effect)
{
    g_autoptr(OcOutline) outline =
        effect->cells
            ? oc_outline_new((const OcCell *)effect->cells->data, effect->cells->len, OC_TILE_ROUND)
            : oc_painter_outline(self->painter, effect->from, 0);
    const double left = 1 - ease(effect->progress);
    const double width = self->painter->piece * 0.45 * (1.2 - left);
    cairo_t *cr =
        oc_viewport_append_plane(self->viewport, snapshot, oc_box_grow(outline->box, width));

    if (!cr)
        return;
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    oc_draw_outline(cr, outline, NULL);
    oc_stroke_under(cr, OC_WHITE, left, width);
    oc_fill(cr, oc_lighter(oc_palette_player(effect->colour), 0.3), 0.6 * left);
    cairo_destroy(cr);
}

static void paint_arrow(OcAnimator *self, GtkSnapshot *snapshot, const Effect *effect)
{
    const OcArrow *arrow = oc_painter_arrow(self->painter, effect->from, effect->to);
    cairo_t *cr = oc_viewport_append_plane(self->viewport, snapshot, arrow->box);

    if (!cr)
        return;
    oc_arrow_paint(arrow, cr, oc_palette_player(effect->colour),
                   0.3 + 0.7 * ease(effect->progress * 3.5));
    cairo_destroy(cr);
}

static void paint_march(OcAnimator *self, GtkSnapshot *snapshot, const Effect *effect)
{
    const OcPainter *painter = self->painter;
    OcCurve curves[2];
    const guint n_curves = oc_routes_join(painter->scene, oc_painter_anchor(painter, effect->from),
                                          oc_painter_anchor(painter, effect->to), 0.12, curves);
    const double along = ease(effect->progress) * n_curves;
    const OcCurve *curve = &curves[along > 1];
    const OcPoint at = oc_curve_at(curve, along > 1 ? along - 1 : along);
    cairo_t *cr = oc_viewport_append_plane(self->viewport, snapshot,
                                           oc_box_around(at, painter->piece, painter->piece));

    if (!cr)
        return;
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, curve->p[3].x < curve->p[0].x ? -1 : 1, 1);
    oc_paint_tank(cr, 0, 0, painter->piece * 1.4, effect->colour);
    cairo_destroy(cr);
}

/* The token rises, turns over, stays a moment to be read, and settles. */
static void paint_flip(OcAnimator *self, GtkSnapshot *snapshot, const Effect *effect)
{
    const OcBox box = oc_painter_event_box(self->painter, effect->from);
    const OcPoint at = oc_box_centre(box);
    const double size = oc_box_width(box);
    const double turn = cos(G_PI * ease(effect->progress * 2.4));
    const double lift = ease(effect->progress * 4) * ease((1 - effect->progress) * 4);
    cairo_t *cr =
        oc_viewport_append_plane(self->viewport, snapshot, oc_box_around(at, 2 * size, 2 * size));

    if (!cr)
        return;
    cairo_translate(cr, at.x, at.y - size * 0.5 * lift);
    cairo_scale(cr, MAX(fabs(turn), 0.04), 1);
    oc_paint_event(cr, 0, 0, size * (1 + 1.5 * lift),
                   turn > 0
                       ? NULL
                       : oc_events_revealed(self->painter->picture.rules,
                                            self->painter->picture.state, (guint)effect->amount));
    cairo_destroy(cr);
}

static void paint_amount(OcAnimator *self, GtkSnapshot *snapshot, const Effect *effect)
{
    const gboolean gain = effect->amount > 0;
    g_autofree char *text =
        g_strdup_printf("%s%" G_GINT64_FORMAT, gain ? "+" : "−", ABS(effect->amount));
    const double size =
        CLAMP(self->painter->piece * 0.8, 18 / self->painter->scale, 32 / self->painter->scale);
    OcPoint at = oc_painter_anchor(self->painter, effect->from);

    at.y -= size * (0.7 + 0.9 * adw_easing_ease(ADW_EASE_OUT_CUBIC, effect->progress));

    cairo_t *cr = oc_viewport_append_plane(self->viewport, snapshot,
                                           oc_box_around(at, oc_tag_width(size, text), size));
    if (!cr)
        return;
    oc_paint_tag(cr, oc_box_around(at, oc_tag_width(size, text) / 2, size / 2), text,
                 gain ? OC_IVORY : oc_rgb(0x8f1018), gain ? OC_NAVY : OC_WHITE);
    cairo_destroy(cr);
}

void oc_animator_snapshot(OcAnimator *self, GtkSnapshot *snapshot)
{
    static void (*const painters[N_EFFECTS])(OcAnimator *, GtkSnapshot *, const Effect *) = {
        [EFFECT_FLASH] = paint_flash, [EFFECT_SAIL] = paint_sail, [EFFECT_ARROW] = paint_arrow,
        [EFFECT_MARCH] = paint_march, [EFFECT_FLIP] = paint_flip, [EFFECT_AMOUNT] = paint_amount,
    };

    for (EffectKind kind = 0; kind < N_EFFECTS; kind++) {
        const gboolean fades =
            kind == EFFECT_ARROW || kind == EFFECT_MARCH || kind == EFFECT_AMOUNT;

        for (guint i = 0; i < self->effects->len; i++) {
            const Effect *effect = effect_at(self, i);

            if (effect->kind != kind)
                continue;
            gtk_snapshot_push_opacity(snapshot, fades ? ease((1 - effect->progress) * 4) : 1);
            painters[kind](self, snapshot, effect);
            gtk_snapshot_pop(snapshot);
        }
    }
}

void oc_animator_set_speed(OcAnimator *self, double speed)
{
    self->speed = MAX(speed, 0);
    if (self->speed == 0)
        oc_animator_skip(self);
}

double oc_animator_get_speed(const OcAnimator *self)
{
    return self->speed;
}

gboolean oc_animator_is_running(const OcAnimator *self)
{
    return self->tick != 0;
}

OcAnimator *oc_animator_new(GtkWidget *widget, OcCanvasModel *model, OcViewport *viewport)
{
    OcAnimator *self = g_new(OcAnimator, 1);

    *self = (OcAnimator){widget,
                         model,
                         viewport,
                         oc_canvas_model_get_painter(model),
                         g_array_new(FALSE, FALSE, sizeof(Effect)),
                         .speed = 1};
    g_array_set_clear_func(self->effects, effect_clear);
    g_signal_connect_swapped(model, "acted", G_CALLBACK(animate), self);
    g_signal_connect_swapped(model, "interrupted", G_CALLBACK(oc_animator_skip), self);
    return self;
}

void oc_animator_free(OcAnimator *self)
{
    oc_animator_skip(self);
    g_signal_handlers_disconnect_by_data(self->model, self);
    g_array_unref(self->effects);
    g_free(self);
}
