/* The small neural network that turns a row of features into a score. It uses only the four
 * operations, in a fixed order, so that every machine computes the same bits. */
#pragma once

#include <glib.h>

#define OC_NET_INPUTS 64
#define OC_NET_UNITS 24

typedef struct {
    float hidden[OC_NET_INPUTS][OC_NET_UNITS];
    float biases[OC_NET_UNITS];
    float outputs[OC_NET_UNITS];
    float direct[OC_NET_INPUTS];
} OcNet;

/* These are written by oceano-tune. */
extern const OcNet oc_net_duel_normal, oc_net_duel_hard;
extern const OcNet oc_net_classic_normal, oc_net_classic_hard;

/* Takes a multiple of 4 inputs. Also gives the output of each hidden unit. */
float oc_net_score(const OcNet *net, const float *inputs, guint n_inputs,
                   float units[OC_NET_UNITS]);

/* Turns scores into chances that add up to 1, in place (the softmax). */
void oc_net_share(float *scores, guint n_scores);
