/* A deck of events, from which a match draws its event tokens. Each event is one kind of effect
 * with an amount, so new events need no code. Once a deck is shared with a map or a game it must
 * not change; change a copy instead. */
#pragma once

#include "engine/base/text.h"

#define OC_EVENT_TOKENS 5 /* A match has this many, so a deck must have at least as many. */
#define OC_MAX_DECK_EVENTS 100

typedef enum {
    /* These act on the token's territory or, if the event is global, on every territory. */
    OC_EFFECT_DEFENCE_BONUS,      /* The defender's highest die counts `amount` more. */
    OC_EFFECT_ATTACK_BONUS,       /* Attacking from it, the highest die counts `amount` more. */
    OC_EFFECT_ATTACK_DICE_LIMIT,  /* Attacks on it roll at most `amount` dice. */
    OC_EFFECT_DEFENCE_DICE_LIMIT, /* It defends with at most `amount` dice. */
    OC_EFFECT_GARRISON,           /* It gains or loses armies when its holder reinforces. */
    OC_EFFECT_CONQUEST_LOSS,      /* A conqueror loses `amount` of the armies moved in. */
    /* These are always global. */
    OC_EFFECT_REINFORCEMENTS,     /* Everyone gets `amount` more armies to place, or fewer. */
    OC_EFFECT_MIN_REINFORCEMENTS, /* Everyone gets at least `amount` armies to place. */
    OC_EFFECT_SEA_DICE_LIMIT,     /* Attacks over the sea roll at most `amount` dice. */
    OC_EFFECT_EXTRA_MOVES,        /* Everyone may make `amount` more strategic moves. */
    OC_N_EFFECTS,
} OcEffect;

/* How a deck's file spells an effect, and which amounts it may give it. An amount is never 0. */
typedef struct {
    const char *keyword; /* For example "defence-bonus". */
    int min_amount, max_amount;
    gboolean only_global;
} OcEffectInfo;

const OcEffectInfo *oc_effect_info(OcEffect effect);

typedef struct {
    char *id;
    OcText name;
    char *emblem; /* The id of the standard event whose picture it uses, or NULL. */
    gboolean global;
    OcEffect effect;
    int amount;
    OcDict *extras;
} OcEvent;

typedef struct {
    OcText name;
    GArray *events; /* OcEvent */
    OcDict *extras;
} OcDeck;

OcDeck *oc_deck_new(void);
OcDeck *oc_deck_copy(const OcDeck *deck);
OcDeck *oc_deck_ref(const OcDeck *deck);
void oc_deck_unref(OcDeck *deck);

/* Returns whether two decks have the same contents. NULL equals only NULL. */
gboolean oc_deck_equal(const OcDeck *a, const OcDeck *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcDeck, oc_deck_unref)

/* Appends a copy of the event. */
void oc_deck_add(OcDeck *deck, const OcEvent *event);

/* Returns the event's effect as a translated sentence. */
char *oc_event_describe(const OcEvent *event);

#define oc_deck_event(deck, i) (&g_array_index((deck)->events, OcEvent, i))
