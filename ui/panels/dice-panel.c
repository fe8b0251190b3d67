#include "ui/panels/dice-panel.h"

#include "engine/story/roll.h"
#include "engine/story/sentences.h"
#include "ui/panels/dice-view.h"
#include "ui/panels/luck-panel.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

#define MAX_SPEED 1000.0

/* One side of the battle: its badge, its territory and what the roll cost it. */
typedef struct {
    OcFigure *badge;
    GtkWidget *place, *losses;
} Side;

struct _OcDicePanel {
    OcPanel parent_instance;
    OcDiceView *view;
    GtkMenuButton *luck_button;
    GtkWidget *battle, *sides, *notes;
    Side attacker, defender;
    double speed;
    gboolean rolled; /* The dice have been rolled since the last update. */
    guint shown;     /* This many actions lead up to the roll on show. */
};

G_DEFINE_FINAL_TYPE(OcDicePanel, oc_dice_panel, OC_TYPE_PANEL)

static GParamSpec *speed_pspec;

void oc_dice_panel_set_speed(OcDicePanel *self, double speed)
{
    g_return_if_fail(OC_IS_DICE_PANEL(self));

    self->speed = speed;
    g_object_notify_by_pspec(G_OBJECT(self), speed_pspec);
}

static void show_side(const Side *side, OcGame *game, OcPlayer player, OcTerritory territory,
                      guint losses)
{
    g_autofree char *place = oc_board_name(oc_game_get_board(game), territory);
    g_autofree char *lost = oc_part_signed(-(gint64)losses);

    oc_figure_show_badge(side->badge, oc_panel_colour(game, player));
    oc_part_print(side->place, "%s", place);
    oc_part_show_text(side->losses, losses > 0 ? lost : NULL);
}

static char *write_notes(OcGame *game, guint first, guint n_actions)
{
    const OcReport *last = oc_game_get_report(game, first + n_actions - 1);
    const OcBattleSummary battle = oc_battle_sum(game, first, n_actions);
    GString *notes = g_string_new(NULL);

    /* The notes name the events that affected the dice, and the one that this battle turned over.
     */
    const gint8 revealed = oc_game_get_report(game, first)->revealed;
    const guint events = last->roll.modifiers.events | (revealed >= 0 ? 1U << revealed : 0);

    if (battle.rolls == 0)
        oc_sentence_add(notes, " ", "%s", _("An empty hex falls without dice."));
    else if (last->conquered)
        oc_sentence_add(notes, " ", "%s", _("Conquest!"));
    if (oc_roll_has_tie(&last->roll))
        oc_sentence_add(notes, " ", "%s", _("A tie goes to the defender."));
    if (battle.rolls > 1)
        oc_sentence_add(notes, " ",
                        /* Translators: the attacker and their losses, then the defender's. */
                        oc_ngettext("Lost in %u roll: %s %u, %s %u.",
                                    "Lost in %u rolls: %s %u, %s %u.", battle.rolls),
                        battle.rolls, oc_sentence_name(game, last->player), battle.attacker_losses,
                        oc_sentence_name(game, last->defender), battle.defender_losses);
    if (events != 0) {
        g_autofree char *names = oc_event_names(game, (OcEventMask)events);

        /* Translators: the names of one or more events. */
        oc_sentence_add(notes, " ", _("In play: %s."), names);
    }
    return g_string_free(notes, FALSE);
}

static void show_battle(OcDicePanel *self, OcGame *game, guint end)
{
    const OcReport *last = oc_game_get_report(game, end - 1);
    guint first = end - 1;

    while (first > 0 && oc_sentence_gathers(oc_game_get_report(game, first - 1), last))
        first--;

    g_autofree char *notes = write_notes(game, first, end - first);
    g_autofree char *sentence = oc_sentence_actions(game, end - 1, 1);
    const gboolean moves = self->rolled && self->speed > 0 && last->roll.n_attack > 0;

    if (self->rolled || end != self->shown)
        oc_dice_view_show(self->view, &last->roll, oc_panel_colour(game, last->player),
                          oc_panel_colour(game, last->defender),
                          moves ? (guint)(OC_DICE_ROLL_MS / self->speed) : 0);
    show_side(&self->attacker, game, last->player, last->action.from, last->roll.attacker_losses);
    show_side(&self->defender, game, last->defender, last->action.to, last->roll.defender_losses);
    oc_part_print(self->notes, "%s", notes);
    oc_part_explain(self->notes, notes);
    oc_part_name(GTK_WIDGET(self->view), sentence);
}

static void update(OcPanel *panel, OcGame *game)
{
    OcDicePanel *self = OC_DICE_PANEL(panel);
    guint end = oc_game_count_actions(game);

    while (end > 0 && oc_game_get_report(game, end - 1)->action.kind != OC_ACTION_ATTACK)
        end--;
    gtk_widget_set_visible(self->battle, end > 0);
    oc_part_set_class(self->notes, "two-lines", end > 0);
    if (end > 0) {
        show_battle(self, game, end);
    } else {
        oc_part_print(self->notes, "%s", _("Nobody has attacked yet."));
        oc_part_explain(self->notes, _("Nobody has attacked yet."));
    }
    self->shown = end;
    self->rolled = FALSE;
}

static void forget(OcPanel *panel)
{
    OC_DICE_PANEL(panel)->shown = 0;
    OC_DICE_PANEL(panel)->rolled = FALSE;
}

static gboolean applies(OcGame *game)
{
    return oc_panel_is_playing(game) && oc_game_get_state(game)->turn > 0;
}

static void on_acted(OcDicePanel *self, const OcReport *report)
{
    if (report->action.kind == OC_ACTION_ATTACK)
        self->rolled = TRUE;
    if (self->rolled || !gtk_widget_get_visible(GTK_WIDGET(self)))
        oc_panel_queue_update(OC_PANEL(self));
}

/* The words do not give the result away while the dice tumble. */
static void on_rolling_changed(OcDicePanel *self)
{
    oc_part_set_class(GTK_WIDGET(self), "rolling", oc_dice_view_is_rolling(self->view));
}

/* The luck panel is made when it is first asked for. */
static void make_luck(GtkMenuButton *button, gpointer self)
{
    if (gtk_menu_button_get_popover(button))
        return;

    GtkWidget *luck = g_object_new(OC_TYPE_LUCK_PANEL, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", luck, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", 440, NULL);

    g_object_bind_property(self, "game", luck, "game", G_BINDING_SYNC_CREATE);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
}

static void oc_dice_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_double(value, OC_DICE_PANEL(object)->speed);
}

static void oc_dice_panel_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *pspec)
{
    oc_dice_panel_set_speed(OC_DICE_PANEL(object), g_value_get_double(value));
}

static void oc_dice_panel_class_init(OcDicePanelClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    object_class->get_property = oc_dice_panel_get_property;
    object_class->set_property = oc_dice_panel_set_property;
    panel_class->applies = applies;
    panel_class->forget = forget;
    panel_class->update = update;

    speed_pspec =
        g_param_spec_double("speed", NULL, NULL, 0, MAX_SPEED, 1,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, speed_pspec);

    g_type_ensure(OC_TYPE_DICE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, OC_PANEL_RESOURCE("dice-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcDicePanel, view);
    gtk_widget_class_bind_template_child(widget_class, OcDicePanel, luck_button);
    gtk_widget_class_bind_template_child(widget_class, OcDicePanel, battle);
    gtk_widget_class_bind_template_child(widget_class, OcDicePanel, sides);
    gtk_widget_class_bind_template_child(widget_class, OcDicePanel, notes);
    gtk_widget_class_bind_template_callback(widget_class, on_rolling_changed);
}

static Side make_side(GtkWidget *sides)
{
    GtkWidget *box = oc_part_box(sides, GTK_ORIENTATION_HORIZONTAL, 6);
    Side side;

    side.badge = oc_part_figure(box, "");
    side.place = oc_part_paragraph(box, "caption");
    side.losses = oc_part_number(box, "loss");
    return side;
}

static void oc_dice_panel_init(OcDicePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->speed = 1;
    self->attacker = make_side(self->sides);
    self->defender = make_side(self->sides);
    gtk_menu_button_set_create_popup_func(self->luck_button, make_luck, self, NULL);
    oc_panel_connect(OC_PANEL(self), "acted", G_CALLBACK(on_acted));
}
