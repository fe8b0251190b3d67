/* An entrant is one of the arena's players, as the command line names it:
 *
 *   hard                     a level
 *   rush                     a playing style
 *   other:hard               a level of the build that --other names
 *   hard:sites=8,network=F   a level that searches, with some limits or its network replaced
 *   expert:graph=F           the same, with a graph network
 */
#pragma once

#include "engine/ai/heuristic/styles.h"
#include "engine/ai/search/search.h"

typedef struct {
    const char *name;
    const char *other_level; /* It is NULL unless the other build plays. */
    OcPlayStyle style;
    OcLevel level;
    OcSearchLimits limits; /* Those with all bits set stand for the level's own. */
    OcNetwork *network;    /* It is NULL for the level's own. */
    OcGraphNetwork *graph; /* If it is not NULL, it replaces either kind of network. */
    guint64 wins, turns;
    double seconds; /* It has thought for this much processor time. */
} Entrant;

/* Reads an entrant's name, and ends the program if it makes no sense. */
void entrant_init(Entrant *entrant, const char *name);
void entrant_clear(Entrant *entrant);

/* Returns the order of an entrant that is not the other build's. */
OcOrder entrant_decide(const Entrant *entrant, OcBotContext *context, const OcState *state);
