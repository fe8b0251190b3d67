#include "tests/tools/graph-gradient.h"

#include "engine/ai/graph/matrix.h"

GraphGradient *graph_gradient_new(void)
{
    GraphGradient *self = g_aligned_alloc0(1, sizeof *self, G_ALIGNOF(GraphGradient));

    self->gradient = oc_graph_network_new();
    self->transposed = oc_graph_network_new();
    return self;
}

void graph_gradient_free(GraphGradient *self)
{
    oc_graph_network_free(self->gradient);
    oc_graph_network_free(self->transposed);
    g_aligned_free(self);
}

void graph_gradient_use(GraphGradient *self, const OcGraphNetwork *network)
{
    for (OcGraphLayer l = 0; l < OC_N_GRAPH_LAYERS; l++) {
        const OcLayer *layer = &network->layers[l];

        for (guint i = 0; i < layer->n_inputs; i++)
            for (guint unit = 0; unit < layer->n_units; unit++)
                self->transposed->layers[l].weights[unit * layer->n_inputs + i] =
                    layer->weights[i * layer->n_units + unit];
    }
}

void graph_gradient_begin(GraphGradient *self, const OcGraphInputs *inputs)
{
    OcGraphActivations *errors = &self->errors;
    const guint n = inputs->n_territories;

    memset(errors->outputs, 0, inputs->n_rows * sizeof *errors->outputs);
    memset(errors->nodes, 0, n * sizeof *errors->nodes);
    for (guint seat = 0; seat < inputs->n_seats; seat++)
        memset(errors->targets[seat], 0, n * sizeof *errors->targets[seat]);
}

/* A rectified unit that is off passes no error back. */
static void mask(float *errors, const float *units, guint n_units)
{
    for (guint i = 0; i < n_units; i += WIDTH)
        store(&errors[i], (Floats)((Bits)load(&errors[i]) & (load(&units[i]) > 0)));
}

static void add(float *sums, const float *values, guint length)
{
    for (guint i = 0; i < length; i += WIDTH)
        store(&sums[i], load(&sums[i]) + load(&values[i]));
}

/* This is the reverse of sum_over(). */
static void spread_over(const OcSet *set, guint n_words, float *errors, guint step, float weight,
                        const float *sum_errors)
{
    float shares[OC_GRAPH_UNITS];

    for (guint i = 0; i < OC_GRAPH_UNITS; i += WIDTH)
        store(&shares[i], load(&sum_errors[i]) * weight);
    for (guint w = 0; w < n_words; w++)
        OC_WORD_FOREACH (t, w, set->words[w])
            add(&errors[t * step], shares, OC_GRAPH_UNITS);
}

/* A pass is the rows that went through one layer. Each has its inputs and its units' errors. */
typedef struct {
    OcGraphLayer layer;
    guint n_rows;
    const float *inputs;
    const float *errors;
    guint error_step;
} Pass;

static void add_weight_gradient(GraphGradient *self, Pass pass)
{
    OcLayer *gradient = &self->gradient->layers[pass.layer];

    multiply(
        (Product){.left = {pass.inputs, gradient->n_inputs, pass.n_rows, 1, gradient->n_inputs},
                  .right = pass.errors,
                  .right_step = pass.error_step,
                  .n_units = gradient->n_units,
                  .out = gradient->weights,
                  .out_step = gradient->n_units});
}

static void add_gradient(GraphGradient *self, Pass pass)
{
    OcLayer *gradient = &self->gradient->layers[pass.layer];

    add_weight_gradient(self, pass);
    for (guint r = 0; r < pass.n_rows; r++)
        add(gradient->biases, &pass.errors[r * pass.error_step], gradient->n_units);
}

/* Adds a layer's gradient, and sets the errors of its inputs from `first_input` on. */
static void pass_back(GraphGradient *self, Pass pass, guint first_input, float *input_errors)
{
    static const float zeros[OC_GRAPH_FIRST_INPUTS];
    const OcLayer *layer = &self->transposed->layers[pass.layer];

    add_gradient(self, pass);
    multiply((Product){.left = {pass.errors, pass.n_rows, layer->n_units, pass.error_step, 1},
                       .right = &layer->weights[first_input],
                       .right_step = layer->n_inputs,
                       .n_units = layer->n_inputs - first_input,
                       .biases = zeros,
                       .out = &input_errors[first_input],
                       .out_step = layer->n_inputs});
}

static void back_through_rows(GraphGradient *self, const OcGraphInputs *inputs,
                              const OcGraphActivations *activations)
{
    OcGraphActivations *errors = &self->errors;
    const guint n = inputs->n_rows;
    const float *first = (const float *)activations->first;
    const float *second = (const float *)activations->second;

    pass_back(self, (Pass){OC_GRAPH_OUTPUT, n, second, (float *)errors->outputs, OC_GRAPH_OUTPUTS},
              0, (float *)errors->second);
    mask((float *)errors->second, second, n * OC_GRAPH_SECOND_UNITS);
    pass_back(self,
              (Pass){OC_GRAPH_SECOND, n, first, (float *)errors->second, OC_GRAPH_SECOND_UNITS}, 0,
              (float *)errors->first);
    mask((float *)errors->first, first, n * OC_GRAPH_FIRST_UNITS);
    pass_back(self,
              (Pass){OC_GRAPH_FIRST, n, (const float *)activations->rows, (float *)errors->first,
                     OC_GRAPH_FIRST_UNITS},
              OC_GRAPH_ROW_INPUTS, (float *)errors->rows);
    for (guint r = 0; r < n; r++)
        for (OcGraphPool pool = 0; pool < OC_N_POOLS; pool++)
            spread_over(&inputs->rows[r].pools[pool], inputs->n_words,
                        oc_graph_pool_is_held(pool)
                            ? (float *)errors->nodes
                            : (float *)errors->targets[inputs->rows[r].player],
                        OC_GRAPH_UNITS, inputs->pool_weights[pool],
                        &errors->rows[r][OC_GRAPH_ROW_INPUTS + pool * OC_GRAPH_UNITS]);
}

/* The targets that a seat does not have keep an error of 0, and so add nothing. */
static void back_through_targets(GraphGradient *self, const OcGraphInputs *inputs,
                                 const OcGraphActivations *activations)
{
    OcGraphActivations *errors = &self->errors;
    const guint n = inputs->n_territories;
    float *from_nodes = (float *)errors->from_nodes;
    /* The errors of the locals are not known yet, so their space is free. */
    float *node_errors = (float *)errors->locals;

    memset(from_nodes, 0, n * sizeof *errors->from_nodes);
    for (guint seat = 0; seat < inputs->n_seats; seat++) {
        float *targets = (float *)errors->targets[seat];

        mask(targets, (const float *)activations->targets[seat], n * OC_GRAPH_UNITS);
        add_weight_gradient(self, (Pass){OC_GRAPH_TARGET_FROM_INPUTS, n,
                                         (const float *)activations->target_inputs[seat], targets,
                                         OC_GRAPH_UNITS});
        add(from_nodes, targets, n * OC_GRAPH_UNITS);
    }
    pass_back(self,
              (Pass){OC_GRAPH_TARGET_FROM_NODE, n, (const float *)activations->nodes, from_nodes,
                     OC_GRAPH_UNITS},
              0, node_errors);
    add((float *)errors->nodes, node_errors, n * OC_GRAPH_UNITS);
}

static void back_through_nodes(GraphGradient *self, const OcGraphInputs *inputs,
                               const OcGraphActivations *activations)
{
    OcGraphActivations *errors = &self->errors;
    const guint n = inputs->n_territories;
    float *locals = (float *)errors->locals;

    mask((float *)errors->nodes, (const float *)activations->nodes, n * OC_GRAPH_UNITS);
    pass_back(self,
              (Pass){OC_GRAPH_NODE, n, (const float *)activations->locals, (float *)errors->nodes,
                     OC_GRAPH_UNITS},
              0, locals);
    for (guint t = 0; t < n; t++) {
        const OcGraphNeighbours *neighbours = &inputs->neighbours[t];

        spread_over(&neighbours->friendly, inputs->n_words, locals, OC_GRAPH_NODE_INPUTS,
                    neighbours->weight, &errors->locals[t][OC_GRAPH_UNITS]);
        spread_over(&neighbours->hostile, inputs->n_words, locals, OC_GRAPH_NODE_INPUTS,
                    neighbours->weight, &errors->locals[t][2 * OC_GRAPH_UNITS]);
    }
    for (guint t = 0; t < n; t++)
        mask(errors->locals[t], activations->locals[t], OC_GRAPH_UNITS);
    add_gradient(self, (Pass){OC_GRAPH_LOCAL, n, (const float *)activations->territories, locals,
                              OC_GRAPH_NODE_INPUTS});
}

void graph_gradient_add(GraphGradient *self, const OcGraphInputs *inputs,
                        const OcGraphActivations *activations)
{
    back_through_rows(self, inputs, activations);
    back_through_targets(self, inputs, activations);
    back_through_nodes(self, inputs, activations);
}
