/* A ruleset is the rules that someone asks for on the start page: rule options, the two variants
 * and an event deck. It may ask for more than a map allows; oc_choices_fit() leaves that out. The
 * last set-up and each saved preset store one in the settings. */
#pragma once

#include "engine/rules/setup.h"

typedef struct {
    GStrv options; /* Each is "KEY=VALUE" as in rule-options.h, and no key is repeated. */
    gboolean ports, events;
    char *deck_path; /* The path is "" for the standard deck. */
    OcDeck *deck;    /* This is what that file held, or NULL if the deck is not from a file. */
} OcRuleset;

/* Returns the standard rules. */
OcRuleset *oc_ruleset_new(void);

/* Returns the rules that a map asks for, or NULL if it has neither rules nor a deck of its own. */
OcRuleset *oc_ruleset_new_for_board(const OcBoard *board);

/* Reads a ruleset from a dictionary of the settings. Whatever is missing or makes no sense gets its
 * default. */
OcRuleset *oc_ruleset_read(GVariant *dictionary);
void oc_ruleset_write(const OcRuleset *set, GVariantDict *dictionary);

void oc_ruleset_free(OcRuleset *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcRuleset, oc_ruleset_free)

/* Sets one option from "KEY=VALUE", and ignores text that is no rule. A preset replaces the options
 * that it governs. */
void oc_ruleset_choose(OcRuleset *set, const char *option);

/* Chooses the deck by a key of deck-library.h. `deck` is what the file held if the key is a path.
 */
void oc_ruleset_set_deck(OcRuleset *set, const char *key, const OcDeck *deck);

/* Gives `set` the ports, the events and the deck of `source`. */
void oc_ruleset_copy_variants(OcRuleset *set, const OcRuleset *source);

/* Returns the deck that is played with when events are on. `board` may be NULL. */
const OcDeck *oc_ruleset_get_deck(const OcRuleset *set, const OcBoard *board);
