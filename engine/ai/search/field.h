/* The field of force: for every territory and every player at once, the attackers that the player
 * would still have after marching their best stack there and conquering it. Below 0, it is how many
 * they are short of. Everything is in parts of an army. */
#pragma once

#include "engine/ai/search/lanes.h"
#include "engine/ai/search/sketch.h"

#define OC_FIELD_FLOOR (-100 * OC_PARTS)
#define OC_FIELD_CEILING (1000 * OC_PARTS)
#define OC_FIELD_SOURCES 6

/* A board with more borders than these rows hold is judged without the last of them. */
#define OC_FIELD_ROWS 2048

/* The lanes after the players'. Add the player's number to the first two. */
enum {
    OC_LANE_TOLL = 2,   /* duel: minus the cost of the cheapest way there */
    OC_LANE_SECOND = 4, /* duel: the force without the player's largest stack */
    OC_LANE_DEPTH = 7,  /* minus the steps from a front */
};

/* Some of the territories from which one can be attacked. */
typedef struct {
    OcTerritory to, from[OC_FIELD_SOURCES];
} OcFieldRow;

typedef struct {
    const OcRules *rules;
    /* For the next turns rather than for this one: ships also reach the hexes by the berths that
     * they could sail to, and the forces may be slightly low. */
    gboolean judging;
    guint n_fixed_rows, n_rows;
    OcBerth berths[OC_SHIPS]; /* for which the other rows hold */
    OcFieldRow rows[OC_FIELD_ROWS];
    guint8 toughness[OC_MAX_TERRITORIES]; /* what events multiply losses by, in parts */

    gint16 costs[OC_MAX_TERRITORIES]; /* to conquer it and leave one army there */
    OcLanes tolls[OC_MAX_TERRITORIES];
    OcLanes forces[OC_MAX_TERRITORIES];
} OcField;

/* Prepares for the positions in which the same events as in `state` are in force. */
void oc_field_init(OcField *field, const OcRules *rules, const OcState *state, gboolean judging);

void oc_field_measure(OcField *field, const OcSketch *sketch);

/* The territory before `t` on the best march of a player, or OC_NO_TERRITORY if it is too far. */
OcTerritory oc_field_previous(const OcField *field, OcPlayer player, OcTerritory t);
