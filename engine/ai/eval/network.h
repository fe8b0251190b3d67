/* The neural network scores a player's position, on a map of any shape or size.
 *
 * Its first layer is applied to every territory with the same weights. The results are summed in
 * pools, such as the territories of one player. The pools and some figures about the whole position
 * then pass through dense layers to one score. Every hidden unit is a rectified linear unit.
 *
 * It uses only the four operations, in an order that does not depend on the width of the
 * processor's vectors, so every machine computes the same bits. */
#pragma once

#include "engine/rules/setup.h"

/* The width of every layer is a multiple of this many units. */
#define OC_NETWORK_BLOCK 16
#define OC_NETWORK_ALIGNMENT (OC_NETWORK_BLOCK * sizeof(float))

#define OC_TERRITORY_INPUTS OC_NETWORK_BLOCK
#define OC_MAX_ROW_INPUTS 96
#define OC_MAX_POOLS 3
#define OC_MAX_LAYERS 4
#define OC_MAX_POOL_UNITS 64
#define OC_MAX_LAYER_UNITS 512

/* The network sees each input `x` as 2x / (|x| + scale), which is 1 where `x` equals its scale. */
typedef struct {
    float values[OC_MAX_ROW_INPUTS];
    float scales[OC_MAX_ROW_INPUTS];
    guint16 pool_sizes[OC_MAX_POOLS]; /* Each pool has this many territories. */
} OcInputRow;

/* These are the inputs for one position. Each row gives one score. */
typedef struct {
    guint n_rows;
    OcInputRow rows[OC_MAX_PLAYERS];
    const float *territory_scales;
    float pool_weight; /* Pools are multiplied by this, to make up for the size of the board. */
    /* The territories are in the order of the rows, and within a row in the order of its pools. */
    _Alignas(16) gint16 territories[OC_MAX_TERRITORIES][OC_TERRITORY_INPUTS];
} OcNetworkInputs;

/* The shape of a network is the header of its file. */
typedef struct {
    guint32 n_row_inputs;
    guint32 n_pools; /* A row has this many, each with weights of its own. */
    guint32 n_pool_units;
    guint32 n_layers; /* These are the dense hidden layers. */
    guint32 n_units[OC_MAX_LAYERS];
} OcNetworkShape;

typedef struct {
    guint n_inputs, n_units;
    float *weights; /* Each input has a run of `n_units` weights. */
    float *biases;
} OcLayer;

typedef struct {
    OcNetworkShape shape;
    OcLayer pools[OC_MAX_POOLS];
    OcLayer layers[OC_MAX_LAYERS];
    float *output; /* The score is the last layer's units times these weights. */
    guint n_parameters;
    float *parameters; /* The weights and biases above all point into this array. */
} OcNetwork;

/* The activations are what a network computed on its way to the scores. Training reads them. */
typedef struct {
    _Alignas(64) float territories[OC_MAX_TERRITORIES][OC_TERRITORY_INPUTS];
    /* For each row, these are the inputs of each dense layer and then the last layer's units. */
    _Alignas(64) float layers[OC_MAX_PLAYERS][OC_MAX_LAYERS + 1][OC_MAX_LAYER_UNITS];
    float scores[OC_MAX_PLAYERS];
} OcActivations;

/* The network's arithmetic is compiled once for each of these sets of instructions. */
typedef enum {
    OC_KERNEL_PORTABLE,
    OC_KERNEL_AVX2,
    OC_KERNEL_AVX512,
    OC_N_KERNELS,
} OcKernel;

typedef void (*OcKernelFunc)(const OcNetwork *network, const OcNetworkInputs *inputs,
                             OcActivations *activations);

/* Returns a kernel, or NULL if this build or this processor lacks it. */
OcKernelFunc oc_network_kernel(OcKernel kernel);

/* Returns the fastest kernel that this processor has. */
OcKernelFunc oc_network_best_kernel(void);

/* Returns a network whose weights are all 0, or NULL if the shape is beyond the limits above. */
OcNetwork *oc_network_new(const OcNetworkShape *shape);
void oc_network_free(OcNetwork *network);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcNetwork, oc_network_free)

/* Reads a .oceano-network file, and returns NULL if the bytes are not one. */
OcNetwork *oc_network_from_bytes(GBytes *bytes);
GBytes *oc_network_to_bytes(const OcNetwork *network);

/* Returns the network of that name for one game, from data/networks. It is read once and kept. */
const OcNetwork *oc_network_builtin(OcMode mode, const char *name);

/* Points a layer at the parameters from `next` on, and returns those that follow it. */
float *oc_layer_place(OcLayer *layer, float *next);

/* Copies 32-bit words between the processor's byte order and little-endian, in either direction. */
void oc_network_copy_words(void *to, const void *from, gsize size);

/* Turns scores into chances that add up to 1, in place. */
void oc_softmax(float *scores, guint n_scores);
