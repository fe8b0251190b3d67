/* A simulation plays many games between computer players, on bare positions. A game depends only on
 * the seed and its own number, so the totals are the same for any number of threads and batches. */
#pragma once

#include <gio/gio.h>

#include "engine/ai/heuristic/styles.h"
#include "engine/game/seat.h"

/* A game that is still going after this many turns is unfinished. */
#define OC_SIMULATION_TURNS 1000

/* The estimated wins of a tally count in this part of a game. */
#define OC_ESTIMATE_UNIT 1e-6

/* This is called in the thread that called oc_simulate(), about ten times a second. */
typedef void (*OcSimulationProgress)(guint64 done, guint64 total, gpointer user_data);

typedef struct {
    /* Unless the set-up of these rules names a first player, the seats start in turn. */
    const OcRules *rules;
    OcLevel levels[OC_MAX_PLAYERS];     /* Each seat has one of the computer's levels. */
    OcPlayStyle styles[OC_MAX_PLAYERS]; /* A seat that has a style plays it instead of its level. */
    /* In this many turns at the start, the levels that search choose at random among their nearly
     * best options, so that no one opening decides the figures. */
    guint varied_turns;
    guint max_turns; /* A longer game is left unfinished. 0 stands for OC_SIMULATION_TURNS. */
    /* If this is set, the tally also gets the estimated wins. The games take twice as long. */
    gboolean estimate;
    guint64 seed;
    guint64 first_game; /* This is the number of the batch's first game. */
    guint64 n_games;
    guint n_threads; /* 0 means one on each core, and 1 stays in the calling thread. */
    OcSimulationProgress progress; /* It may be NULL. */
    /* This may be NULL. It gets each game's last position, from any thread, one call at a time. */
    void (*game_ended)(const OcState *last, gpointer user_data);
    gpointer user_data;
} OcSimulation;

/* A tally adds up the results of games. It is plain data that starts from {0}. */
typedef struct {
    guint64 games;
    guint64 unfinished;
    guint64 wins[OC_MAX_PLAYERS];
    guint64 first_player_wins;
    guint64 victories[OC_N_VICTORIES];
    guint64 lengths[OC_SIMULATION_TURNS + 1]; /* Games are counted here by their last turn. */
    guint64 rolls;                            /* This counts the rolls of dice. */
    guint64 heat[OC_MAX_TERRITORIES]; /* Rolls are counted here by the territory attacked. */

    /* A game adds its result minus the luck of its rolls to these, in units of OC_ESTIMATE_UNIT. An
     * unfinished game counts the chances in its last position as its result. They are integers so
     * that the order of the games does not change the sums. */
    gint64 estimated_wins[OC_MAX_PLAYERS];
    gint64 estimated_first_player_wins;
} OcTally;

/* Plays a batch and adds it to `tally`. If cancelled it returns FALSE and adds nothing. */
gboolean oc_simulate(const OcSimulation *simulation, OcTally *tally, GCancellable *cancellable);

/* Adds one game, by its last position, to all but the rolls and the heat. */
void oc_tally_count(OcTally *tally, const OcState *state);

/* Returns the length in turns that half of the games do not exceed; 0 if there are none. */
guint oc_tally_median_turns(const OcTally *tally);

/* Returns how many games ended in one of the first `turns` turns. */
guint64 oc_tally_ended_within(const OcTally *tally, guint turns);

typedef struct {
    double low, high;
} OcInterval;

/* Returns the 95% confidence interval (Wilson's) of a share; from 0 to 1 if there were no trials.
 */
OcInterval oc_share_interval(guint64 successes, guint64 trials);
