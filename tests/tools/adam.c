#include "tests/tools/adam.h"

#include <math.h>
#include <string.h>

#define WEIGHT_DECAY 0.01F
/* The averaged weights follow about this many of the last steps. */
#define AVERAGED_STEPS 400

void adam_init(Adam *adam, guint n_parameters, float *weights, float *average, float *gradient)
{
    *adam = (Adam){n_parameters, .mean = g_new0(float, n_parameters),
                   .mean_square = g_new0(float, n_parameters)};
    adam->weights = weights;
    adam->average = average;
    adam->gradient = gradient;
}

void adam_clear(Adam *adam)
{
    g_free(adam->mean);
    g_free(adam->mean_square);
}

void adam_load(Adam *adam, const float *weights)
{
    memcpy(adam->weights, weights, adam->n_parameters * sizeof(float));
    memcpy(adam->average, weights, adam->n_parameters * sizeof(float));
    adam->n_steps = AVERAGED_STEPS;
}

void adam_step(Adam *adam, guint n_samples, float rate)
{
    float *restrict weights = adam->weights;
    float *restrict average = adam->average;
    float *restrict gradient = adam->gradient;
    float *restrict mean = adam->mean;
    float *restrict mean_square = adam->mean_square;
    const guint n_parameters = adam->n_parameters;
    const float share = 1 / (float)MIN(adam->n_steps / 4 + 1, AVERAGED_STEPS);
    const float warmth = adam->warmth += (1 - adam->warmth) * 0.002F;

    /* The tiny constants keep the numbers from becoming subnormal, which is slow. */
    for (guint i = 0; i < n_parameters; i++) {
        const float slope = gradient[i] / (float)n_samples + 1e-15F;

        gradient[i] = 0;
        mean[i] += (slope - mean[i]) * 0.1F;
        mean_square[i] += (slope * slope + 1e-14F - mean_square[i]) * 0.002F;
        weights[i] -= rate * (mean[i] / sqrtf(mean_square[i] / warmth) + WEIGHT_DECAY * weights[i]);
        average[i] += (weights[i] - average[i]) * share;
    }
    adam->n_steps++;
}

void randomise_weights(float *weights, guint n_inputs, guint n_units, OcRng *rng)
{
    const float spread = sqrtf(3 / (float)n_inputs);

    for (guint i = 0; i < n_inputs * n_units; i++)
        weights[i] = (float)(2 * oc_rng_unit(rng) - 1) * spread;
}
