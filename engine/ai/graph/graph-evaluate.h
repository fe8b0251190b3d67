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

/* The workspace is too large for a stack, so each thread keeps one. */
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

/* Prepares an evaluator for the calling thread, with no guesses. */
void oc_graph_evaluator_init(OcGraphEvaluator *evaluator, const OcGraphNetwork *network,
                             guint experts);

/* Makes up to `n_guesses` guesses at each objective that a surveyed position hides. */
void oc_graph_evaluator_guess(OcGraphEvaluator *evaluator, const OcSurvey *survey, guint n_guesses);

/* Fills in the outlook of a surveyed position, supposing that the game goes on. */
void oc_graph_evaluate(OcGraphEvaluator *evaluator, const OcSurvey *survey, OcOutlook *outlook);

/* Lists the objectives that a player could have, whatever the position shows. Returns how many. */
guint oc_graph_list_objectives(const OcRules *rules, const OcState *state, OcPlayer player,
                               OcObjective objectives[OC_GRAPH_MAX_ROWS]);
