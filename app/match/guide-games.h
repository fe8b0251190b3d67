/* The starting positions of the two guided matches. The learner is always the first seat, and plays
 * against the easy computer. guide.h has the lessons. */
#pragma once

#include "engine/game/game.h"

#define OC_GUIDE_LEARNER 0

/* The classic guide has the learner upgrade the port of the first, and attack the second by sea. */
#define OC_GUIDE_PORT "giappone"
#define OC_GUIDE_LANDING "australia_orientale"

/* Returns a duel on a small island, at the learner's first reinforcements. */
OcGame *oc_guide_game_new(guint64 seed);

/* Returns a classic match with ports and events that is near its end. The learner holds North
 * America and a set of cards, and needs Oceania to complete their objective. */
OcGame *oc_guide_classic_game_new(guint64 seed);

/* Returns whether a match is one of these two, also after it has been saved and loaded. */
gboolean oc_guide_made(OcGame *game);
