/* The option that lets a person who is attacked roll their own dice. The attack waits for their
 * click. The dice come from the match's seed either way, so the click changes no result. */
#pragma once

#include "app/match/turn-input.h"

/* A zeroed value has the option off. Clear `waiting` and `rolled` whenever the game changes. */
typedef struct {
    gboolean enabled;
    gboolean waiting; /* `attack` is waiting for the defender. */
    gboolean rolled;  /* The defender has clicked, so the next attack may go ahead. */
    OcAction attack;
    gboolean fighting; /* The attack is one roll of a person's fight. */
} OcDefence;

/* Returns whether a legal action must wait for a defender, and if so remembers it. */
gboolean oc_defence_hold(OcDefence *self, const OcTurnInput *input, const OcAction *action);

/* Lets the waiting attack go ahead. A person's attack is made at once. The computer's is made when
 * its scheduler next asks. */
void oc_defence_roll(OcDefence *self, OcTurnInput *input);
