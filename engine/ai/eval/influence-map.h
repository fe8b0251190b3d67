/* The influence map gives every player's force at every territory: the attackers that they would
 * have left after marching their best stack there and conquering it. A negative force is the number
 * that they would lack. On a player's own territory it is the armies that could leave. All figures
 * are in parts of an army. */
#pragma once

#include "engine/ai/common/bot-context.h"
#include "engine/ai/eval/expected-state.h"
#include "engine/ai/eval/simd.h"

#define OC_LEAST_FORCE (-100 * OC_PARTS)
#define OC_MOST_FORCE (1000 * OC_PARTS)

/* A board has at most this many rows of borders that come from ships or upgraded ports. */
#define OC_MAX_CHANGING_ROWS OC_MAX_TERRITORIES

/* Each territory has one SIMD vector, whose lane number `p` holds the force of player `p`. The
 * lanes that no player needs hold the figures below. The first two have a lane for each duel
 * player. */
enum {
    OC_LANE_ROUTE = 2,  /* In the duel, this is minus the cost of the cheapest way there. */
    OC_LANE_SECOND = 4, /* In the duel, this is the force without the player's largest stack. */
    OC_LANE_DEPTH = 7,  /* This is minus the steps from a territory that can attack, in parts. */
};

typedef enum {
    /* The map is for the coming turns. Ships also reach the hexes by the berths that they could
     * sail to, and the forces at the end of long, winding marches may be too low. */
    OC_INFLUENCE_NEXT_TURN,
    /* The map is for this turn's attacks. Ships stay where they are, and the forces are exact. */
    OC_INFLUENCE_THIS_TURN,
} OcInfluenceHorizon;

typedef struct {
    const OcBotContext *context;
    OcInfluenceHorizon horizon;
    /* These are the borders of the ships, as they lie at `berths`, or of the upgraded ports. */
    guint n_rows;
    OcBorderRow rows[OC_MAX_CHANGING_ROWS];
    OcBerth berths[OC_SHIPS];
    /* Events multiply the attacker's losses at each territory by this many parts. */
    guint8 toughness[OC_MAX_TERRITORIES];

    /* These were each territory's state and fraction of an army in the last position measured. */
    OcTerritoryState known[OC_MAX_TERRITORIES];
    gint8 known_parts[OC_MAX_TERRITORIES];
    /* These are the forces before any army has marched. */
    OcSimd standing[OC_MAX_TERRITORIES];
    /* It costs this much to conquer each territory and leave one army there. */
    gint16 costs[OC_MAX_TERRITORIES];
    /* Each lane loses this much on entering a territory. */
    OcSimd entry_costs[OC_MAX_TERRITORIES];
    OcSimd forces[OC_MAX_TERRITORIES];
} OcInfluenceMap;

/* Prepares the map for positions in which the same events are in force as in `state`. */
void oc_influence_map_init(OcInfluenceMap *map, const OcBotContext *context, const OcState *state,
                           OcInfluenceHorizon horizon);

/* Works out the costs and the forces in a position. */
void oc_influence_map_measure(OcInfluenceMap *map, const OcExpectedState *expected);

/* Returns the territory before `t` on a player's best march, or OC_NO_TERRITORY if there is none.
 */
OcTerritory oc_influence_map_previous(const OcInfluenceMap *map, OcPlayer player, OcTerritory t);

/* Returns whether a territory can reach one that its holder does not have. */
static inline gboolean oc_influence_map_is_front(const OcInfluenceMap *map, guint t)
{
    return map->forces[t][OC_LANE_DEPTH] == 0;
}
