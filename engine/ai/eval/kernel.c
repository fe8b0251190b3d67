/* This file runs a network. It is compiled once for each set of vector instructions, with OC_KERNEL
 * as the name of its function. Each lane of a vector is one unit, so the width of the vectors does
 * not change the order of any sum. */
#include "engine/ai/eval/kernel.h"

#include "engine/ai/eval/vectors.h"

/* Each sum is split in this many chains, so that an addition need not wait for the one before. */
#define CHAINS 4

/* Adds the outputs of VECTORS vectors of a layer's units, from `unit` on, to `outputs`. */
G_ALWAYS_INLINE static inline void run_units(const OcLayer *layer, guint n_inputs,
                                             const float *inputs, guint unit,
                                             Floats outputs[VECTORS])
{
    const float *weights = &layer->weights[unit];
    Floats sums[VECTORS][CHAINS] = {0};

    UNROLLED
    for (guint v = 0; v < VECTORS; v++)
        sums[v][0] = load(&layer->biases[unit + v * WIDTH]);
    UNROLLED
    for (guint i = 0; i < n_inputs; i += CHAINS) {
        UNROLLED
        for (guint chain = 0; chain < CHAINS; chain++, weights += layer->n_units) {
            UNROLLED
            for (guint v = 0; v < VECTORS; v++)
                sums[v][chain] += load(&weights[v * WIDTH]) * inputs[i + chain];
        }
    }
    UNROLLED
    for (guint v = 0; v < VECTORS; v++)
        outputs[v] += rectify((sums[v][0] + sums[v][1]) + (sums[v][2] + sums[v][3]));
}

static void run_pool(const OcLayer *layer, const float *territories, guint n_territories,
                     float weight, float *sums)
{
    for (guint unit = 0; unit < layer->n_units; unit += VECTORS * WIDTH) {
        Floats outputs[VECTORS] = {0};

        for (guint t = 0; t < n_territories; t++)
            run_units(layer, OC_TERRITORY_INPUTS, &territories[t * OC_TERRITORY_INPUTS], unit,
                      outputs);
        for (guint v = 0; v < VECTORS; v++)
            store(&sums[unit + v * WIDTH], outputs[v] * weight);
    }
}

static void run_layer(const OcLayer *layer, const float *inputs, float *units)
{
    for (guint unit = 0; unit < layer->n_units; unit += VECTORS * WIDTH) {
        Floats outputs[VECTORS] = {0};

        run_units(layer, layer->n_inputs, inputs, unit, outputs);
        for (guint v = 0; v < VECTORS; v++)
            store(&units[unit + v * WIDTH], outputs[v]);
    }
}

static float run_output(const float *weights, const float *units, guint n_units)
{
    float sums[CHAINS] = {0};

    for (guint i = 0; i < n_units; i += CHAINS)
        for (guint chain = 0; chain < CHAINS; chain++)
            sums[chain] += weights[i + chain] * units[i + chain];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

void OC_KERNEL(const OcNetwork *network, const OcNetworkInputs *inputs, OcActivations *activations)
{
    const OcNetworkShape *shape = &network->shape;
    const float *territories = (const float *)activations->territories;
    guint n_territories = 0;

    for (guint r = 0; r < inputs->n_rows; r++)
        for (guint pool = 0; pool < shape->n_pools; pool++)
            n_territories += inputs->rows[r].pool_sizes[pool];
    squash_runs((const gint16 *)inputs->territories, inputs->territory_scales, n_territories,
                (float *)activations->territories);

    for (guint r = 0; r < inputs->n_rows; r++) {
        const OcInputRow *row = &inputs->rows[r];
        float *first = activations->layers[r][0];

        for (guint i = 0; i < shape->n_row_inputs; i += WIDTH)
            store(&first[i], squash(load(&row->values[i]), load(&row->scales[i])));
        for (guint pool = 0; pool < shape->n_pools; pool++) {
            run_pool(&network->pools[pool], territories, row->pool_sizes[pool], inputs->pool_weight,
                     &first[shape->n_row_inputs + pool * shape->n_pool_units]);
            territories += row->pool_sizes[pool] * OC_TERRITORY_INPUTS;
        }
    }
    for (guint l = 0; l < shape->n_layers; l++)
        for (guint r = 0; r < inputs->n_rows; r++)
            run_layer(&network->layers[l], activations->layers[r][l],
                      activations->layers[r][l + 1]);
    for (guint r = 0; r < inputs->n_rows; r++)
        activations->scores[r] =
            run_output(network->output, activations->layers[r][shape->n_layers],
                       shape->n_units[shape->n_layers - 1]);
}
