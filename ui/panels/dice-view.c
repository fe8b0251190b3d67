#include "ui/panels/dice-view.h"

#include <adwaita.h>

#include "ui/panels/parts.h"
#include "ui/panels/roll.h"
#include "ui/render/pieces.h"

/* Where each stage ends, as a share of the whole animation. */
#define TUMBLED 0.42
#define SORTED 0.62
#define PAIRED 0.86

/* Across the view, in dice. */
#define SIGN_WIDTH 0.5
#define PAIR_GAP 0.6
#define PAIR_WIDTH (2 + SIGN_WIDTH)
#define FULL_WIDTH (OC_MAX_DICE * PAIR_WIDTH + (OC_MAX_DICE - 1) * PAIR_GAP)
#define THROW_PITCH 1.22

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

/* How far a stage has come, eased, from 0 to 1. */
static double stage(const OcDiceView *self, double start, double end)
{
    const double t = CLAMP((self->progress - start) / (end - start), 0, 1);

    return t * t * (3 - 2 * t);
}

/* The centres of a die in its side's throw, and in its pair. */
static double thrown_at(const OcDiceView *self, guint side, guint place)
{
    if (side == ATTACK)
        return 0.6 + place * THROW_PITCH;
    return FULL_WIDTH - 0.6 - (self->sides[side].n_dice - 1 - place) * THROW_PITCH;
}

static double slot_at(guint side, guint rank)
{
    return rank * (PAIR_WIDTH + PAIR_GAP) + 0.5 + side * (1 + SIGN_WIDTH);
}

static guint count_pairs(const OcDiceView *self)
{
    return MIN(self->sides[ATTACK].n_dice, self->sides[DEFENCE].n_dice);
}

static gboolean is_paired(const OcDiceView *self, guint rank)
{
    return rank < count_pairs(self);
}

/* The pairs, and after them the spare dice, are centred together. */
static double paired_at(const OcDiceView *self, guint side, guint rank)
{
    const guint pairs = count_pairs(self);
    const guint spare = MAX(self->sides[ATTACK].n_dice, self->sides[DEFENCE].n_dice) - pairs;
    const double width = pairs * (PAIR_WIDTH + PAIR_GAP) + (spare > 0 ? spare : -PAIR_GAP);

    return (FULL_WIDTH - width) / 2 + (rank < pairs ? slot_at(side, rank) : slot_at(ATTACK, pairs) + rank - pairs);
}

/* Above 0 if the attacker wins the pair; a tie, 0, is the defender's. */
static int compare(const OcDiceView *self, guint rank)
{
    return oc_sorted_dice_value(&self->sides[ATTACK], rank) -
           oc_sorted_dice_value(&self->sides[DEFENCE], rank);
}

static void draw_bonus(OcDiceView *self, cairo_t *cr, double x, double y, double size, guint bonus)
{
    g_autofree char *text = oc_part_signed(bonus);

    cairo_arc(cr, x, y, size * 0.3, 0, 2 * G_PI);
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

    double x = adw_lerp(thrown_at(self, side, place), thrown_at(self, side, rank), sorted);
    x = size * adw_lerp(x, paired_at(self, side, rank), paired);
    const double lift = rolling * fabs(sin((rolling * 2.5 + place * 0.3) * G_PI)) * 0.2 -
                        direction * sin(paired * G_PI) * 0.14;
    const double y = -size * lift;
    const double angle = direction * rolling * rolling * (5 + 1.7 * place);
    const guint face = (dice->faces[rank] - 1 + (guint)(rolling * (6 + place)) * 5) % 6 + 1;
    const double fade = lost ? 0.5 : is_paired(self, rank) ? 0 : 0.6;

    cairo_push_group(cr);
    oc_paint_die(cr, x, y, size * (1 - judged * fade * 0.3), self->colours[side], face, angle);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 1 - judged * fade);

    if (lost && judged > 0) {
        const double reach = size * 0.46;
        oc_part_set_ink(GTK_WIDGET(self), cr, 1);
        cairo_set_line_width(cr, size * 0.06);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_move_to(cr, x - reach, y + reach);
        cairo_rel_line_to(cr, 2 * reach * judged, -2 * reach * judged);
        cairo_stroke(cr);
    }
    if (rank == 0 && dice->bonus > 0 && sorted > 0)
        draw_bonus(self, cr, x + size * 0.4, y - size * 0.42, size, dice->bonus);
}

static void draw_blanks(cairo_t *cr, double size)
{
    cairo_push_group(cr);
    for (guint rank = 0; rank < OC_MAX_DICE; rank++)
        for (guint side = 0; side < N_SIDES; side++)
            oc_paint_die(cr, size * slot_at(side, rank), 0, size, OC_COLOUR_NEUTRAL, 0, 0);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.25);
}

static void oc_dice_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OcDiceView *self = OC_DICE_VIEW(widget);
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const double size = MIN(height * 0.78, width / FULL_WIDTH);
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(-8, -8, width + 16, height + 16));

    cairo_translate(cr, (width - size * FULL_WIDTH) / 2, height / 2.0);
    if (self->sides[ATTACK].n_dice == 0)
        draw_blanks(cr, size);
    for (guint side = 0; side < N_SIDES; side++)
        for (guint rank = 0; rank < self->sides[side].n_dice; rank++)
            draw_die(self, cr, side, rank, size);
    for (guint rank = 0; is_paired(self, rank); rank++) {
        const int lead = compare(self, rank);
        oc_part_set_ink(GTK_WIDGET(self), cr, stage(self, PAIRED, 1));
        oc_part_draw_text(widget, cr, size * (paired_at(self, ATTACK, rank) + (1 + SIGN_WIDTH) / 2), 0,
                          0.5, 1,
                          lead > 0   ? ">"
                          : lead < 0 ? "<"
                                     : "=");
    }
    cairo_destroy(cr);
}

static void on_progress(double progress, gpointer data)
{
    OC_DICE_VIEW(data)->progress = progress;
    gtk_widget_queue_draw(data);
}

gboolean oc_dice_view_is_moving(OcDiceView *self)
{
    return adw_animation_get_state(self->animation) == ADW_ANIMATION_PLAYING;
}

void oc_dice_view_show(OcDiceView *self, const OcRoll *roll, OcColour attacker, OcColour defender,
                       guint duration)
{
    self->sides[ATTACK] = roll ? oc_roll_sort_attack(roll) : (OcSortedDice){0};
    self->sides[DEFENCE] = roll ? oc_roll_sort_defence(roll) : (OcSortedDice){0};
    self->colours[ATTACK] = attacker;
    self->colours[DEFENCE] = defender;
    gtk_widget_queue_draw(GTK_WIDGET(self));

    if (duration == 0) {
        adw_animation_skip(self->animation);
    } else if (!oc_dice_view_is_moving(self)) {
        adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->animation), duration);
        self->progress = 0;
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
}

static void oc_dice_view_init(OcDiceView *self)
{
    self->progress = 1;
    self->animation = adw_timed_animation_new(
        GTK_WIDGET(self), 0, 1, 0, adw_callback_animation_target_new(on_progress, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
}
