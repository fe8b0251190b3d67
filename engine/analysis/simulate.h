/* Many games between computers, on plain states. A game depends only on the seed and its own
 * number, so the totals are the same for any number of threads and any split into batches. */
#pragma once

#include <gio/gio.h>

#include "engine/game/seat.h"
#include "engine/rules/rules.h"

/* A game that is still going after this many turns is unfinished. */
#define OC_SIMULATION_TURNS 1000

/* Called in the thread that called oc_simulate(), about ten times a second. */
typedef void (*OcSimulationProgress)(guint64 done, guint64 total, gpointer user_data);

typedef struct {
    const OcRules *rules; /* unless their set-up names a first player, the seats start in turn */
    OcLevel levels[OC_MAX_PLAYERS]; /* computers only */
    guint64 seed;
    guint64 first_game; /* the number of this batch's first game */
    guint64 n_games;
    guint n_threads;               /* 0 for one on each core; 1 stays in the calling thread */
    OcSimulationProgress progress; /* may be NULL */
    gpointer user_data;
} OcSimulation;

/* Plain data: start from {0}. */
typedef struct {
    guint64 games;
    guint64 unfinished;
    guint64 wins[OC_MAX_PLAYERS];
    guint64 first_player_wins;
    guint64 victories[OC_N_VICTORIES];
    guint64 lengths[OC_SIMULATION_TURNS + 1]; /* games by their last turn, unfinished ones too */
    guint64 rolls;                            /* of dice, in the games themselves */
    guint64 heat[OC_MAX_TERRITORIES];         /* the rolls by the territory under attack */
} OcTally;

/* Plays a batch and adds it to `tally`. If cancelled it returns FALSE and adds nothing. */
gboolean oc_simulate(const OcSimulation *simulation, OcTally *tally, GCancellable *cancellable);

/* Adds one game, by its last position, to all but the rolls and the heat. */
void oc_tally_count(OcTally *tally, const OcState *state);

/* The length that half of the games do not exceed; 0 if there are none. */
guint oc_tally_median_turns(const OcTally *tally);

/* How many games ended in one of the first `turns` turns. */
guint64 oc_tally_ended_within(const OcTally *tally, guint turns);

typedef struct {
    double low, high;
} OcInterval;

/* The 95% confidence interval (Wilson's) of a share; from 0 to 1 if there were no trials. */
OcInterval oc_share_interval(guint64 successes, guint64 trials);
