#include "engine/rules/cards.h"

#include "engine/rules/rules-private.h"

#define WORTH_ONE_OF_EACH 10
#define WORTH_WITH_JOKER 12

static const guint worth_of_three[] = {
    [OC_SUIT_INFANTRY] = 6, [OC_SUIT_CAVALRY] = 8, [OC_SUIT_CANNON] = 4};

/* The cards are numbered: one for each territory, then the jokers. */
static guint count_cards(const OcState *state)
{
    return state->n_lots + (guint)OC_JOKERS;
}

static gint8 place_of(const OcState *state, guint number)
{
    return number < state->n_lots ? state->lots[number].card
                                  : state->jokers[number - state->n_lots];
}

static void put(OcState *state, guint number, gint8 place)
{
    if (number < state->n_lots)
        state->lots[number].card = place;
    else
        state->jokers[number - state->n_lots] = place;
}

static OcCard card_of(const OcState *state, guint number)
{
    return number < state->n_lots ? (OcCard)number : OC_CARD_JOKER;
}

OcSuit oc_card_suit(const OcBoard *board, OcCard card)
{
    return card == OC_CARD_JOKER ? OC_SUIT_JOKER : board->territories[card].suit;
}

guint oc_cards_hand(const OcState *state, OcPlayer player, OcCard hand[OC_MAX_HAND])
{
    guint n = 0;

    for (guint t = 0; t < state->n_lots; t++) {
        hand[n] = (OcCard)t;
        n += state->lots[t].card == player;
    }
    for (guint i = 0; i < OC_JOKERS; i++)
        if (state->jokers[i] == player)
            hand[n++] = OC_CARD_JOKER;
    return n;
}

static guint bonus_of(const OcState *state, OcPlayer player, OcCard card)
{
    return card != OC_CARD_JOKER && state->lots[card].owner == player ? OC_HELD_CARD_BONUS : 0;
}

guint oc_cards_worth(const OcRules *rules, const OcState *state, OcPlayer player,
                     const OcCard cards[OC_SET_CARDS])
{
    guint of_suit[OC_SUIT_JOKER + 1] = {0};
    guint bonus = 0;

    for (guint i = 0; i < OC_SET_CARDS; i++) {
        of_suit[oc_card_suit(rules->board, cards[i])]++;
        bonus += bonus_of(state, player, cards[i]);
    }
    for (OcSuit suit = OC_SUIT_INFANTRY; suit <= OC_SUIT_CANNON; suit++) {
        if (of_suit[suit] == 3)
            return worth_of_three[suit] + bonus;
        if (of_suit[suit] == 2)
            return of_suit[OC_SUIT_JOKER] == 1 ? WORTH_WITH_JOKER + bonus : 0;
    }
    return of_suit[OC_SUIT_JOKER] == 0 ? WORTH_ONE_OF_EACH + bonus : 0;
}

guint oc_cards_best_set(const OcRules *rules, const OcState *state, OcPlayer player,
                        OcCard cards[OC_SET_CARDS])
{
    /* Of two sets of equal worth the earlier is kept, which spares a joker. */
    static const OcSuit shapes[][OC_SET_CARDS] = {
        {OC_SUIT_INFANTRY, OC_SUIT_CAVALRY, OC_SUIT_CANNON},
        {OC_SUIT_CANNON, OC_SUIT_CANNON, OC_SUIT_CANNON},
        {OC_SUIT_INFANTRY, OC_SUIT_INFANTRY, OC_SUIT_INFANTRY},
        {OC_SUIT_CAVALRY, OC_SUIT_CAVALRY, OC_SUIT_CAVALRY},
        {OC_SUIT_CANNON, OC_SUIT_CANNON, OC_SUIT_JOKER},
        {OC_SUIT_INFANTRY, OC_SUIT_INFANTRY, OC_SUIT_JOKER},
        {OC_SUIT_CAVALRY, OC_SUIT_CAVALRY, OC_SUIT_JOKER},
    };
    OcCard hand[OC_MAX_HAND];
    OcCard choice[OC_SUIT_JOKER + 1][OC_SET_CARDS] = {0}; /* of each suit, held territories first */
    guint n_choice[OC_SUIT_JOKER + 1] = {0};
    guint best = 0;

    if (state->players[player].n_cards < OC_SET_CARDS)
        return 0;

    const guint n = oc_cards_hand(state, player, hand);
    for (guint round = 0; round < 2; round++) {
        for (guint i = 0; i < n; i++) {
            const OcSuit suit = oc_card_suit(rules->board, hand[i]);
            if ((bonus_of(state, player, hand[i]) > 0) == (round == 0) &&
                n_choice[suit] < OC_SET_CARDS)
                choice[suit][n_choice[suit]++] = hand[i];
        }
    }

    for (gsize s = 0; s < G_N_ELEMENTS(shapes); s++) {
        guint used[OC_SUIT_JOKER + 1] = {0};
        OcCard set[OC_SET_CARDS];
        guint size = 0;

        for (; size < OC_SET_CARDS && used[shapes[s][size]] < n_choice[shapes[s][size]]; size++)
            set[size] = choice[shapes[s][size]][used[shapes[s][size]]++];
        const guint worth = size == OC_SET_CARDS ? oc_cards_worth(rules, state, player, set) : 0;
        if (worth > best) {
            best = worth;
            memcpy(cards, set, sizeof set);
        }
    }
    return best;
}

void oc_cards_foreach_set(const OcRules *rules, const OcState *state, OcPlayer player,
                          OcActionFunc func, gpointer user_data)
{
    OcCard hand[OC_MAX_HAND];
    guint n = oc_cards_hand(state, player, hand);

    /* No set holds two jokers, and either makes the same sets. */
    if (n >= 2 && hand[n - 2] == OC_CARD_JOKER)
        n--;
    for (guint i = 0; i < n; i++) {
        for (guint j = i + 1; j < n; j++) {
            for (guint k = j + 1; k < n; k++) {
                const OcAction trade = {.kind = OC_ACTION_TRADE,
                                        .cards = {hand[i], hand[j], hand[k]}};
                if (oc_cards_worth(rules, state, player, trade.cards) > 0)
                    func(&trade, user_data);
            }
        }
    }
}

/* Whether the player on turn has these three cards. */
gboolean oc_cards_held(const OcRules *rules, const OcState *state, const OcCard cards[OC_SET_CARDS])
{
    int spare_jokers = 0;

    for (guint i = 0; i < OC_JOKERS; i++)
        spare_jokers += state->jokers[i] == state->player;
    for (guint i = 0; i < OC_SET_CARDS; i++) {
        if (cards[i] == OC_CARD_JOKER)
            spare_jokers--;
        else if (cards[i] >= state->n_lots || state->lots[cards[i]].card != state->player ||
                 cards[i] == cards[(i + 1) % OC_SET_CARDS])
            return FALSE;
    }
    return spare_jokers >= 0;
}

void oc_cards_discard(OcState *state, const OcCard cards[OC_SET_CARDS])
{
    for (guint i = 0; i < OC_SET_CARDS; i++) {
        const guint joker = state->n_lots + (guint)(state->jokers[0] != state->player);
        put(state, cards[i] == OC_CARD_JOKER ? joker : cards[i], OC_CARD_DISCARDED);
    }
    state->players[state->player].n_cards -= OC_SET_CARDS;
}

guint oc_cards_move_all(OcState *state, gint8 from, gint8 to)
{
    guint moved = 0;

    for (guint i = 0; i < count_cards(state); i++) {
        if (place_of(state, i) == from) {
            put(state, i, to);
            moved++;
        }
    }
    return moved;
}

static guint list_pile(const OcState *state, guint16 pile[OC_MAX_TERRITORIES + OC_JOKERS])
{
    guint n = 0;

    for (guint t = 0; t < state->n_lots; t++) {
        pile[n] = (guint16)t;
        n += state->lots[t].card == OC_CARD_IN_PILE;
    }
    for (guint i = 0; i < OC_JOKERS; i++) {
        pile[n] = (guint16)(state->n_lots + i);
        n += state->jokers[i] == OC_CARD_IN_PILE;
    }
    return n;
}

OcCard oc_cards_draw(OcState *state, OcPlayer player)
{
    guint16 pile[OC_MAX_TERRITORIES + OC_JOKERS];
    guint n = list_pile(state, pile);

    if (n == 0 && oc_cards_move_all(state, OC_CARD_DISCARDED, OC_CARD_IN_PILE) > 0)
        n = list_pile(state, pile);
    if (n == 0)
        return OC_NO_CARD;

    const guint number = pile[oc_rng_below(&state->rng, n)];
    put(state, number, player);
    state->players[player].n_cards++;
    return card_of(state, number);
}
