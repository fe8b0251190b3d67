#include "engine/ai/graph/graph-network.h"

#include <gio/gio.h>

#include "engine/ai/graph/graph-kernel.h"

/* A file holds these 16 bytes and then the parameters, as little-endian words. */
static const char magic[16] = "oceano-graph 1";

static const OcLayer sizes[OC_N_GRAPH_LAYERS] = {
    [OC_GRAPH_LOCAL] = {OC_TERRITORY_INPUTS, OC_GRAPH_UNITS},
    [OC_GRAPH_NODE] = {OC_GRAPH_NODE_INPUTS, OC_GRAPH_UNITS},
    [OC_GRAPH_TARGET_FROM_NODE] = {OC_GRAPH_UNITS, OC_GRAPH_UNITS},
    [OC_GRAPH_TARGET_FROM_INPUTS] = {OC_GRAPH_TARGET_INPUTS, OC_GRAPH_UNITS},
    [OC_GRAPH_FIRST] = {OC_GRAPH_FIRST_INPUTS, OC_GRAPH_FIRST_UNITS},
    [OC_GRAPH_SECOND] = {OC_GRAPH_FIRST_UNITS, OC_GRAPH_SECOND_UNITS},
    [OC_GRAPH_OUTPUT] = {OC_GRAPH_SECOND_UNITS, OC_GRAPH_OUTPUTS},
};

const OcGraphKernel *oc_graph_kernel(OcKernel kernel)
{
    static const OcGraphKernel *const kernels[OC_N_KERNELS] = {
        [OC_KERNEL_PORTABLE] = &oc_graph_kernel_portable,
#ifdef __x86_64__
        [OC_KERNEL_AVX2] = &oc_graph_kernel_avx2,
        [OC_KERNEL_AVX512] = &oc_graph_kernel_avx512,
#endif
    };

    return oc_network_kernel(kernel) ? kernels[kernel] : NULL;
}

const OcGraphKernel *oc_graph_best_kernel(void)
{
    OcKernel kernel = OC_N_KERNELS - 1;

    while (kernel > OC_KERNEL_PORTABLE && !oc_graph_kernel(kernel))
        kernel--;
    return oc_graph_kernel(kernel);
}

OcGraphNetwork *oc_graph_network_new(void)
{
    OcGraphNetwork *network = g_new0(OcGraphNetwork, 1);

    for (OcGraphLayer l = 0; l < OC_N_GRAPH_LAYERS; l++)
        network->n_parameters += (sizes[l].n_inputs + 1) * sizes[l].n_units;
    network->parameters =
        g_aligned_alloc0(network->n_parameters, sizeof(float), OC_NETWORK_ALIGNMENT);

    float *next = network->parameters;

    for (OcGraphLayer l = 0; l < OC_N_GRAPH_LAYERS; l++) {
        network->layers[l] = sizes[l];
        next = oc_layer_place(&network->layers[l], next);
    }
    return network;
}

void oc_graph_network_free(OcGraphNetwork *network)
{
    g_aligned_free(network->parameters);
    g_free(network);
}

OcGraphNetwork *oc_graph_network_from_bytes(GBytes *bytes)
{
    g_autoptr(OcGraphNetwork) network = oc_graph_network_new();
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    if (size != sizeof magic + network->n_parameters * sizeof(float) ||
        memcmp(data, magic, sizeof magic) != 0)
        return NULL;
    oc_network_copy_words(network->parameters, data + sizeof magic, size - sizeof magic);
    return g_steal_pointer(&network);
}

GBytes *oc_graph_network_to_bytes(const OcGraphNetwork *network)
{
    const gsize size = sizeof magic + network->n_parameters * sizeof(float);
    char *data = g_malloc(size);

    memcpy(data, magic, sizeof magic);
    oc_network_copy_words(data + sizeof magic, network->parameters, size - sizeof magic);
    return g_bytes_new_take(data, size);
}

const OcGraphNetwork *oc_graph_network_builtin(void)
{
    static const char path[] = "/games/oceano/Oceano/networks/classic-expert.oceano-graph";
    static OcGraphNetwork *kept;

    if (g_once_init_enter(&kept)) {
        g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
        OcGraphNetwork *network = bytes ? oc_graph_network_from_bytes(bytes) : NULL;

        if (!network)
            g_error("The built-in network %s is missing or damaged", path);
        g_once_init_leave(&kept, network);
    }
    return kept;
}
