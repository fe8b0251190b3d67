/* Fits a network to recorded games by temporal differences. */
#pragma once

#include "engine/ai/search/features.h"

typedef struct Learner Learner;

/* It starts from random weights and remembers the last `room` positions. */
Learner *learner_new(guint room, OcRng rng);
void learner_free(Learner *learner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Learner, learner_free)

const OcNet *learner_net(const Learner *learner);

/* Records the next position of a game, and then its end; OC_NOBODY if it was given up. */
void learner_add_position(Learner *learner, const OcFeatures *features);
void learner_end_game(Learner *learner, OcPlayer winner);

/* Moves the weights towards the λ-returns of `n_samples` remembered positions, and gives the mean
 * squared error of the chances. */
double learner_fit(Learner *learner, guint n_samples, float lambda, float rate);
