#include "app/match/board-overlay.h"

#include "app/match/battle-dice.h"
#include "app/match/notice-card.h"
#include "app/match/placement.h"
#include "app/match/recap.h"
#include "app/match/signals.h"
#include "ui/panels/parts.h"

#define MARGIN 8 /* A box keeps this many pixels from the edges and from a territory. */

/* The dice stay below the height of this many lines of text, which leaves the prompt in view. */
#define DICE_TOP_LINES 5

/* The dice are smaller on a board that is narrower than the height of this many lines of text. */
#define COMPACT_LINES 44

struct _OcBoardOverlay {
    AdwBin parent_instance;

    OcMatchSession *session;
    GtkOverlay *overlay;
    OcCanvas *canvas;
    OcBattleDice *dice;
    GtkWidget *notice;
    OcSet notice_places; /* The notice tells of these territories. */
    gboolean notice_stale;
};

G_DEFINE_FINAL_TYPE(OcBoardOverlay, oc_board_overlay, ADW_TYPE_BIN)

static guint notice_shown_signal;

/* Returns a new array with the graphene_rect_t around each of some territories. */
static GArray *find_bounds(OcBoardOverlay *self, const OcSet *places)
{
    GArray *bounds = g_array_new(FALSE, FALSE, sizeof(graphene_rect_t));

    OC_SET_FOREACH (t, places, OC_SET_WORDS) {
        graphene_rect_t rect;

        if (oc_canvas_get_territory_bounds(self->canvas, t, &rect))
            g_array_append_vals(bounds, graphene_rect_inset(&rect, -MARGIN, -MARGIN), 1);
    }
    return bounds;
}

static gboolean place_child(OcBoardOverlay *self, GtkWidget *child, GdkRectangle *allocation)
{
    const gboolean is_dice = child == GTK_WIDGET(self->dice);

    if (!is_dice && child != self->notice)
        return FALSE;

    const int top = is_dice ? DICE_TOP_LINES * oc_part_line_height(GTK_WIDGET(self)) : MARGIN;
    const int room = gtk_widget_get_width(GTK_WIDGET(self->overlay)) - 2 * MARGIN;
    const graphene_rect_t area = GRAPHENE_RECT_INIT(
        MARGIN, top, room, gtk_widget_get_height(GTK_WIDGET(self->overlay)) - top - MARGIN);
    OcSet places = is_dice ? (OcSet){0} : self->notice_places;
    graphene_rect_t near = area;
    graphene_point_t wish;
    int least_width, width, height;

    if (is_dice) {
        oc_set_add(&places, oc_battle_dice_get_attack(self->dice)->from);
        oc_set_add(&places, oc_battle_dice_get_attack(self->dice)->to);
    }

    g_autoptr(GArray) bounds = find_bounds(self, &places);
    const graphene_rect_t *rects = (gpointer)bounds->data;

    if (is_dice && bounds->len == 2)
        graphene_rect_union(&rects[0], &rects[1], &near);
    graphene_rect_get_center(&near, &wish);
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, &width, NULL, NULL);
    width = MAX(least_width, MIN(width, room));
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);

    const graphene_rect_t box =
        oc_place_box(GRAPHENE_SIZE_INIT(width, height), &area, rects, bounds->len, wish);

    *allocation = (GdkRectangle){(int)box.origin.x, (int)box.origin.y, width, height};
    return TRUE;
}

static void on_pointer_moved(OcBoardOverlay *self, double x, double y)
{
    GtkWidget *dice = GTK_WIDGET(self->dice);
    graphene_rect_t bounds;

    if (gtk_widget_get_visible(dice) && gtk_widget_compute_bounds(dice, GTK_WIDGET(self), &bounds))
        oc_part_set_class(dice, "pointed",
                          graphene_rect_contains_point(&bounds, &GRAPHENE_POINT_INIT(x, y)));
}

static void choose_dice_size(OcBoardOverlay *self)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self));

    oc_part_set_class(GTK_WIDGET(self->dice), "compact",
                      width < COMPACT_LINES * oc_part_line_height(GTK_WIDGET(self)));
}

static void on_notices_changed(OcBoardOverlay *self)
{
    self->notice_stale = TRUE;
}

/* The card is made here, and not when the notice is queued, because the game has by now finished
 * emitting its signals, and the card's button has been enabled. */
static void update(OcBoardOverlay *self)
{
    const OcNotice *notice = oc_match_session_get_notice(self->session);
    OcGame *game = oc_match_session_get_game(self->session);

    if (!self->notice_stale && (notice != NULL) == (self->notice != NULL))
        return;
    self->notice_stale = FALSE;
    if (self->notice) {
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
        gtk_overlay_remove_overlay(self->overlay, g_steal_pointer(&self->notice));
    }
    if (!notice)
        return;

    self->notice_places = (OcSet){0};
    if (notice->kind == OC_NOTICE_TURN_BEGINS) {
        g_auto(OcRecap) recap = oc_recap_of_turn(game);

        self->notice_places = recap.lost;
    }
    oc_battle_dice_hide(self->dice);
    self->notice = GTK_WIDGET(oc_notice_card_new(notice, game));
    gtk_overlay_add_overlay(self->overlay, self->notice);
    gtk_widget_grab_focus(self->notice);
    g_signal_emit(self, notice_shown_signal, 0,
                  oc_notice_card_get_text(OC_NOTICE_CARD(self->notice)));
}

GtkWidget *oc_board_overlay_get_notice(OcBoardOverlay *self)
{
    return self->notice;
}

OcBoardOverlay *oc_board_overlay_new(OcMatchSession *session, OcCanvas *canvas,
                                     GtkWidget *prompt_bar)
{
    OcBoardOverlay *self = g_object_new(OC_TYPE_BOARD_OVERLAY, NULL);
    GtkEventController *motion = gtk_event_controller_motion_new();

    self->session = g_object_ref(session);
    self->canvas = canvas;
    self->dice = oc_battle_dice_new(session);
    self->overlay = g_object_new(GTK_TYPE_OVERLAY, "child", canvas, NULL);
    gtk_overlay_add_overlay(self->overlay, GTK_WIDGET(self->dice));
    gtk_overlay_add_overlay(self->overlay, prompt_bar);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->overlay));

    oc_listen(self, self->overlay, "get-child-position", place_child);
    oc_listen(self, oc_match_session_get_notices(session), "changed", on_notices_changed);
    g_signal_connect_object(session, "changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    /* A click dismisses the dice. If it also rolls them, they come back at once. */
    oc_listen(self->dice, canvas, "clicked", oc_battle_dice_hide);
    oc_listen(self, self->dice, "show", choose_dice_size);
    oc_listen(self, motion, "motion", on_pointer_moved);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    return self;
}

static void oc_board_overlay_dispose(GObject *object)
{
    G_OBJECT_CLASS(oc_board_overlay_parent_class)->dispose(object);
    g_clear_object(&OC_BOARD_OVERLAY(object)->session);
}

static void oc_board_overlay_class_init(OcBoardOverlayClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_board_overlay_dispose;
    notice_shown_signal = oc_signal_new("notice-shown", OC_TYPE_BOARD_OVERLAY, G_TYPE_STRING);
}

static void oc_board_overlay_init(OcBoardOverlay *self)
{
}
