/* Adam is the method of gradient descent that fits the networks. This version also keeps a running
 * average of the weights, which is steadier than the latest ones and is what the players get. */
#pragma once

#include "engine/base/rng.h"

/* Each array has one number for each parameter. The caller owns the first three. */
typedef struct {
    guint n_parameters;
    float *weights, *average, *gradient;
    float *mean, *mean_square;
    guint n_steps;
    float warmth; /* This share of `mean_square` is no longer its initial 0. */
} Adam;

void adam_init(Adam *adam, guint n_parameters, float *weights, float *average, float *gradient);
void adam_clear(Adam *adam);

/* Goes on from weights that were learnt before. */
void adam_load(Adam *adam, const float *weights);

/* Takes one step along a gradient that was summed over some samples, and sets the gradient to 0. */
void adam_step(Adam *adam, guint n_samples, float rate);

/* Gives a layer the random weights from which learning starts. */
void randomise_weights(float *weights, guint n_inputs, guint n_units, OcRng *rng);
