/* What one player may know of a position. */
#pragma once

#include "engine/rules/rules.h"

/* Copies a state without its secrets: the others' cards go back to the pile (their counts stay),
 * their objectives become none, face-down events become OC_EVENT_UNKNOWN, and the generator is
 * zeroed. Actions can be applied to a view: an unknown event then has no effect. */
void oc_view_take(const OcRules *rules, const OcState *state, OcPlayer viewer, OcState *view);

/* Turns a view into one of the whole states that it could stand for, dealing the secrets and
 * seeding the dice from the caller's own generator. */
void oc_view_guess(const OcRules *rules, OcState *view, OcPlayer viewer, OcRng *rng);
