#include "ui/panels/hand.h"

#include "engine/rules/cards.h"
#include "engine/story/sentences.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

#define CARDS_IN_A_ROW 4
#define SETS_IN_A_ROW 3
#define N_SUITS (OC_SUIT_JOKER + 1)
/* Sets come in this many combinations of suits: three of three alike, three of a joker with two
 * alike, and one of each. */
#define MOST_SETS 7

typedef struct {
    OcCard card;
    gboolean held; /* The player holds the card's territory, which adds to a set's worth. */
} Card;

/* The best set of one combination of suits. */
typedef struct {
    OcCard cards[OC_SET_CARDS];
    guint suits, worth;
    GtkWidget *button;
} Set;

struct _OcHand {
    GtkBox parent_instance;
    GtkWidget *cards, *sets, *note, *trade;
    OcPlayer player;
    guint n_cards, n_sets, n_picked;
    Card hand[OC_MAX_HAND];
    GtkWidget *buttons[OC_MAX_HAND];
    Set best[MOST_SETS];
    guint picked[OC_SET_CARDS]; /* These index the hand, the oldest pick first. */
};

G_DEFINE_FINAL_TYPE(OcHand, oc_hand, GTK_TYPE_BOX)

static OcPanel *get_panel(OcHand *self)
{
    return OC_PANEL(gtk_widget_get_ancestor(GTK_WIDGET(self), OC_TYPE_PANEL));
}

static OcGame *get_game(OcHand *self)
{
    return oc_panel_get_game(get_panel(self));
}

static const char *suit_name(OcSuit suit)
{
    const char *const names[N_SUITS] = {C_("card", "Infantry"), C_("card", "Cavalry"),
                                        C_("card", "Cannon"), C_("card", "Joker")};

    return names[suit];
}

/* Returns a number that is the same for sets of the same suits, in any order. */
static guint count_suits(const OcBoard *board, const OcCard cards[OC_SET_CARDS])
{
    guint suits = 0;

    for (guint i = 0; i < OC_SET_CARDS; i++)
        suits += 1U << (2 * oc_card_suit(board, cards[i]));
    return suits;
}

static int find_pick(const OcHand *self, guint index)
{
    for (guint i = 0; i < self->n_picked; i++)
        if (self->picked[i] == index)
            return (int)i;
    return -1;
}

static OcAction picked_trade(const OcHand *self)
{
    OcAction action = {.kind = OC_ACTION_TRADE};

    for (guint i = 0; i < self->n_picked; i++)
        action.cards[i] = self->hand[self->picked[i]].card;
    return action;
}

static const char *write_note(const OcHand *self, guint worth, gboolean may_trade)
{
    if (self->n_cards == 0)
        return _("No cards yet. Conquer a territory to draw one.");
    if (self->n_sets == 0)
        return _("No set yet: it takes three alike, one of each, or a joker with two alike.");
    if (!may_trade)
        return _("Sets are traded while you reinforce.");
    if (worth == 0)
        return self->n_picked < OC_SET_CARDS ? _("Pick three cards to trade.")
                                             : _("These three cards do not make a set.");
    return NULL;
}

static void show_picks(OcHand *self)
{
    OcGame *game = get_game(self);
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    const OcAction trade = picked_trade(self);
    const guint worth = self->n_picked == OC_SET_CARDS
                            ? oc_cards_worth(rules, state, self->player, trade.cards)
                            : 0;
    const gboolean may_trade = state->player == self->player && state->phase == OC_PHASE_REINFORCE;
    g_autofree char *label =
        g_strdup_printf(oc_ngettext("Trade for %u army", "Trade for %u armies", worth), worth);

    for (guint i = 0; i < self->n_cards; i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->buttons[i]), find_pick(self, i) >= 0);
    for (guint i = 0; i < self->n_sets; i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->best[i].button),
                                     worth == self->best[i].worth &&
                                         count_suits(rules->board, trade.cards) ==
                                             self->best[i].suits);
    oc_part_show_text(self->note, write_note(self, worth, may_trade));
    gtk_button_set_label(GTK_BUTTON(self->trade), label);
    gtk_widget_set_visible(self->trade, may_trade && worth > 0);
}

static void pick_set(OcHand *self, const Set *set)
{
    self->n_picked = 0;
    for (guint i = 0; i < OC_SET_CARDS; i++) {
        guint index = 0;
        while (self->hand[index].card != set->cards[i] || find_pick(self, index) >= 0)
            index++;
        self->picked[self->n_picked++] = index;
    }
}

static void on_set_clicked(OcHand *self, GtkWidget *button)
{
    for (guint i = 0; i < self->n_sets; i++)
        if (self->best[i].button == button)
            pick_set(self, &self->best[i]);
    show_picks(self);
}

/* A fourth card takes the place of the first that was picked. */
static void on_card_clicked(OcHand *self, GtkWidget *button)
{
    guint index = 0;

    while (self->buttons[index] != button)
        index++;

    const int found = find_pick(self, index);
    if (found >= 0 || self->n_picked == OC_SET_CARDS) {
        self->n_picked--;
        for (guint i = MAX(found, 0); i < self->n_picked; i++)
            self->picked[i] = self->picked[i + 1];
    }
    if (found < 0)
        self->picked[self->n_picked++] = index;
    show_picks(self);
}

static void on_trade(OcHand *self)
{
    const OcAction trade = picked_trade(self);

    oc_panel_request_action(get_panel(self), &trade);
}

/* Adds button number `n`, which holds an empty box, to some rows of equal cells. */
static GtkWidget *add_button(GtkWidget *rows, guint n, guint in_a_row, const char *css_class)
{
    if (n % in_a_row == 0) {
        /* This comes first, because GTK does not measure a hidden box again when it gains a
         * child. */
        gtk_widget_set_visible(rows, TRUE);

        GtkWidget *row = oc_part_box(rows, GTK_ORIENTATION_HORIZONTAL, 4);
        gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
        for (guint i = 0; i < in_a_row; i++)
            gtk_box_append(GTK_BOX(row), adw_bin_new());
    }

    GtkWidget *cell = gtk_widget_get_first_child(gtk_widget_get_last_child(rows));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "child",
                                     gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), NULL);

    for (guint i = 0; i < n % in_a_row; i++)
        cell = gtk_widget_get_next_sibling(cell);
    gtk_widget_add_css_class(button, css_class);
    adw_bin_set_child(ADW_BIN(cell), button);
    return button;
}

static char *name_card(const OcBoard *board, OcCard card)
{
    return card == OC_CARD_JOKER ? g_strdup(suit_name(OC_SUIT_JOKER)) : oc_board_name(board, card);
}

char *oc_card_describe(const OcBoard *board, OcCard card)
{
    g_autofree char *name = name_card(board, card);

    if (card == OC_CARD_JOKER)
        return g_steal_pointer(&name);
    return g_strdup_printf("%s: %s", name, suit_name(oc_card_suit(board, card)));
}

void oc_card_face_fill(GtkWidget *face, const OcBoard *board, OcCard card, gboolean held)
{
    g_autofree char *name = name_card(board, card);

    oc_part_print(oc_part_number(face, "bonus"), "%s",
                  held ? "+" G_STRINGIFY(OC_HELD_CARD_BONUS) : "");
    oc_figure_show_suit(oc_part_figure(face, "suit"), oc_card_suit(board, card));
    g_object_set(oc_part_paragraph(face, "card-name"), "label", name, "xalign", 0.5, "justify",
                 GTK_JUSTIFY_CENTER, "max-width-chars", 4, "lines", 3, "ellipsize",
                 PANGO_ELLIPSIZE_END, "vexpand", TRUE, NULL);
    gtk_widget_set_vexpand(face, FALSE);
}

static void add_card(OcHand *self, const OcBoard *board, guint index)
{
    const Card *card = &self->hand[index];
    g_autofree char *description = oc_card_describe(board, card->card);
    g_autoptr(GString) words = g_string_new(description);
    GtkWidget *button = add_button(self->cards, index, CARDS_IN_A_ROW, "playing-card");
    GtkWidget *face = gtk_button_get_child(GTK_BUTTON(button));

    gtk_orientable_set_orientation(GTK_ORIENTABLE(face), GTK_ORIENTATION_VERTICAL);
    oc_card_face_fill(face, board, card->card, card->held);
    if (card->card != OC_CARD_JOKER) {
        OcSet place = {0};

        oc_set_add(&place, card->card);
        oc_panel_point_from(get_panel(self), button, &place);
    }
    if (card->held)
        oc_sentence_add(words, "\n", "%s", _("You hold this territory: 2 more armies in a set."));
    oc_part_explain(button, words->str);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_card_clicked), self,
                            G_CONNECT_SWAPPED);
    self->buttons[index] = button;
}

static void add_set(OcHand *self, const OcBoard *board, guint index)
{
    Set *set = &self->best[index];
    g_autoptr(GString) suits = g_string_new(NULL);

    set->button = add_button(self->sets, index, SETS_IN_A_ROW, "card-set");

    GtkWidget *box = gtk_button_get_child(GTK_BUTTON(set->button));
    for (OcSuit suit = 0; suit < N_SUITS; suit++) {
        for (guint i = 0; i < OC_SET_CARDS; i++) {
            if (oc_card_suit(board, set->cards[i]) != suit)
                continue;
            oc_figure_show_suit(oc_part_figure(box, ""), suit);
            oc_sentence_add(suits, ", ", "%s", suit_name(suit));
        }
    }
    oc_part_print(oc_part_number(box, "caption-heading"), "%u", set->worth);
    gtk_widget_set_halign(box, GTK_ALIGN_CENTER);

    /* Translators: three kinds of card. */
    g_autofree char *words = g_strdup_printf(
        oc_ngettext("%s: a set worth %u army", "%s: a set worth %u armies", set->worth), suits->str,
        set->worth);
    oc_part_explain(set->button, words);
    g_signal_connect_object(set->button, "clicked", G_CALLBACK(on_set_clicked), self,
                            G_CONNECT_SWAPPED);
}

static void consider_set(const OcAction *trade, gpointer data)
{
    OcHand *self = data;
    const OcRules *rules = oc_game_get_rules(get_game(self));
    const Set set = {
        .cards = {trade->cards[0], trade->cards[1], trade->cards[2]},
        .suits = count_suits(rules->board, trade->cards),
        .worth =
            oc_cards_worth(rules, oc_game_get_state(get_game(self)), self->player, trade->cards),
    };
    guint i = 0;

    while (i < self->n_sets && self->best[i].suits != set.suits)
        i++;
    if (i == self->n_sets)
        self->best[self->n_sets++] = set;
    else if (set.worth > self->best[i].worth)
        self->best[i] = set;
}

/* Sorts the most valuable set first and, of two equal ones, the one without a joker. */
static int compare_sets(const void *a, const void *b)
{
    const Set *x = a;
    const Set *y = b;

    return x->worth != y->worth ? (int)y->worth - (int)x->worth : (int)x->suits - (int)y->suits;
}

static void clear(OcHand *self)
{
    oc_part_clear(self->cards);
    oc_part_clear(self->sets);
    gtk_widget_set_visible(self->cards, FALSE);
    gtk_widget_set_visible(self->sets, FALSE);
    oc_part_show_text(self->note, NULL);
    gtk_button_set_label(GTK_BUTTON(self->trade), "");
    self->player = OC_NOBODY;
    self->n_cards = self->n_sets = self->n_picked = 0;
}

static void deal(OcHand *self, OcPlayer player, const Card *hand, guint n_cards)
{
    const OcRules *rules = oc_game_get_rules(get_game(self));

    clear(self);
    self->player = player;
    self->n_cards = n_cards;
    memcpy(self->hand, hand, n_cards * sizeof *hand);
    for (guint i = 0; i < n_cards; i++)
        add_card(self, rules->board, i);
    oc_cards_foreach_set(rules, oc_game_get_state(get_game(self)), player, consider_set, self);
    qsort(self->best, self->n_sets, sizeof(Set), compare_sets);
    for (guint i = 0; i < self->n_sets; i++)
        add_set(self, rules->board, i);
    if (self->n_sets > 0)
        pick_set(self, &self->best[0]);
}

void oc_hand_show(OcHand *self, OcPlayer player)
{
    if (player == OC_NOBODY) {
        clear(self);
        return;
    }

    const OcState *state = oc_game_get_state(get_game(self));
    OcCard cards[OC_MAX_HAND];
    Card hand[OC_MAX_HAND];
    const guint n_cards = oc_cards_hand(state, player, cards);
    gboolean same = player == self->player && n_cards == self->n_cards;

    for (guint i = 0; i < n_cards; i++) {
        hand[i] = (Card){cards[i],
                         cards[i] != OC_CARD_JOKER && state->territories[cards[i]].owner == player};
        same = same && hand[i].card == self->hand[i].card && hand[i].held == self->hand[i].held;
    }
    if (!same)
        deal(self, player, hand, n_cards);
    show_picks(self);
}

static void oc_hand_class_init(OcHandClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, OC_PANEL_RESOURCE("hand.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcHand, cards);
    gtk_widget_class_bind_template_child(widget_class, OcHand, sets);
    gtk_widget_class_bind_template_child(widget_class, OcHand, note);
    gtk_widget_class_bind_template_child(widget_class, OcHand, trade);
    gtk_widget_class_bind_template_callback(widget_class, on_trade);
}

static void oc_hand_init(OcHand *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->player = OC_NOBODY;
}
