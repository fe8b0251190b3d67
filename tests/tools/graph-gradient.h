/* Backpropagation through the graph network turns the errors of its outputs into a gradient. */
#pragma once

#include "engine/ai/graph/graph-network.h"

/* Each error is the slope of the loss at the activation of the same name. */
typedef struct {
    OcGraphActivations errors;
    OcGraphNetwork *gradient;
    OcGraphNetwork *transposed; /* Each unit of a layer has a run of `n_inputs` weights here. */
} GraphGradient;

GraphGradient *graph_gradient_new(void);
void graph_gradient_free(GraphGradient *self);

/* Takes the weights through which errors will pass. Call it whenever they have changed. */
void graph_gradient_use(GraphGradient *self, const OcGraphNetwork *network);

/* Sets the errors to 0. The caller then sets those of the outputs. */
void graph_gradient_begin(GraphGradient *self, const OcGraphInputs *inputs);

/* Passes the errors back through one run of both halves, and adds the result to the gradient. */
void graph_gradient_add(GraphGradient *self, const OcGraphInputs *inputs,
                        const OcGraphActivations *activations);
