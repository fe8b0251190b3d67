/* A deck of event tokens. Each event is one kind of effect with an amount, so that a new event is
 * data. A deck that has been shared is never changed again. */
#pragma once

#include "engine/base/text.h"

#define OC_EVENT_TOKENS 5 /* on the board, and so the fewest that a deck may hold */
#define OC_MAX_DECK_EVENTS 100

typedef enum {
    /* These act on the token's territory or, if the event is global, on every territory. */
    OC_EFFECT_DEFENCE_BONUS,      /* defending, the highest die counts `amount` more */
    OC_EFFECT_ATTACK_BONUS,       /* attacking from it, the highest die counts `amount` more */
    OC_EFFECT_ATTACK_DICE_LIMIT,  /* attacks on it roll at most `amount` dice */
    OC_EFFECT_DEFENCE_DICE_LIMIT, /* it defends with at most `amount` dice */
    OC_EFFECT_GARRISON,           /* it gains or loses armies when its holder reinforces */
    OC_EFFECT_CONQUEST_LOSS,      /* a conqueror loses `amount` of the armies moved in */
    /* These are always global. */
    OC_EFFECT_REINFORCEMENTS,     /* more or fewer armies to place */
    OC_EFFECT_MIN_REINFORCEMENTS, /* at least `amount` armies to place */
    OC_EFFECT_SEA_DICE_LIMIT,     /* attacks over the sea roll at most `amount` dice */
    OC_EFFECT_EXTRA_MOVES,        /* `amount` more strategic moves */
    OC_N_EFFECTS,
} OcEffect;

/* What a deck's file may say of an effect. An amount is never 0. */
typedef struct {
    const char *keyword; /* "defence-bonus"… */
    int min_amount, max_amount;
    gboolean only_global;
} OcEffectInfo;

const OcEffectInfo *oc_effect_info(OcEffect effect);

typedef struct {
    char *id;
    OcText name;
    char *emblem; /* the id of a built-in event, whose picture it wears; or NULL */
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

/* The event's effect, as a translated sentence. */
char *oc_event_describe(const OcEvent *event);

#define oc_deck_event(deck, i) (&g_array_index((deck)->events, OcEvent, i))
