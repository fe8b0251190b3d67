/* The three builds of graph-kernel.c, which runs the graph network. */
#pragma once

#include "engine/ai/graph/graph-network.h"

extern const OcGraphKernel oc_graph_kernel_portable, oc_graph_kernel_avx2, oc_graph_kernel_avx512;
