#include "tests/tools/muon.h"

#include <math.h>

#include "engine/ai/graph/matrix.h"

#define MOMENTUM 0.95F
#define WEIGHT_DECAY 0.05F
#define ITERATIONS 5

#define MOST_INPUTS OC_GRAPH_FIRST_INPUTS
#define MOST_UNITS OC_GRAPH_FIRST_UNITS

/* Sets `out` to `left` times `right`, which is `n_units` wide. */
static void set_product(Matrix left, const float *right, guint n_units, float *out)
{
    static const float zeros[MOST_UNITS];

    multiply((Product){left, right, n_units, n_units, zeros, .out = out, .out_step = n_units});
}

/* Newton and Schulz's iteration brings every singular value of `x` near to 1. */
static void orthogonalise(float *x, guint n_rows, guint n)
{
    float gram[MOST_UNITS * MOST_UNITS] = {0}, factor[MOST_UNITS * MOST_UNITS] = {0};
    float next[MOST_INPUTS * MOST_UNITS] = {0};
    float squares = 1e-20F;

    for (guint i = 0; i < n_rows * n; i++)
        squares += x[i] * x[i];
    for (guint i = 0; i < n_rows * n; i++)
        x[i] /= sqrtf(squares);
    for (guint k = 0; k < ITERATIONS; k++) {
        set_product((Matrix){x, n, n_rows, 1, n}, x, n, gram);
        set_product((Matrix){gram, n, n, n, 1}, gram, n, factor);
        for (guint i = 0; i < n * n; i++)
            factor[i] = 2.0315F * factor[i] - 4.775F * gram[i];
        for (guint i = 0; i < n; i++)
            factor[i * n + i] += 3.4445F;
        set_product((Matrix){x, n_rows, n, n, 1}, factor, n, next);
        memcpy(x, next, n_rows * n * sizeof *x);
    }
}

void muon_step(OcLayer *layer, const float *gradient, float *momentum, float rate)
{
    const guint n_weights = layer->n_inputs * layer->n_units;
    const float size = rate * 0.2F * sqrtf((float)MAX(layer->n_inputs, layer->n_units));
    float step[MOST_INPUTS * MOST_UNITS] = {0};

    /* The tiny constant keeps the numbers from becoming subnormal, which is slow. */
    for (guint i = 0; i < n_weights; i++) {
        momentum[i] = MOMENTUM * momentum[i] + gradient[i] + 1e-8F;
        step[i] = gradient[i] + MOMENTUM * momentum[i];
    }
    orthogonalise(step, layer->n_inputs, layer->n_units);
    for (guint i = 0; i < n_weights; i++)
        layer->weights[i] -= size * step[i] + rate * WEIGHT_DECAY * layer->weights[i];
}
