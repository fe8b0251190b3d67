#include "engine/ai/eval/network.h"

#include <gio/gio.h>
#include <string.h>

#include "engine/ai/eval/kernel.h"

/* A file holds these 16 bytes, the shape and then the parameters, all as little-endian words. */
static const char magic[16] = "oceano-network 1";

OcKernelFunc oc_network_kernel(OcKernel kernel)
{
#ifdef __x86_64__
    if (kernel == OC_KERNEL_AVX512 && __builtin_cpu_supports("avx512f"))
        return oc_kernel_avx512;
    if (kernel == OC_KERNEL_AVX2 && __builtin_cpu_supports("avx2"))
        return oc_kernel_avx2;
#endif
    return kernel == OC_KERNEL_PORTABLE ? oc_kernel_portable : NULL;
}

OcKernelFunc oc_network_best_kernel(void)
{
    OcKernel kernel = OC_N_KERNELS - 1;

    while (!oc_network_kernel(kernel))
        kernel--;
    return oc_network_kernel(kernel);
}

static gboolean is_width(guint32 n_units, guint32 most)
{
    return n_units > 0 && n_units <= most && n_units % OC_NETWORK_BLOCK == 0;
}

static gboolean is_valid(const OcNetworkShape *shape)
{
    gboolean valid = is_width(shape->n_row_inputs, OC_MAX_ROW_INPUTS) &&
                     is_width(shape->n_pool_units, OC_MAX_POOL_UNITS) &&
                     shape->n_pools <= OC_MAX_POOLS && shape->n_layers > 0 &&
                     shape->n_layers <= OC_MAX_LAYERS;

    for (guint l = 0; valid && l < shape->n_layers; l++)
        valid = is_width(shape->n_units[l], OC_MAX_LAYER_UNITS);
    return valid;
}

float *oc_layer_place(OcLayer *layer, float *next)
{
    layer->weights = next;
    layer->biases = next + layer->n_inputs * layer->n_units;
    return layer->biases + layer->n_units;
}

OcNetwork *oc_network_new(const OcNetworkShape *shape)
{
    if (!is_valid(shape))
        return NULL;

    OcNetwork *network = g_new0(OcNetwork, 1);
    guint n_inputs = shape->n_row_inputs + shape->n_pools * shape->n_pool_units;

    network->shape = *shape;
    for (guint pool = 0; pool < shape->n_pools; pool++) {
        network->pools[pool] = (OcLayer){OC_TERRITORY_INPUTS, shape->n_pool_units};
        network->n_parameters += (OC_TERRITORY_INPUTS + 1) * shape->n_pool_units;
    }
    for (guint l = 0; l < shape->n_layers; l++) {
        network->layers[l] = (OcLayer){n_inputs, shape->n_units[l]};
        network->n_parameters += (n_inputs + 1) * shape->n_units[l];
        n_inputs = shape->n_units[l];
    }
    network->n_parameters += n_inputs;
    network->parameters =
        g_aligned_alloc0(network->n_parameters, sizeof(float), OC_NETWORK_ALIGNMENT);

    float *next = network->parameters;

    for (guint pool = 0; pool < shape->n_pools; pool++)
        next = oc_layer_place(&network->pools[pool], next);
    for (guint l = 0; l < shape->n_layers; l++)
        next = oc_layer_place(&network->layers[l], next);
    network->output = next;
    return network;
}

void oc_network_free(OcNetwork *network)
{
    g_aligned_free(network->parameters);
    g_free(network);
}

void oc_network_copy_words(void *to, const void *from, gsize size)
{
    for (gsize at = 0; at < size; at += sizeof(guint32)) {
        guint32 word;

        memcpy(&word, (const char *)from + at, sizeof word);
        word = GUINT32_TO_LE(word);
        memcpy((char *)to + at, &word, sizeof word);
    }
}

OcNetwork *oc_network_from_bytes(GBytes *bytes)
{
    const gsize header = sizeof magic + sizeof(OcNetworkShape);
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    OcNetworkShape shape = {0};

    if (size < header || memcmp(data, magic, sizeof magic) != 0)
        return NULL;
    oc_network_copy_words(&shape, data + sizeof magic, sizeof shape);

    g_autoptr(OcNetwork) network = oc_network_new(&shape);

    if (!network || size != header + network->n_parameters * sizeof(float))
        return NULL;
    oc_network_copy_words(network->parameters, data + header, size - header);
    return g_steal_pointer(&network);
}

GBytes *oc_network_to_bytes(const OcNetwork *network)
{
    const gsize header = sizeof magic + sizeof(OcNetworkShape);
    const gsize size = header + network->n_parameters * sizeof(float);
    char *data = g_malloc(size);

    memcpy(data, magic, sizeof magic);
    oc_network_copy_words(data + sizeof magic, &network->shape, sizeof network->shape);
    oc_network_copy_words(data + header, network->parameters, size - header);
    return g_bytes_new_take(data, size);
}

const OcNetwork *oc_network_builtin(OcMode mode, const char *name)
{
    static GMutex lock;
    static GHashTable *by_name[2];
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (!by_name[mode])
        by_name[mode] = g_hash_table_new(g_str_hash, g_str_equal);

    OcNetwork *network = g_hash_table_lookup(by_name[mode], name);

    if (!network) {
        g_autofree char *path = g_strdup_printf(
            "/games/oceano/Oceano/networks/%s-%s.oceano-network", oc_mode_keyword(mode), name);
        g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);

        network = bytes ? oc_network_from_bytes(bytes) : NULL;
        if (!network)
            g_error("The built-in network %s is missing or damaged", path);
        g_hash_table_insert(by_name[mode], g_strdup(name), network);
    }
    return network;
}

/* Returns the exponential of a number up to 0. The C library's differs from machine to machine. */
static float exponential(float x)
{
    const float y = MAX(x, -30) / 64;
    float power = 1 + y * (1 + y * (0.5F + y * (1.0F / 6)));

    for (guint i = 0; i < 6; i++)
        power *= power;
    return power;
}

void oc_softmax(float *scores, guint n_scores)
{
    float top = scores[0];
    float sum = 0;

    for (guint i = 1; i < n_scores; i++)
        top = MAX(top, scores[i]);
    for (guint i = 0; i < n_scores; i++) {
        scores[i] = exponential(scores[i] - top);
        sum += scores[i];
    }
    for (guint i = 0; i < n_scores; i++)
        scores[i] /= sum;
}
