/* Muon is a method of gradient descent for the weights of dense layers (Jordan and others, 2024).
 * It makes each step nearly an orthogonal matrix, so that weak directions are learnt as fast as
 * strong ones. */
#pragma once

#include "engine/ai/eval/network.h"

/* Takes one step on a layer's weights. `momentum` has one number for each weight and starts as 0.
 * The rate means about the same as Adam's. */
void muon_step(OcLayer *layer, const float *gradient, float *momentum, float rate);
