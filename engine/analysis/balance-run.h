/* A balance run plays the games of one line-up of computer players on one map, a batch at a time,
 * and sums up their results. The check of a map and the search for a fair one are made of runs. */
#pragma once

#include "engine/analysis/simulate.h"

/* A duel that ends within this many turns, counting both players', is over too soon. For a classic
 * game the limit is as many rounds. */
#define OC_QUICK_TURNS 4

/* A line-up says who plays: every seat has the same level, or the same playing style. A check plays
 * the line-ups in this order, the fastest first. A style only tests whether games can be won at
 * once, so its games stop at OC_QUICK_TURNS and the others count as unfinished. */
typedef enum {
    OC_LINEUP_EASY,
    OC_LINEUP_RUSH,
    OC_LINEUP_RAIDER,
    OC_LINEUP_TURTLE,
    OC_LINEUP_CONTINENTS,
    OC_LINEUP_NORMAL,
    OC_LINEUP_HARD,
    OC_N_LINEUPS,
} OcLineup;

/* Returns the keyword of a line-up's level or style, such as "hard" or "rush". */
const char *oc_lineup_keyword(OcLineup lineup);

/* Returns the translated name of a line-up, such as "Hard" or "Rush". */
const char *oc_lineup_name(OcLineup lineup);

gboolean oc_lineup_is_style(OcLineup lineup);

/* Returns whether a line-up plays one of the two games. Every level plays both. */
gboolean oc_lineup_plays(OcLineup lineup, OcMode mode);

/* These are the results of a line-up's games. All but the lengths are numbers of games. */
typedef struct {
    guint games, unfinished;
    guint wins[OC_MAX_PLAYERS]; /* They are indexed by seat, which in the duel is the OcSide. */
    guint first_player_wins;
    guint victories[OC_N_VICTORIES];
    guint short_turns, median_turns, long_turns; /* Four games in five lie between the outer two. */

    guint quick_games;       /* These ended within OC_QUICK_TURNS. */
    guint first_round_games; /* These ended before the second round. */
    guint quick_victories[OC_N_VICTORIES];
    OcObjective quick_objective; /* This objective won the most quick games. */
    guint quick_objective_games;

    /* These count who held each token at the end, in the order of the map's tokens. */
    guint token_holders[OC_TOKENS][2];
} OcResults;

/* An estimated share of the games runs from 0 to 1, give or take `margin` with 95% confidence. */
typedef struct {
    double value, margin;
} OcEstimate;

/* Returns the share that one of the counts above is of all the games. */
OcEstimate oc_results_share(const OcResults *results, guint count);

/* Fills in the members of `results` that a tally knows: those before `quick_games`. */
void oc_results_take_tally(OcResults *results, const OcTally *tally);

typedef struct OcBalanceRun OcBalanceRun;

/* The run keeps a reference to the rules. The same seed gives the same games. */
OcBalanceRun *oc_balance_run_new(const OcRules *rules, OcLineup lineup, guint64 seed);
void oc_balance_run_free(OcBalanceRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcBalanceRun, oc_balance_run_free)

/* Plays on every core until the run has `games` games in all, and gives their results. It fails
 * only when cancelled, after which the run is of no further use. */
gboolean oc_balance_run_play(OcBalanceRun *run, guint games, OcResults *results,
                             GCancellable *cancellable, GError **error);

/* Returns the tally of the games so far. */
const OcTally *oc_balance_run_get_tally(const OcBalanceRun *run);
