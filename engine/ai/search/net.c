#include "engine/ai/search/net.h"

#include <string.h>

#define WIDTH 4
#define GROUPS (OC_NET_UNITS / WIDTH)

typedef float Floats __attribute__((vector_size(WIDTH * sizeof(float))));
typedef gint32 Mask __attribute__((vector_size(WIDTH * sizeof(gint32))));

static inline Floats load(const float *values)
{
    Floats floats;

    memcpy(&floats, values, sizeof floats);
    return floats;
}

float oc_net_score(const OcNet *net, const float *inputs, guint n_inputs, float units[OC_NET_UNITS])
{
    Floats sums[GROUPS];
    Floats score = {0};

#pragma GCC unroll 8
    for (guint g = 0; g < GROUPS; g++)
        sums[g] = load(&net->biases[g * WIDTH]);
    for (guint i = 0; i < n_inputs; i++) {
#pragma GCC unroll 8
        for (guint g = 0; g < GROUPS; g++)
            sums[g] += load(&net->hidden[i][g * WIDTH]) * inputs[i];
    }
    for (guint i = 0; i < n_inputs; i += WIDTH)
        score += load(&net->direct[i]) * load(&inputs[i]);
#pragma GCC unroll 8
    for (guint g = 0; g < GROUPS; g++) {
        const Floats active = (Floats)((Mask)sums[g] & (sums[g] > (Floats){0}));

        memcpy(&units[g * WIDTH], &active, sizeof active);
        score += active * load(&net->outputs[g * WIDTH]);
    }
    return (score[0] + score[1]) + (score[2] + score[3]);
}

/* The exponential of a number up to 0. The C library's may differ from machine to machine. */
static float decay(float x)
{
    const float y = MAX(x, -30) / 64;
    float power = 1 + y * (1 + y * (0.5F + y / 6));

    for (guint i = 0; i < 6; i++)
        power *= power;
    return power;
}

void oc_net_share(float *scores, guint n_scores)
{
    float top = scores[0];
    float sum = 0;

    for (guint i = 1; i < n_scores; i++)
        top = MAX(top, scores[i]);
    for (guint i = 0; i < n_scores; i++) {
        scores[i] = decay(scores[i] - top);
        sum += scores[i];
    }
    for (guint i = 0; i < n_scores; i++)
        scores[i] /= sum;
}
