/* A learner fits one network of network.h to samples, by the gradient descent of adam.h. */
#pragma once

#include "engine/ai/eval/features.h"

/* A sample is the inputs of one position, with the chances that the network should give for it. */
typedef struct Sample Sample;

/* Copies a position's features. Free the sample with g_free(). */
Sample *sample_new(const OcFeatures *features, const OcNetworkShape *shape);

/* Sets the chances to learn, by seat. */
void sample_set_targets(Sample *sample, const float chances[OC_MAX_PLAYERS]);

typedef struct Learner Learner;

/* Makes a learner that starts from random weights. */
Learner *learner_new(const OcNetworkShape *shape, OcRng *rng);
void learner_free(Learner *learner);

/* Replaces the weights with those of a network of the same shape. */
void learner_load(Learner *learner, const OcNetwork *network);

/* Returns the network with the averaged weights. */
const OcNetwork *learner_network(const Learner *learner);

/* Takes one step on a batch at a learning rate, and returns the batch's mean squared error. */
double learner_step(Learner *learner, Sample *const *batch, guint n_samples, float rate);
