/* How the dice have treated each player, against the exact expectation. */
#pragma once

#include "engine/rules/report.h"

#define OC_DIE_FACES 6

typedef struct {
    guint64 rolls;               /* that the player took part in, attacking or defending */
    guint64 faces[OC_DIE_FACES]; /* how often each was rolled, from the 1 */
    guint64 lost, destroyed;     /* armies: the player's own, and the other side's */
    double expected_lost, expected_destroyed;
    double variance; /* of `lost` */
} OcPlayerLuck;

/* Plain data: start from {0}. */
typedef struct {
    OcPlayerLuck players[OC_MAX_PLAYERS];
    OcPlayerLuck neutrals;
} OcLuck;

/* Counts the roll of a report, if it has one. It costs a few additions, so a whole history can be
 * counted again at any time. */
void oc_luck_add(OcLuck *luck, const OcReport *report);

/* The share of players who would have done worse with the same rolls: 0.5 is even luck and 0.99
 * is very lucky. It uses the normal approximation. */
double oc_luck_percentile(const OcPlayerLuck *luck);
