/* This file runs the graph network. It is compiled once for each set of vector instructions, with
 * OC_GRAPH_KERNEL as the name of its kernel. */
#include "engine/ai/graph/graph-kernel.h"

#include "engine/ai/graph/matrix.h"

/* Runs a layer on each of `n_rows` runs of `n_inputs` inputs. */
G_ALWAYS_INLINE static inline void run_layer(const OcLayer *layer, const float *inputs,
                                             guint n_inputs, guint n_rows, gboolean rectified,
                                             float *units, guint step)
{
    multiply((Product){.left = {inputs, n_rows, n_inputs, n_inputs, 1},
                       .right = layer->weights,
                       .right_step = layer->n_units,
                       .n_units = layer->n_units,
                       .biases = layer->biases,
                       .rectified = rectified,
                       .out = units,
                       .out_step = step});
}

static void run_target(const OcLayer *layer, const float *from_node, const float *inputs,
                       float *units)
{
    Floats sums[UNIT_VECTORS];

    UNROLLED
    for (guint v = 0; v < UNIT_VECTORS; v++)
        sums[v] = load(&from_node[v * WIDTH]);
    for (guint i = 0; i < OC_GRAPH_TARGET_INPUTS; i++) {
        UNROLLED
        for (guint v = 0; v < UNIT_VECTORS; v++)
            sums[v] += load(&layer->weights[i * OC_GRAPH_UNITS + v * WIDTH]) * inputs[i];
    }
    UNROLLED
    for (guint v = 0; v < UNIT_VECTORS; v++)
        store(&units[v * WIDTH], rectify(sums[v]));
}

static void run_board(const OcGraphNetwork *network, const OcGraphInputs *inputs,
                      OcGraphActivations *activations)
{
    const OcLayer *layers = network->layers;
    const guint n = inputs->n_territories;
    float *locals = (float *)activations->locals;

    squash_runs((const gint16 *)inputs->territories, inputs->territory_scales, n,
                (float *)activations->territories);
    run_layer(&layers[OC_GRAPH_LOCAL], (float *)activations->territories, OC_TERRITORY_INPUTS, n,
              TRUE, locals, OC_GRAPH_NODE_INPUTS);
    for (guint t = 0; t < n; t++) {
        const OcGraphNeighbours *neighbours = &inputs->neighbours[t];

        sum_over(&neighbours->friendly, inputs->n_words, locals, OC_GRAPH_NODE_INPUTS,
                 neighbours->weight, &activations->locals[t][OC_GRAPH_UNITS]);
        sum_over(&neighbours->hostile, inputs->n_words, locals, OC_GRAPH_NODE_INPUTS,
                 neighbours->weight, &activations->locals[t][2 * OC_GRAPH_UNITS]);
    }
    run_layer(&layers[OC_GRAPH_NODE], locals, OC_GRAPH_NODE_INPUTS, n, TRUE,
              (float *)activations->nodes, OC_GRAPH_UNITS);
    run_layer(&layers[OC_GRAPH_TARGET_FROM_NODE], (float *)activations->nodes, OC_GRAPH_UNITS, n,
              FALSE, (float *)activations->from_nodes, OC_GRAPH_UNITS);
    for (guint seat = 0; seat < inputs->n_seats; seat++) {
        squash_runs((const gint16 *)inputs->targets[seat], inputs->target_scales, (n + 1) / 2,
                    (float *)activations->target_inputs[seat]);
        for (guint w = 0; w < inputs->n_words; w++)
            OC_WORD_FOREACH (t, w, inputs->foreign[seat].words[w])
                run_target(&layers[OC_GRAPH_TARGET_FROM_INPUTS], activations->from_nodes[t],
                           activations->target_inputs[seat][t], activations->targets[seat][t]);
    }
}

static void run_rows(const OcGraphNetwork *network, const OcGraphInputs *inputs,
                     OcGraphActivations *activations)
{
    const OcLayer *layers = network->layers;

    for (guint r = 0; r < inputs->n_rows; r++) {
        const OcGraphRow *row = &inputs->rows[r];
        float *first = activations->rows[r];

        for (guint i = 0; i < OC_GRAPH_ROW_INPUTS; i += WIDTH)
            store(&first[i], squash(load(&row->inputs.values[i]), load(&row->inputs.scales[i])));
        for (OcGraphPool pool = 0; pool < OC_N_POOLS; pool++)
            sum_over(&row->pools[pool], inputs->n_words,
                     oc_graph_pool_is_held(pool) ? (float *)activations->nodes
                                                 : (float *)activations->targets[row->player],
                     OC_GRAPH_UNITS, inputs->pool_weights[pool],
                     &first[OC_GRAPH_ROW_INPUTS + pool * OC_GRAPH_UNITS]);
    }
    run_layer(&layers[OC_GRAPH_FIRST], (float *)activations->rows, OC_GRAPH_FIRST_INPUTS,
              inputs->n_rows, TRUE, (float *)activations->first, OC_GRAPH_FIRST_UNITS);
    run_layer(&layers[OC_GRAPH_SECOND], (float *)activations->first, OC_GRAPH_FIRST_UNITS,
              inputs->n_rows, TRUE, (float *)activations->second, OC_GRAPH_SECOND_UNITS);
    run_layer(&layers[OC_GRAPH_OUTPUT], (float *)activations->second, OC_GRAPH_SECOND_UNITS,
              inputs->n_rows, FALSE, (float *)activations->outputs, OC_GRAPH_OUTPUTS);
}

const OcGraphKernel OC_GRAPH_KERNEL = {run_board, run_rows};
