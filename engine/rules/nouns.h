/* The players' colours as nouns, to pass to oc_sentence(). grammar.h explains nouns. */
#pragma once

#include "engine/map/nouns.h"
#include "engine/rules/setup.h"

/* Returns the noun for the player of a colour: "Red" in English, and "il Rosso" in Italian. */
const char *oc_colour_noun(OcColour colour);
