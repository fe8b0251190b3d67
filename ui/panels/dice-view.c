#include "ui/panels/dice-view.h"

#include <adwaita.h>

#include "engine/story/roll.h"
#include "ui/panels/parts.h"
#include "ui/render/pieces.h"

/* Each stage of the animation ends at this fraction of the whole. */
#define TUMBLED 0.42
#define SORTED 0.62
#define PAIRED 0.86

/* These lengths are in widths of a die. The attacker's row is above the defender's, and each
 * pair's comparison is written between them. */
#define PITCH 1.2
#define ROW_OFFSET 0.74

#define FULL_HEIGHT (2 * ROW_OFFSET + 1)

#define SMALL_DIE 34 /* Between dice of fewer pixels, the comparisons are in smaller type. */
#define MARGIN 20    /* A tumbling die may stick out of the view by this many pixels. */

enum {
    ATTACK,
    DEFENCE,
    N_SIDES,
};

struct _OcDiceView {
    GtkWidget parent_instance;
    AdwAnimation *animation;
    OcSortedDice sides[N_SIDES];
    OcColour colours[N_SIDES];
    double progress;
};

G_DEFINE_FINAL_TYPE(OcDiceView, oc_dice_view, GTK_TYPE_WIDGET)

static guint rolling_changed_signal;

/* Returns the eased progress of a stage, from 0 to 1. */
static double stage(const OcDiceView *self, double start, double end)
{
    const double t = CLAMP((self->progress - start) / (end - start), 0, 1);

    return t * t * (3 - 2 * t);
}

static double column_at(guint place)
{
    return 0.5 + place * PITCH;
}

static double row_at(guint side)
{
    return side == ATTACK ? -ROW_OFFSET : ROW_OFFSET;
}

static gboolean is_paired(const OcDiceView *self, guint rank)
{
    return rank < MIN(self->sides[ATTACK].n_dice, self->sides[DEFENCE].n_dice);
}

/* Returns a positive number if the attacker wins the pair. A tie gives 0, and the defender wins it.
 */
static int compare(const OcDiceView *self, guint rank)
{
    return oc_sorted_dice_value(&self->sides[ATTACK], rank) -
           oc_sorted_dice_value(&self->sides[DEFENCE], rank);
}

static void draw_bonus(OcDiceView *self, cairo_t *cr, double x, double y, double size, guint bonus)
{
    g_autofree char *text = oc_part_signed(bonus);

    cairo_arc(cr, x, y, size * 0.25, 0, 2 * G_PI);
    cairo_set_source_rgb(cr, 1, 0.98, 0.9);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0.15, 0.15, 0.15);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    oc_part_draw_text(GTK_WIDGET(self), cr, x, y, 0.5, 0.62, text);
}

static void draw_die(OcDiceView *self, cairo_t *cr, guint side, guint rank, double size)
{
    const OcSortedDice *dice = &self->sides[side];
    const guint place = dice->rolled_as[rank];
    const double rolling = 1 - CLAMP(self->progress / TUMBLED, 0, 1);
    const double sorted = stage(self, TUMBLED + 0.04, SORTED);
    const double paired = stage(self, SORTED, PAIRED);
    const double judged = stage(self, PAIRED, 1);
    const gboolean lost = is_paired(self, rank) && (compare(self, rank) > 0) == (side == DEFENCE);
    const double direction = side == ATTACK ? -1 : 1;

    /* Dice that change places pass each other, and those of a pair knock together. */
    const double swerve = sin(sorted * G_PI) * ((double)rank - place) * 0.12;
    const double knock = is_paired(self, rank) ? sin(paired * G_PI) * (ROW_OFFSET - 0.5) : 0;
    const double bounce = rolling * sin((rolling * 2.5 + place * 0.3) * G_PI) * 0.16;
    const double x =
        size * (adw_lerp(column_at(place), column_at(rank), sorted) + rolling * rolling * 0.2);
    const double y = size * (row_at(side) - direction * knock + swerve + bounce);
    const double angle = direction * rolling * rolling * (5 + 1.7 * place);
    const guint face = (dice->faces[rank] - 1 + (guint)(rolling * (6 + place)) * 5) % 6 + 1;
    const double fade = lost ? 0.5 : is_paired(self, rank) ? 0 : 0.8;

    cairo_push_group(cr);
    oc_paint_die(cr, x, y, size * (1 - judged * fade * 0.3), self->colours[side], face, angle);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 1 - judged * fade * 0.65);

    if (lost && judged > 0) {
        const double reach = size * 0.46;
        oc_part_set_ink(GTK_WIDGET(self), cr, 1);
        cairo_set_line_width(cr, size * 0.06);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_move_to(cr, x - reach, y - reach); /* The stroke crosses the pips of a 2 or a 3. */
        cairo_rel_line_to(cr, 2 * reach * judged, 2 * reach * judged);
        cairo_stroke(cr);
    }
    if (rank == 0 && dice->bonus > 0 && sorted > 0)
        draw_bonus(self, cr, x - size * 0.42, y + direction * size * 0.36, size, dice->bonus);
}

/* Writes a comparison such as "6 > 5", with any bonus included. */
static void draw_comparison(OcDiceView *self, cairo_t *cr, guint rank, double size)
{
    const int lead = compare(self, rank);
    g_autofree char *text =
        g_strdup_printf("%d %c %d", oc_sorted_dice_value(&self->sides[ATTACK], rank),
                        lead > 0   ? '>'
                        : lead < 0 ? '<'
                                   : '=',
                        oc_sorted_dice_value(&self->sides[DEFENCE], rank));

    oc_part_set_ink(GTK_WIDGET(self), cr, stage(self, PAIRED, 1));
    oc_part_draw_text(GTK_WIDGET(self), cr, size * column_at(rank), 0, 0.5,
                      size < SMALL_DIE ? 0.72 : 0.76, text);
}

static void draw_blanks(cairo_t *cr, double size)
{
    cairo_push_group(cr);
    for (guint rank = 0; rank < OC_MAX_DICE; rank++)
        for (guint side = 0; side < N_SIDES; side++)
            oc_paint_die(cr, size * column_at(rank), size * row_at(side), size, OC_COLOUR_NEUTRAL,
                         0, 0);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.25);
}

static void oc_dice_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OcDiceView *self = OC_DICE_VIEW(widget);
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const guint n_rolled = MAX(self->sides[ATTACK].n_dice, self->sides[DEFENCE].n_dice);
    const double dice_across = ((n_rolled > 0 ? n_rolled : OC_MAX_DICE) - 1) * PITCH + 1;
    const double size = MIN(height / FULL_HEIGHT, width / dice_across);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN));

    cairo_translate(cr, (width - size * dice_across) / 2, height / 2.0);
    if (self->sides[ATTACK].n_dice == 0)
        draw_blanks(cr, size);
    for (guint side = 0; side < N_SIDES; side++)
        for (guint rank = 0; rank < self->sides[side].n_dice; rank++)
            draw_die(self, cr, side, rank, size);
    for (guint rank = 0; is_paired(self, rank); rank++)
        draw_comparison(self, cr, rank, size);
    cairo_destroy(cr);
}

gboolean oc_dice_view_is_rolling(OcDiceView *self)
{
    return self->progress < SORTED;
}

static void on_progress(double progress, gpointer data)
{
    OcDiceView *self = data;
    const gboolean was_rolling = oc_dice_view_is_rolling(self);

    self->progress = progress;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (was_rolling != oc_dice_view_is_rolling(self))
        g_signal_emit(self, rolling_changed_signal, 0);
}

void oc_dice_view_show(OcDiceView *self, const OcRoll *roll, OcColour attacker, OcColour defender,
                       guint duration)
{
    self->sides[ATTACK] = oc_roll_sort_attack(roll);
    self->sides[DEFENCE] = oc_roll_sort_defence(roll);
    self->colours[ATTACK] = attacker;
    self->colours[DEFENCE] = defender;
    gtk_widget_queue_draw(GTK_WIDGET(self));

    if (duration == 0) {
        adw_animation_skip(self->animation);
    } else if (adw_animation_get_state(self->animation) != ADW_ANIMATION_PLAYING) {
        adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->animation), duration);
        on_progress(0, self);
        adw_animation_play(self->animation);
    }
}

static void oc_dice_view_dispose(GObject *object)
{
    g_clear_object(&OC_DICE_VIEW(object)->animation);
    G_OBJECT_CLASS(oc_dice_view_parent_class)->dispose(object);
}

static void oc_dice_view_class_init(OcDiceViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_dice_view_dispose;
    widget_class->snapshot = oc_dice_view_snapshot;
    gtk_widget_class_set_css_name(widget_class, "dice");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    rolling_changed_signal = g_signal_new("rolling-changed", OC_TYPE_DICE_VIEW, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void oc_dice_view_init(OcDiceView *self)
{
    self->progress = 1;
    self->animation = adw_timed_animation_new(
        GTK_WIDGET(self), 0, 1, 0, adw_callback_animation_target_new(on_progress, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
}
