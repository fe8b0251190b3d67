/* The graph evaluator gives each player's chance to win from the graph network. Where a rival's
 * objective is hidden, it guesses a few from the position and averages over them. */
#pragma once

#include "engine/ai/eval/outlook.h"
#include "engine/ai/graph/graph-features.h"

#define OC_MAX_GUESSES 6

G_STATIC_ASSERT(OC_MAX_GUESSES *OC_MAX_PLAYERS <= OC_GRAPH_MAX_ROWS);

/* These are the objectives that one player may have. Their weights add up to 1. */
typedef struct {
    guint length;
    OcObjective objectives[OC_MAX_GUESSES];
    float weights[OC_MAX_GUESSES];
} OcGuesses;

/* A workspace holds the network's inputs and intermediate results for one position. It is too
 * large for the call stack, so each thread keeps one on the heap. */
typedef struct {
    OcGraphActivations activations;
    OcGraphFeatures features;
} OcGraphWorkspace;

typedef struct {
    const OcGraphNetwork *network;
    const OcGraphKernel *kernel;
    OcGraphWorkspace *workspace;
    guint experts; /* This has a bit for each seat that `expert` is known to play. */
    OcGuesses guesses[OC_MAX_PLAYERS]; /* A seat whose objective is shown has none. */
} OcGraphEvaluator;

/* Prepares an evaluator, which only the calling thread may use. It guesses no hidden objective
 * until oc_graph_evaluator_guess() is called. */
void oc_graph_evaluator_init(OcGraphEvaluator *evaluator, const OcGraphNetwork *network,
                             guint experts);

/* Makes up to `n_guesses` guesses at each objective that a surveyed position hides. */
void oc_graph_evaluator_guess(OcGraphEvaluator *evaluator, const OcSurvey *survey, guint n_guesses);

/* Gives each player's score and chance to win in the position that `survey` describes. The chances
 * leave out that a game for points may end with this turn: see oc_outlook_allow_for_ending(). */
void oc_graph_evaluate(OcGraphEvaluator *evaluator, const OcSurvey *survey, OcOutlook *outlook);

/* Lists the objectives that a player could have, whatever the position shows. Returns how many. */
guint oc_graph_list_objectives(const OcRules *rules, const OcState *state, OcPlayer player,
                               OcObjective objectives[OC_GRAPH_MAX_ROWS]);
