/* This file runs a network. It is compiled once for each set of vector instructions, with OC_KERNEL
 * as the name of its function. Each lane of a vector is one unit, so the width of the vectors does
 * not change the order of any sum. */
#include "engine/ai/eval/kernel.h"

#include <string.h>

#if defined(__AVX512F__)
#define WIDTH 16
#elif defined(__AVX2__)
#define WIDTH 8
#else
#define WIDTH 4
#endif

/* Each sum is split in this many chains, so that an addition need not wait for the one before. */
#define CHAINS 4

/* This many vectors of units are worked out together, so that they share the load of each input. */
#define VECTORS (WIDTH == OC_NETWORK_BLOCK ? 1U : 2U)

/* Sums stay in registers only if the loops over them are unrolled. */
#define UNROLLED _Pragma("GCC unroll 4")

typedef float Floats __attribute__((vector_size(WIDTH * sizeof(float))));
typedef gint32 Bits __attribute__((vector_size(WIDTH * sizeof(gint32))));
typedef gint16 Shorts __attribute__((vector_size(WIDTH * sizeof(gint16))));

static inline Floats load(const float *values)
{
    Floats floats;

    memcpy(&floats, values, sizeof floats);
    return floats;
}

static inline void store(float *values, Floats floats)
{
    memcpy(values, &floats, sizeof floats);
}

static inline Floats rectify(Floats x)
{
    return (Floats)((Bits)x & ~((Bits)x >> 31));
}

static inline Floats squash(Floats x, Floats scale)
{
    return (x + x) / ((Floats)((Bits)x & G_MAXINT32) + scale);
}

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

static void squash_territories(const OcNetworkInputs *inputs, guint n_territories,
                               OcActivations *activations)
{
    for (guint t = 0; t < n_territories; t++) {
        for (guint i = 0; i < OC_TERRITORY_INPUTS; i += WIDTH) {
            Shorts raw;

            memcpy(&raw, &inputs->territories[t][i], sizeof raw);
            store(&activations->territories[t][i],
                  squash(__builtin_convertvector(__builtin_convertvector(raw, Bits), Floats),
                         load(&inputs->territory_scales[i])));
        }
    }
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
    squash_territories(inputs, n_territories, activations);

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
