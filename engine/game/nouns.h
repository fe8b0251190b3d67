/* The players of a match as nouns, to pass to oc_sentence(). grammar.h explains nouns. This header
 * also brings in the nouns for places and colours. */
#pragma once

#include "engine/game/game.h"
#include "engine/rules/nouns.h"

/* Returns the noun for a player: a chosen name, which takes no article, or else the colour. For
 * OC_NOBODY it returns the neutral armies, which are plural. */
const char *oc_game_noun(OcGame *game, OcPlayer player);
