#include "app/match/notice-card.h"

#include "app/match/recap.h"
#include "engine/base/i18n.h"
#include "engine/game/nouns.h"
#include "engine/rules/cards.h"
#include "engine/rules/scoring.h"
#include "ui/panels/hand.h"
#include "ui/panels/parts.h"

#define TEXT_WIDTH_CHARS 36

/* A summary of more than a few sentences is set in smaller type and wider lines. */
#define FEW_RECAP_LINES 4
#define MOST_RECAP_LINES 12
#define LONG_RECAP_WIDTH_CHARS 56

struct _OcNoticeCard {
    GtkBox parent_instance;

    GtkWidget *body, *buttons, *go_on;
    GString *text;
};

G_DEFINE_FINAL_TYPE(OcNoticeCard, oc_notice_card, GTK_TYPE_BOX)

static GtkWidget *add_text(OcNoticeCard *self, const char *css_class, const char *text)
{
    GtkWidget *label = oc_part_paragraph(self->body, css_class);

    g_object_set(label, "label", text, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER,
                 "max-width-chars", TEXT_WIDTH_CHARS, NULL);
    oc_sentence_add(self->text, "\n", "%s", text);
    return label;
}

static void add_title(OcNoticeCard *self, OcGame *game, OcPlayer player, const char *title)
{
    oc_figure_show_badge(oc_part_figure(self->body, "large"),
                         oc_player_colour(oc_game_get_setup(game), player));
    add_text(self, "title-2", title);
}

static void add_button(OcNoticeCard *self, const char *label)
{
    self->go_on = oc_part_button(self->buttons, label, "suggested-action");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->go_on), "turn.go-on");
}

static void show_drawn_card(OcNoticeCard *self, const OcNotice *notice, OcGame *game)
{
    g_autofree char *title = oc_sentence(_("For %s only"), oc_game_noun(game, notice->player));

    add_title(self, game, notice->player, title);
    if (notice->card == OC_NO_CARD) {
        add_text(self, "", _("Your hand is full, so you draw no card."));
    } else {
        const OcBoard *board = oc_game_get_board(game);
        g_autofree char *words = oc_card_describe(board, notice->card);
        GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

        add_text(self, "", _("You have drawn this card:"));
        oc_card_face_fill(face, board, notice->card, FALSE);
        gtk_widget_add_css_class(face, "drawn-card");
        gtk_widget_set_halign(face, GTK_ALIGN_CENTER);
        gtk_box_append(GTK_BOX(self->body), face);
        oc_sentence_add(self->text, " ", "%s", words);
    }
    add_button(self, _("Put It Away"));
}

static void show_closing_roll(OcNoticeCard *self, const OcNotice *notice, OcGame *game)
{
    const OcClosingRoll *roll = &notice->closing;
    const char *who = oc_game_noun(game, notice->player);
    const guint total = roll->dice[0] + roll->dice[1];
    const gboolean over = oc_game_get_phase(game) == OC_PHASE_OVER;
    g_autofree char *outcome = NULL;

    add_title(self, game, notice->player, _("The Closing Roll"));
    if (roll->forfeited) {
        outcome = oc_sentence(
            _("%s has conquered too many territories to roll. The match goes on."), who);
    } else {
        GtkWidget *dice = oc_part_box(self->body, GTK_ORIENTATION_HORIZONTAL, 12);

        gtk_widget_set_halign(dice, GTK_ALIGN_CENTER);
        for (guint i = 0; i < G_N_ELEMENTS(roll->dice); i++)
            oc_figure_show_die(oc_part_figure(dice, "closing-die"),
                               oc_player_colour(oc_game_get_setup(game), notice->player),
                               roll->dice[i]);
        outcome = oc_sentence(over ? _("%s rolls %u, which is %u or less. The match is over!")
                                   : _("%s rolls %u, which is more than %u. The match goes on."),
                              who, total, roll->threshold);
    }
    add_text(self, "", outcome);
    add_button(self, over ? _("See the Result") : C_("notice", "Continue"));
}

static void show_turn_begins(OcNoticeCard *self, const OcNotice *notice, OcGame *game)
{
    g_autofree char *title = oc_sentence(_("%s’s turn"), oc_game_noun(game, notice->player));
    g_auto(OcRecap) recap = oc_recap_of_turn(game);
    const gboolean is_long = g_strv_length(recap.lines) > FEW_RECAP_LINES;

    add_title(self, game, notice->player, title);
    if (recap.lines[0])
        add_text(self, "caption-heading dim-label", _("While you waited"));
    for (guint i = 0; i < MOST_RECAP_LINES && recap.lines[i]; i++) {
        GtkWidget *label = add_text(self, is_long ? "caption" : "", recap.lines[i]);

        if (is_long)
            gtk_label_set_max_width_chars(GTK_LABEL(label), LONG_RECAP_WIDTH_CHARS);
    }

    const OcPlayer previous = oc_game_find_take_back(game);

    if (previous != OC_NOBODY && oc_game_get_level(game, previous) == OC_LEVEL_HUMAN) {
        GtkWidget *button = oc_part_button(self->buttons, C_("turn", "Take Back"), "");
        g_autofree char *tooltip =
            oc_sentence(_("Go back to %s’s turn"), oc_game_noun(game, previous));

        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "turn.undo");
        gtk_widget_set_tooltip_text(button, tooltip);
    }
    add_button(self, _("Begin the Turn"));
}

OcNoticeCard *oc_notice_card_new(const OcNotice *notice, OcGame *game)
{
    OcNoticeCard *self = g_object_new(OC_TYPE_NOTICE_CARD, NULL);

    switch (notice->kind) {
    case OC_NOTICE_CARD_DRAWN:
        show_drawn_card(self, notice, game);
        break;
    case OC_NOTICE_CLOSING_ROLL:
        show_closing_roll(self, notice, game);
        break;
    case OC_NOTICE_TURN_BEGINS:
        show_turn_begins(self, notice, game);
        break;
    case OC_NOTICE_TIME_UP:
        add_text(self, "title-2", _("Time Is Up"));
        add_text(self, "", _("The next round is the last. Then the closing rolls begin."));
        add_button(self, C_("notice", "Continue"));
        break;
    case OC_NOTICE_PAUSED:
        add_text(self, "title-2", C_("clock", "Paused"));
        add_text(self, "", _("The clock is stopped, and the match waits."));
        add_button(self, C_("clock", "Resume"));
        break;
    }
    oc_part_name(GTK_WIDGET(self), self->text->str);
    return self;
}

const char *oc_notice_card_get_text(OcNoticeCard *self)
{
    return self->text->str;
}

static gboolean oc_notice_card_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(OC_NOTICE_CARD(widget)->go_on);
}

static void oc_notice_card_finalize(GObject *object)
{
    g_string_free(OC_NOTICE_CARD(object)->text, TRUE);
    G_OBJECT_CLASS(oc_notice_card_parent_class)->finalize(object);
}

static void oc_notice_card_class_init(OcNoticeCardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_notice_card_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = oc_notice_card_grab_focus;
}

static void oc_notice_card_init(OcNoticeCard *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 14, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "match-notice");
    self->text = g_string_new(NULL);
    self->body = oc_part_box(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL, 6);
    self->buttons = oc_part_box(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_set_halign(self->buttons, GTK_ALIGN_CENTER);
}
