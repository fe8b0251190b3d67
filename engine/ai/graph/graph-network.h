/* The graph network scores a player in a classic position, supposing that they have a certain
 * objective. It also says how likely they are to have that objective. It is slower and stronger
 * than the network of network.h, and it too gives the same bits on every machine.
 *
 * Its first half looks at the board, and knows no objective:
 *
 *   local   Each territory's inputs pass through one layer.
 *   node    A second layer joins that with the sums over its friendly and its hostile neighbours.
 *   target  A third joins the node with one player's means of conquering the territory.
 *
 * Its second half works on rows, each of which is one player with one objective. It sums the nodes
 * of what the player holds and the targets of what they lack, over the whole board and over the
 * objective. Those four pools and the row's own inputs pass through two dense layers. */
#pragma once

#include "engine/ai/eval/network.h"

#define OC_GRAPH_UNITS 32 /* A local, a node, a target and a pool each have this many. */
#define OC_GRAPH_TARGET_INPUTS 8
#define OC_GRAPH_ROW_INPUTS 80
#define OC_GRAPH_FIRST_UNITS 128
#define OC_GRAPH_SECOND_UNITS 64
#define OC_GRAPH_OUTPUTS OC_NETWORK_BLOCK
#define OC_GRAPH_MAX_ROWS 40

typedef enum {
    OC_GRAPH_LOCAL,
    OC_GRAPH_NODE,
    OC_GRAPH_TARGET_FROM_NODE,
    OC_GRAPH_TARGET_FROM_INPUTS, /* The biases of this layer are unused. */
    OC_GRAPH_FIRST,
    OC_GRAPH_SECOND,
    OC_GRAPH_OUTPUT,
    OC_N_GRAPH_LAYERS,
} OcGraphLayer;

typedef enum {
    OC_POOL_HELD,
    OC_POOL_FOREIGN,
    OC_POOL_OBJECTIVE_HELD,
    OC_POOL_OBJECTIVE_LACKING,
    OC_N_POOLS,
} OcGraphPool;

/* The network gives these two numbers for each row, both as logarithms of odds. Its last layer has
 * OC_GRAPH_OUTPUTS units only because the vector code needs that width. */
typedef enum {
    OC_OUTPUT_SCORE,      /* This compares with the scores of the other players. */
    OC_OUTPUT_LIKELIHOOD, /* This compares with the other objectives of the same player. */
} OcGraphOutput;

#define OC_GRAPH_NODE_INPUTS (3 * OC_GRAPH_UNITS)
#define OC_GRAPH_FIRST_INPUTS (OC_GRAPH_ROW_INPUTS + OC_N_POOLS * OC_GRAPH_UNITS)

typedef struct {
    OcLayer layers[OC_N_GRAPH_LAYERS];
    guint n_parameters;
    float *parameters; /* The layers' weights and biases all point into this array. */
} OcGraphNetwork;

/* These are the neighbours of one territory. Their sums are multiplied by `weight`. */
typedef struct {
    OcSet friendly, hostile;
    float weight;
} OcGraphNeighbours;

typedef struct {
    OcPlayer player;
    OcInputRow inputs;
    OcSet pools[OC_N_POOLS];
} OcGraphRow;

/* These are the network's inputs for one position. To save time, each set of territories is filled
 * in only as far as the board needs, which is `n_words` 64-bit words. */
typedef struct {
    guint n_territories, n_words, n_seats;
    const float *territory_scales;
    const float *target_scales; /* These are listed twice, to fill a block. */
    float pool_weights[OC_N_POOLS];
    gint16 territories[OC_MAX_TERRITORIES][OC_TERRITORY_INPUTS];
    OcGraphNeighbours neighbours[OC_MAX_TERRITORIES];
    OcSet foreign[OC_MAX_PLAYERS]; /* A seat has these targets, or none if it is out. */
    gint16 targets[OC_MAX_PLAYERS][OC_MAX_TERRITORIES][OC_GRAPH_TARGET_INPUTS];
    guint n_rows;
    OcGraphRow rows[OC_GRAPH_MAX_ROWS];
} OcGraphInputs;

/* The activations are what the network computed on its way to the outputs. They must start as 0. */
typedef struct {
    _Alignas(64) float territories[OC_MAX_TERRITORIES][OC_TERRITORY_INPUTS];
    /* Each territory has its local, and then the sums of its friendly and hostile neighbours'. */
    float locals[OC_MAX_TERRITORIES][OC_GRAPH_NODE_INPUTS];
    float nodes[OC_MAX_TERRITORIES][OC_GRAPH_UNITS];
    float from_nodes[OC_MAX_TERRITORIES][OC_GRAPH_UNITS];
    float target_inputs[OC_MAX_PLAYERS][OC_MAX_TERRITORIES][OC_GRAPH_TARGET_INPUTS];
    float targets[OC_MAX_PLAYERS][OC_MAX_TERRITORIES][OC_GRAPH_UNITS];
    float rows[OC_GRAPH_MAX_ROWS][OC_GRAPH_FIRST_INPUTS];
    float first[OC_GRAPH_MAX_ROWS][OC_GRAPH_FIRST_UNITS];
    float second[OC_GRAPH_MAX_ROWS][OC_GRAPH_SECOND_UNITS];
    float outputs[OC_GRAPH_MAX_ROWS][OC_GRAPH_OUTPUTS];
} OcGraphActivations;

typedef void (*OcGraphFunc)(const OcGraphNetwork *network, const OcGraphInputs *inputs,
                            OcGraphActivations *activations);

/* A kernel runs the two halves. After one run of the first, the second may run for many rows. */
typedef struct {
    OcGraphFunc run_board, run_rows;
} OcGraphKernel;

/* Returns a kernel, or NULL if this build or this processor lacks it. */
const OcGraphKernel *oc_graph_kernel(OcKernel kernel);

/* Returns the fastest kernel that this processor has. */
const OcGraphKernel *oc_graph_best_kernel(void);

/* Returns whether a pool sums nodes. The other pools sum targets. */
static inline gboolean oc_graph_pool_is_held(OcGraphPool pool)
{
    return pool == OC_POOL_HELD || pool == OC_POOL_OBJECTIVE_HELD;
}

/* Returns a network whose weights are all 0. */
OcGraphNetwork *oc_graph_network_new(void);
void oc_graph_network_free(OcGraphNetwork *network);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcGraphNetwork, oc_graph_network_free)

/* Reads a .oceano-graph file, and returns NULL if the bytes are not one. */
OcGraphNetwork *oc_graph_network_from_bytes(GBytes *bytes);
GBytes *oc_graph_network_to_bytes(const OcGraphNetwork *network);

/* Returns the network in data/networks. It is read once and kept. */
const OcGraphNetwork *oc_graph_network_builtin(void);
