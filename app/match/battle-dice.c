#include "app/match/battle-dice.h"

#include "app/match/signals.h"
#include "ui/panels/dice-panel.h"
#include "ui/panels/dice-view.h"
#include "ui/panels/parts.h"

#define SHOWN_MS 2200      /* The dice stay this long after a roll, at normal speed. */
#define LEAST_SHOWN_MS 900 /* They stay at least this long at any speed. */

struct _OcBattleDice {
    GtkBox parent_instance;

    OcMatchSession *session;
    GSignalGroup *game_signals;
    OcDiceView *view;
    GtkWidget *attacker_losses, *defender_losses;
    OcAction attack;
    guint hide_source;
};

G_DEFINE_FINAL_TYPE(OcBattleDice, oc_battle_dice, GTK_TYPE_BOX)

void oc_battle_dice_hide(OcBattleDice *self)
{
    g_clear_handle_id(&self->hide_source, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static gboolean on_hide_due(gpointer self)
{
    oc_battle_dice_hide(self);
    return G_SOURCE_REMOVE;
}

static void show_losses(GtkWidget *label, guint losses)
{
    g_autofree char *text = losses > 0 ? oc_part_signed(-(gint64)losses) : g_strdup("0");

    oc_part_print(label, "%s", text);
    oc_part_set_class(label, "none", losses == 0);
}

static void show_roll(OcBattleDice *self, const OcReport *report)
{
    const OcSetup *setup = oc_game_get_setup(oc_match_session_get_game(self->session));
    const double speed = oc_match_session_get_speed(self->session);
    const guint n_columns = MAX(report->roll.n_attack, report->roll.n_defence);
    const double pace = speed > 0 ? 1 / speed : 0;

    /* The overlay places the dice again when they are measured again. */
    self->attack = report->action;
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    gtk_widget_queue_resize(GTK_WIDGET(self));

    oc_part_set_class(GTK_WIDGET(self), "pointed", FALSE);
    oc_part_set_class(GTK_WIDGET(self), "one-column", n_columns == 1);
    oc_part_set_class(GTK_WIDGET(self), "two-columns", n_columns == 2);
    oc_dice_view_show(self->view, &report->roll, oc_player_colour(setup, report->player),
                      oc_player_colour(setup, report->defender), (guint)(OC_DICE_ROLL_MS * pace));
    show_losses(self->attacker_losses, report->roll.attacker_losses);
    show_losses(self->defender_losses, report->roll.defender_losses);
    g_clear_handle_id(&self->hide_source, g_source_remove);
    self->hide_source =
        g_timeout_add((guint)MAX(SHOWN_MS * pace, LEAST_SHOWN_MS), on_hide_due, self);
}

/* The dice stay through the move-in, which may follow the last roll by itself. */
static void on_acted(OcBattleDice *self, const OcReport *report)
{
    if (report->roll.n_attack > 0)
        show_roll(self, report);
    else if (report->action.kind != OC_ACTION_OCCUPY && !report->automatic)
        oc_battle_dice_hide(self);
}

static void on_rolling_changed(OcBattleDice *self)
{
    oc_part_set_class(GTK_WIDGET(self), "rolling", oc_dice_view_is_rolling(self->view));
}

static void follow_shown_game(OcBattleDice *self)
{
    oc_battle_dice_hide(self);
    g_signal_group_set_target(self->game_signals, oc_match_session_get_skipping(self->session)
                                                      ? NULL
                                                      : oc_match_session_get_shown(self->session));
}

const OcAction *oc_battle_dice_get_attack(OcBattleDice *self)
{
    return &self->attack;
}

OcBattleDice *oc_battle_dice_new(OcMatchSession *session)
{
    OcBattleDice *self = g_object_new(OC_TYPE_BATTLE_DICE, "spacing", 8, "can-target", FALSE, NULL);

    self->session = g_object_ref(session);
    oc_listen(self, session, "shown-changed", follow_shown_game);
    follow_shown_game(self);
    return self;
}

static void oc_battle_dice_dispose(GObject *object)
{
    OcBattleDice *self = OC_BATTLE_DICE(object);

    g_clear_handle_id(&self->hide_source, g_source_remove);
    g_clear_object(&self->game_signals);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(oc_battle_dice_parent_class)->dispose(object);
}

static void oc_battle_dice_class_init(OcBattleDiceClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_battle_dice_dispose;
    /* The announcer already tells a screen reader of each roll. */
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void oc_battle_dice_init(OcBattleDice *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "match-dice");
    self->view =
        g_object_new(OC_TYPE_DICE_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->view));

    GtkWidget *losses = oc_part_box(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL, 20);

    gtk_box_set_homogeneous(GTK_BOX(losses), TRUE);
    self->attacker_losses = oc_part_number(losses, "loss");
    self->defender_losses = oc_part_number(losses, "loss");
    oc_listen(self, self->view, "rolling-changed", on_rolling_changed);

    self->game_signals = g_signal_group_new(OC_TYPE_GAME);
    g_signal_group_connect_swapped(self->game_signals, "acted", G_CALLBACK(on_acted), self);
    g_signal_group_connect_swapped(self->game_signals, "rewound", G_CALLBACK(oc_battle_dice_hide),
                                   self);
}
