/* A view is a copy of a position that holds only what one player may know. The protocol shows
 * views, and the computer players decide from them. */
#pragma once

#include "engine/rules/rules.h"

/* Copies a state without its secrets: the others' cards go back to the pile (their counts stay),
 * their objectives become none, face-down events become OC_EVENT_UNKNOWN, and the random
 * number generator is zeroed. Actions can be applied to a view: an unknown event then has no
 * effect. */
void oc_view_take(const OcRules *rules, const OcState *state, OcPlayer viewer, OcState *view);
