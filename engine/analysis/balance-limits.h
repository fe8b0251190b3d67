/* OcBalance holds the results of computer players' games on one map, for each line-up (a level or
 * playing style that takes every seat). The limits here say when those results are fair enough. A
 * map passes the check by play if it keeps to every required limit. */
#pragma once

#include "engine/analysis/balance-run.h"

/* Heat measures how much a territory is fought over. The most contested one has this heat. */
#define OC_MAX_HEAT 1000

/* This is plain data, which is copied by assignment. */
typedef struct {
    OcMode mode;
    guint n_players;
    OcResults by[OC_N_LINEUPS]; /* A line-up that has not played has no games. */
    double progress;            /* It runs from 0 to 1, and is 1 only in the final figures. */

    /* Classic games ended early less often when the bonus of this continent was lowered. It is -1
     * if no continent had that effect. */
    int costly_continent;

    /* This counts the rolls of `easy` against each territory, scaled up to OC_MAX_HEAT. */
    guint16 heat[OC_MAX_TERRITORIES];
} OcBalance;

typedef enum {
    /* These limits are required. */
    OC_LIMIT_COLOURS,      /* Each colour of a duel wins 43 to 57% of the games of `hard`. */
    OC_LIMIT_WEAK_COLOURS, /* Each colour wins 35 to 65% of the games of the lower levels. */
    OC_LIMIT_STARTER,      /* Whoever starts a duel wins 40 to 60% of the games of `hard`. */
    OC_LIMIT_QUICK,        /* Under 10% of duels, or a third of classic games, are quick. */
    OC_LIMIT_FIRST_ROUND,  /* Under 5% of classic games end in the first round. */
    /* Breaking one of these draws only a warning. */
    OC_LIMIT_CLASSIC_STARTER, /* Whoever starts is within 15 points of an even share. */
    OC_LIMIT_ENDLESS,         /* At most 2% of a level's games are unfinished. */
    OC_LIMIT_PORTS,           /* Ports decide at most 35% of a level's games. */
    OC_N_LIMITS,
} OcLimit;

/* Returns whether some line-up breaks a limit. `worst`, unless NULL, receives the one that breaks
 * it by most. A line-up that has played too few games for a margin of 5 points gets the benefit of
 * its wider margin. */
gboolean oc_balance_fails(const OcBalance *balance, OcLimit limit, OcLineup *worst);

/* Returns whether a map keeps to every required limit. */
gboolean oc_balance_passes(const OcBalance *balance);

/* Returns whether more games of `hard` could well change the answer of oc_balance_passes(). */
gboolean oc_balance_is_close_call(const OcBalance *balance);

/* Returns whether the figures are final, and for a duel those of `hard` are within 5 points. */
gboolean oc_balance_is_firm(const OcBalance *balance);

/* Returns the colour that won more of a line-up's duels. */
OcSide oc_results_stronger_side(const OcResults *results);
