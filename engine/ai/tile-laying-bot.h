/* The tile-laying bot plays for every computer level while the duel's board is being laid. */
#pragma once

#include "engine/rules/lay.h"

/* Returns a legal action for the player on turn, at any step before OC_LAY_DONE. It keeps its own
 * tiles together and away from the opponent's, builds capes that are equally far from both,
 * launches its ships towards the middle and accepts the proposed tokens. It takes a few
 * milliseconds at most. */
OcAction oc_tile_laying_bot_choose(const OcLay *lay, OcRng *rng);
