#include "tests/tools/learner.h"

#include "tests/tools/adam.h"

/* This many units are worked on at once. No result depends on the processor's vector width. */
#define BLOCK 8
typedef float Block
    __attribute__((vector_size(BLOCK * sizeof(float)), aligned(sizeof(float)), may_alias));
typedef gint32 BlockBits __attribute__((vector_size(BLOCK * sizeof(gint32))));

#define BLOCK_AT(pointer) (*(Block *)(pointer))

struct Sample {
    guint n_players, n_rows, n_territories;
    OcPlayer players[OC_MAX_PLAYERS];
    float targets[OC_MAX_PLAYERS]; /* These are in the order of `players`. */
    const float *territory_scales;
    float pool_weight;
    OcInputRow rows[]; /* The territories' inputs follow the rows. */
};

struct Learner {
    OcActivations activations;
    OcNetworkInputs inputs;
    OcKernelFunc kernel;
    /* Each of these has the shape of the network, and holds one number for each parameter. */
    OcNetwork *latest, *average, *gradient;
    Adam adam;
};

Sample *sample_new(const OcFeatures *features, const OcNetworkShape *shape)
{
    const OcNetworkInputs *inputs = &features->inputs;
    const gsize rows_size = inputs->n_rows * sizeof(OcInputRow);
    guint n_territories = 0;

    for (guint r = 0; r < inputs->n_rows; r++)
        for (guint pool = 0; pool < shape->n_pools; pool++)
            n_territories += inputs->rows[r].pool_sizes[pool];

    const gsize territories_size = n_territories * sizeof *inputs->territories;
    Sample *sample = g_malloc(sizeof *sample + rows_size + territories_size);

    *sample =
        (Sample){features->n_players, inputs->n_rows, n_territories,
                 .territory_scales = inputs->territory_scales, .pool_weight = inputs->pool_weight};
    memcpy(sample->players, features->players, features->n_players * sizeof *sample->players);
    memcpy(sample->rows, inputs->rows, rows_size);
    memcpy(&sample->rows[sample->n_rows], inputs->territories, territories_size);
    return sample;
}

void sample_set_targets(Sample *sample, const float chances[OC_MAX_PLAYERS])
{
    for (guint i = 0; i < sample->n_players; i++)
        sample->targets[i] = chances[sample->players[i]];
}

static void unpack(const Sample *sample, OcNetworkInputs *inputs)
{
    inputs->n_rows = sample->n_rows;
    inputs->territory_scales = sample->territory_scales;
    inputs->pool_weight = sample->pool_weight;
    memcpy(inputs->rows, sample->rows, sample->n_rows * sizeof(OcInputRow));
    memcpy(inputs->territories, &sample->rows[sample->n_rows],
           sample->n_territories * sizeof *inputs->territories);
}

Learner *learner_new(const OcNetworkShape *shape, OcRng *rng)
{
    Learner *learner = g_aligned_alloc0(1, sizeof(Learner), G_ALIGNOF(Learner));
    OcNetwork *network = oc_network_new(shape);

    learner->kernel = oc_network_best_kernel();
    learner->latest = network;
    learner->average = oc_network_new(shape);
    learner->gradient = oc_network_new(shape);
    adam_init(&learner->adam, network->n_parameters, network->parameters,
              learner->average->parameters, learner->gradient->parameters);
    for (guint pool = 0; pool < shape->n_pools; pool++)
        randomise_weights(network->pools[pool].weights, OC_TERRITORY_INPUTS, shape->n_pool_units,
                          rng);
    for (const OcLayer *layer = network->layers; layer < network->layers + shape->n_layers; layer++)
        randomise_weights(layer->weights, layer->n_inputs, layer->n_units, rng);
    randomise_weights(network->output, shape->n_units[shape->n_layers - 1], 1, rng);
    return learner;
}

void learner_free(Learner *learner)
{
    oc_network_free(learner->latest);
    oc_network_free(learner->average);
    oc_network_free(learner->gradient);
    adam_clear(&learner->adam);
    g_aligned_free(learner);
}

void learner_load(Learner *learner, const OcNetwork *network)
{
    adam_load(&learner->adam, network->parameters);
}

const OcNetwork *learner_network(const Learner *learner)
{
    return learner->average;
}

static float dot(const float *a, const float *b, guint length)
{
    Block sums = {0};

    for (guint i = 0; i < length; i += BLOCK)
        sums += BLOCK_AT(&a[i]) * BLOCK_AT(&b[i]);
    sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3);
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

static void add_scaled(float *sums, const float *values, float factor, guint length)
{
    for (guint i = 0; i < length; i += 2 * BLOCK) {
        BLOCK_AT(&sums[i]) += BLOCK_AT(&values[i]) * factor;
        BLOCK_AT(&sums[i + BLOCK]) += BLOCK_AT(&values[i + BLOCK]) * factor;
    }
}

/* Adds a dense layer's gradient, given the error at each unit. It also gives the error at each of
 * its inputs from `first_input` on. An input of 0 comes from a unit that is off, and has none. */
static void back_through_layer(const OcLayer *layer, const float *inputs, const float *errors,
                               guint first_input, OcLayer *gradient, float *input_errors)
{
    const guint n_units = layer->n_units;
    guint16 active[OC_MAX_LAYER_UNITS] = {0};
    guint n_active = 0;

    for (guint i = 0; i < layer->n_inputs; i++) {
        input_errors[i] = 0;
        active[n_active] = (guint16)i;
        n_active += inputs[i] != 0;
    }
    add_scaled(gradient->biases, errors, 1, n_units);
    for (guint k = 0; k < n_active; k++) {
        const guint i = active[k];

        add_scaled(&gradient->weights[i * n_units], errors, inputs[i], n_units);
        if (i >= first_input)
            input_errors[i] = dot(&layer->weights[i * n_units], errors, n_units);
    }
}

/* Adds a pool's gradient. The kernel keeps only the sums, so each unit is worked out again. */
static void back_through_pool(const OcLayer *layer, const float *territories, guint n_territories,
                              const float *errors, float pool_weight, OcLayer *gradient)
{
    for (guint unit = 0; unit < layer->n_units; unit += BLOCK) {
        const Block error = BLOCK_AT(&errors[unit]) * pool_weight;
        Block sums[OC_TERRITORY_INPUTS] = {0};
        Block bias = {0};

        for (guint t = 0; t < n_territories; t++) {
            const float *inputs = &territories[t * OC_TERRITORY_INPUTS];
            Block chains[4] = {BLOCK_AT(&layer->biases[unit])};

#pragma GCC unroll 16
            for (guint i = 0; i < OC_TERRITORY_INPUTS; i++)
                chains[i % 4] += BLOCK_AT(&layer->weights[i * layer->n_units + unit]) * inputs[i];

            const Block value = (chains[0] + chains[1]) + (chains[2] + chains[3]);
            const Block passed = (Block)((BlockBits)error & ~((BlockBits)value >> 31));

            bias += passed;
#pragma GCC unroll 16
            for (guint i = 0; i < OC_TERRITORY_INPUTS; i++)
                sums[i] += passed * inputs[i];
        }
        BLOCK_AT(&gradient->biases[unit]) += bias;
        for (guint i = 0; i < OC_TERRITORY_INPUTS; i++)
            BLOCK_AT(&gradient->weights[i * layer->n_units + unit]) += sums[i];
    }
}

/* Adds the gradient for one row whose score is too high by `error`. Returns the inputs of the
 * territories of the next row. */
static const float *back_through_row(Learner *learner, guint row, float error,
                                     const float *territories)
{
    const OcNetwork *network = learner->latest;
    const OcNetworkShape *shape = &network->shape;
    const float *last = learner->activations.layers[row][shape->n_layers];
    float errors[OC_MAX_LAYERS + 1][OC_MAX_LAYER_UNITS];

    for (guint unit = 0; unit < shape->n_units[shape->n_layers - 1]; unit++) {
        learner->gradient->output[unit] += error * last[unit];
        errors[shape->n_layers][unit] = (float)(last[unit] > 0) * error * network->output[unit];
    }
    for (guint l = shape->n_layers; l-- > 0;)
        back_through_layer(&network->layers[l], learner->activations.layers[row][l], errors[l + 1],
                           l == 0 ? shape->n_row_inputs : 0, &learner->gradient->layers[l],
                           errors[l]);
    for (guint pool = 0; pool < shape->n_pools; pool++) {
        const guint size = learner->inputs.rows[row].pool_sizes[pool];

        back_through_pool(&network->pools[pool], territories, size,
                          &errors[0][shape->n_row_inputs + pool * shape->n_pool_units],
                          learner->inputs.pool_weight, &learner->gradient->pools[pool]);
        territories += size * OC_TERRITORY_INPUTS;
    }
    return territories;
}

/* Adds the gradient of a sample's cross-entropy, and returns its squared error. */
static float add_gradient(Learner *learner, const Sample *sample)
{
    const float *territories = (const float *)learner->activations.territories;
    float chances[OC_MAX_PLAYERS] = {0};
    float squares = 0;

    unpack(sample, &learner->inputs);
    learner->kernel(learner->latest, &learner->inputs, &learner->activations);
    memcpy(chances, learner->activations.scores, sample->n_rows * sizeof *chances);
    oc_softmax(chances, sample->n_players);
    for (guint row = 0; row < sample->n_rows; row++) {
        const float error = chances[row] - sample->targets[row];

        squares += error * error;
        territories = back_through_row(learner, row, error, territories);
    }
    return squares;
}

double learner_step(Learner *learner, Sample *const *batch, guint n_samples, float rate)
{
    double squares = 0;

    for (guint i = 0; i < n_samples; i++) {
        /* Samples lie all over a large memory, so the next one is fetched early. */
        for (gsize at = 0; i + 1 < n_samples && at < 2048; at += 64)
            __builtin_prefetch((const char *)batch[i + 1] + at);
        squares += add_gradient(learner, batch[i]);
    }
    adam_step(&learner->adam, n_samples, rate);
    return squares / n_samples;
}
