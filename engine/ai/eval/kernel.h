/* The three builds of kernel.c, which runs a network. network.c chooses among them. */
#pragma once

#include "engine/ai/eval/network.h"

void oc_kernel_portable(const OcNetwork *network, const OcNetworkInputs *inputs,
                        OcActivations *activations);
void oc_kernel_avx2(const OcNetwork *network, const OcNetworkInputs *inputs,
                    OcActivations *activations);
void oc_kernel_avx512(const OcNetwork *network, const OcNetworkInputs *inputs,
                      OcActivations *activations);
