/* A graph learner fits the graph network to recorded games. It replays each game with every
 * objective shown, and works back from the result, so that the TD(λ) targets always come from the
 * latest weights. */
#pragma once

#include "tests/tools/recorded-game.h"

/* These are sums of cross-entropies, which say how well the network fits some games. */
typedef struct {
    double winner; /* This is for who won, in the games that ended. */
    double objective;
    guint64 n_winners, n_objectives;
} GraphLosses;

typedef struct GraphLearner GraphLearner;

/* Makes a learner for games on the boards. It starts from `network`, or from random weights. */
GraphLearner *graph_learner_new(const GPtrArray *boards, const OcGraphNetwork *network,
                                guint64 seed);
void graph_learner_free(GraphLearner *learner);

/* Returns the network with the averaged weights. */
const OcGraphNetwork *graph_learner_network(const GraphLearner *learner);

/* Takes one step on a batch of games at a learning rate, and adds their losses to `losses`. */
void graph_learner_step(GraphLearner *learner, const RecordedGame *const *batch, guint n_games,
                        float rate, GraphLosses *losses);
