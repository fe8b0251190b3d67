/* OcLuck counts the dice that each player has rolled and the armies that they have lost, and
 * compares the losses with their exact expectation. */
#pragma once

#include "engine/rules/report.h"

#define OC_DIE_FACES 6

typedef struct {
    guint64 rolls;               /* The player attacked or defended in this many rolls. */
    guint64 faces[OC_DIE_FACES]; /* These count how often each face came up, from the 1. */
    guint64 lost, destroyed;     /* These count the player's armies and the other side's. */
    double expected_lost, expected_destroyed;
    double variance; /* This is the variance of `lost`. */
} OcPlayerLuck;

/* This is plain data that starts from {0}. */
typedef struct {
    OcPlayerLuck players[OC_MAX_PLAYERS];
    OcPlayerLuck neutrals;
} OcLuck;

/* Counts the roll of a report, if it has one. It costs a few additions, so a whole history can be
 * counted again at any time. */
void oc_luck_add(OcLuck *luck, const OcReport *report);

/* Returns the share of players who would have done worse with the same rolls: 0.5 is even luck and
 * 0.99 is very lucky. It uses the normal approximation. */
double oc_luck_percentile(const OcPlayerLuck *luck);
