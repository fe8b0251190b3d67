#include "engine/rules/cards.h"

#include "engine/rules/rules-private.h"

#define N_SUITS (OC_SUIT_JOKER + 1)

G_STATIC_ASSERT(OC_MAX_HAND <= 64 * OC_SET_WORDS);

/* Of two sets of equal worth the earlier is the better, which spares a joker. */
static const struct {
    guint8 of_suit[N_SUITS];
    guint8 worth, tournament_worth; /* Both figures are in armies. */
} shapes[] = {
    {{[OC_SUIT_INFANTRY] = 1, [OC_SUIT_CAVALRY] = 1, [OC_SUIT_CANNON] = 1}, 10, 10},
    {{[OC_SUIT_CANNON] = 3}, 4, 8},
    {{[OC_SUIT_INFANTRY] = 3}, 6, 8},
    {{[OC_SUIT_CAVALRY] = 3}, 8, 8},
    {{[OC_SUIT_CANNON] = 2, [OC_SUIT_JOKER] = 1}, 12, 12},
    {{[OC_SUIT_INFANTRY] = 2, [OC_SUIT_JOKER] = 1}, 12, 12},
    {{[OC_SUIT_CAVALRY] = 2, [OC_SUIT_JOKER] = 1}, 12, 12},
};

static guint shape_worth(const OcRules *rules, gsize shape)
{
    return rules->setup.tournament_sets ? shapes[shape].tournament_worth : shapes[shape].worth;
}

/* The jokers may take one more word than the board does. */
static guint count_words(const OcState *state)
{
    return (state->n_territories + OC_JOKERS + 63U) / 64;
}

static guint count_jokers(const OcState *state, const OcSet *cards)
{
    return (guint)oc_set_has(cards, state->n_territories) +
           oc_set_has(cards, state->n_territories + 1U);
}

static OcCard card_of(const OcState *state, guint number)
{
    return number < state->n_territories ? (OcCard)number : OC_CARD_JOKER;
}

OcSuit oc_card_suit(const OcBoard *board, OcCard card)
{
    return card == OC_CARD_JOKER ? OC_SUIT_JOKER : board->territories[card].suit;
}

guint oc_cards_hand(const OcState *state, OcPlayer player, OcCard hand[OC_MAX_HAND])
{
    guint n = 0;

    for (guint w = 0; w < count_words(state); w++)
        OC_WORD_FOREACH (number, w, state->players[player].cards.words[w])
            hand[n++] = card_of(state, (guint)number);
    return n;
}

static guint bonus_of(const OcState *state, OcPlayer player, OcCard card)
{
    return card != OC_CARD_JOKER && state->territories[card].owner == player ? OC_HELD_CARD_BONUS
                                                                             : 0;
}

guint oc_cards_worth(const OcRules *rules, const OcState *state, OcPlayer player,
                     const OcCard cards[OC_SET_CARDS])
{
    guint8 of_suit[N_SUITS] = {0};
    guint bonus = 0;

    for (guint i = 0; i < OC_SET_CARDS; i++) {
        of_suit[oc_card_suit(rules->board, cards[i])]++;
        bonus += bonus_of(state, player, cards[i]);
    }
    for (gsize s = 0; s < G_N_ELEMENTS(shapes); s++)
        if (memcmp(shapes[s].of_suit, of_suit, sizeof of_suit) == 0)
            return shape_worth(rules, s) + bonus;
    return 0;
}

/* A choice holds the best three cards of each suit in a hand, those of held territories first. */
typedef struct {
    /* The last place of each suit takes any card beyond the best three. */
    OcCard cards[N_SUITS][OC_SET_CARDS + 1];
    guint8 n_cards[N_SUITS], n_held[N_SUITS];
} Choice;

static void choose(Choice *choice, const OcBoard *board, const OcPlayerState *player, gboolean held)
{
    for (guint w = 0; w < board->n_words; w++) {
        const guint64 places =
            held ? player->held.words[w] : board->all.words[w] & ~player->held.words[w];

        OC_WORD_FOREACH (t, w, player->cards.words[w] & places) {
            const OcSuit suit = board->territories[t].suit;

            choice->cards[suit][choice->n_cards[suit]] = (OcCard)t;
            choice->n_cards[suit] += choice->n_cards[suit] < OC_SET_CARDS;
        }
    }
}

guint oc_cards_best_set(const OcRules *rules, const OcState *state, OcPlayer player,
                        OcCard cards[OC_SET_CARDS])
{
    const OcPlayerState *seat = &state->players[player];

    if (seat->n_cards < OC_SET_CARDS)
        return 0;

    Choice choice = {.cards[OC_SUIT_JOKER] = {OC_CARD_JOKER}};
    guint best = 0, best_shape = 0;

    choose(&choice, rules->board, seat, TRUE);
    memcpy(choice.n_held, choice.n_cards, sizeof choice.n_held);
    choose(&choice, rules->board, seat, FALSE);
    choice.n_cards[OC_SUIT_JOKER] = (guint8)count_jokers(state, &seat->cards);

#pragma GCC unroll 8
    for (guint s = 0; s < G_N_ELEMENTS(shapes); s++) {
        guint worth = shape_worth(rules, s);
        guint whole = 1;

#pragma GCC unroll 8
        for (guint suit = 0; suit < N_SUITS; suit++) {
            worth += OC_HELD_CARD_BONUS * MIN(shapes[s].of_suit[suit], choice.n_held[suit]);
            whole &= choice.n_cards[suit] >= shapes[s].of_suit[suit];
        }
        best_shape = worth * whole > best ? s : best_shape;
        best = MAX(best, worth * whole);
    }
    for (guint suit = 0, n = 0; best > 0 && suit < N_SUITS; suit++)
        for (guint i = 0; i < shapes[best_shape].of_suit[suit]; i++)
            cards[n++] = choice.cards[suit][i];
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

gboolean oc_cards_held(const OcRules *rules, const OcState *state, const OcCard cards[OC_SET_CARDS])
{
    const OcSet *hand = &state->players[state->player].cards;
    int spare_jokers = (int)count_jokers(state, hand);

    for (guint i = 0; i < OC_SET_CARDS; i++) {
        if (cards[i] == OC_CARD_JOKER)
            spare_jokers--;
        else if (cards[i] >= state->n_territories || !oc_set_has(hand, cards[i]) ||
                 cards[i] == cards[(i + 1) % OC_SET_CARDS])
            return FALSE;
    }
    return spare_jokers >= 0;
}

void oc_cards_discard(OcState *state, const OcCard cards[OC_SET_CARDS])
{
    OcPlayerState *player = &state->players[state->player];
    const guint joker =
        state->n_territories + (guint)!oc_set_has(&player->cards, state->n_territories);

    for (guint i = 0; i < OC_SET_CARDS; i++) {
        const guint number = cards[i] == OC_CARD_JOKER ? joker : cards[i];

        oc_set_remove(&player->cards, number);
        oc_set_add(&state->discards, number);
    }
    player->n_cards -= OC_SET_CARDS;
}

void oc_cards_stack_pile(const OcRules *rules, OcState *state)
{
    state->pile = rules->board->all;
    for (guint i = 0; i < OC_JOKERS; i++)
        oc_set_add(&state->pile, state->n_territories + i);
}

void oc_cards_move_all(const OcState *state, OcSet *from, OcSet *to)
{
    for (guint w = 0; w < count_words(state); w++) {
        to->words[w] |= from->words[w];
        from->words[w] = 0;
    }
}

guint oc_cards_inherit(const OcRules *rules, OcState *state, OcPlayer loser)
{
    OcPlayerState *from = &state->players[loser], *to = &state->players[state->player];
    const guint cap = rules->setup.hand_cap;
    const guint kept = cap > 0 ? MIN(from->n_cards, cap - to->n_cards) : from->n_cards;

    /* A view knows how many cards the loser has, but not which, and then nothing is moved. */
    for (guint n = oc_set_count(&from->cards, count_words(state)); n > kept; n--) {
        const guint number = oc_set_nth(&from->cards, oc_rng_below(&state->rng, n));

        oc_set_remove(&from->cards, number);
        oc_set_add(&state->discards, number);
    }
    oc_cards_move_all(state, &from->cards, &to->cards);
    to->n_cards += kept;
    from->n_cards = 0;
    return kept;
}

/* Returns the number for the next joker. */
static guint renumber_jokers(const OcState *state, OcSet *cards, guint next)
{
    const guint end = next + count_jokers(state, cards);

    for (guint i = 0; i < OC_JOKERS; i++)
        oc_set_remove(cards, state->n_territories + i);
    for (; next < end; next++)
        oc_set_add(cards, next);
    return end;
}

void oc_cards_renumber_jokers(const OcRules *rules, OcState *state)
{
    guint next = renumber_jokers(state, &state->discards, state->n_territories);

    next = renumber_jokers(state, &state->pile, next);
    for (guint p = 0; p < rules->setup.n_players; p++)
        next = renumber_jokers(state, &state->players[p].cards, next);
}

OcCard oc_cards_draw(OcState *state, OcPlayer player)
{
    guint n = oc_set_count(&state->pile, count_words(state));

    if (n == 0) {
        oc_cards_move_all(state, &state->discards, &state->pile);
        n = oc_set_count(&state->pile, count_words(state));
    }
    if (n == 0)
        return OC_NO_CARD;

    const guint number = oc_set_nth(&state->pile, oc_rng_below(&state->rng, n));
    oc_set_remove(&state->pile, number);
    oc_set_add(&state->players[player].cards, number);
    state->players[player].n_cards++;
    return card_of(state, number);
}
