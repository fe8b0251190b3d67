/* This is the matrix arithmetic that runs the graph network and trains it. Every sum is added up in
 * a fixed order, so the results are the same on every processor. */
#pragma once

#include "engine/ai/eval/vectors.h"
#include "engine/ai/graph/graph-network.h"

/* This many rows are worked out together, so every matrix needs room for a multiple of it. */
#define ROW_BLOCK 4

#define UNIT_VECTORS (OC_GRAPH_UNITS / WIDTH)

/* A matrix has element (r, c) at `values[r * row_step + c * column_step]`. */
typedef struct {
    const float *values;
    guint n_rows, n_columns;
    guint row_step, column_step;
} Matrix;

/* A product is `left` times `right`, which has a run of `n_units` floats for each column of `left`.
 * Each row of it is added to `biases`, or to what `out` holds if there are none. */
typedef struct {
    Matrix left;
    const float *right;
    guint right_step;
    guint n_units;
    const float *biases;
    gboolean rectified;
    float *out;
    guint out_step;
} Product;

G_ALWAYS_INLINE static inline void multiply_block(const Product *product, guint row, guint unit)
{
    const Matrix *left = &product->left;
    const float *factors = &left->values[row * left->row_step];
    const float *weights = &product->right[unit];
    float *out = &product->out[row * product->out_step + unit];
    Floats sums[ROW_BLOCK][VECTORS];

    UNROLLED
    for (guint r = 0; r < ROW_BLOCK; r++) {
        UNROLLED
        for (guint v = 0; v < VECTORS; v++)
            sums[r][v] = load(product->biases ? &product->biases[unit + v * WIDTH]
                                              : &out[r * product->out_step + v * WIDTH]);
    }
    for (guint c = 0; c < left->n_columns; c++) {
        UNROLLED
        for (guint r = 0; r < ROW_BLOCK; r++) {
            UNROLLED
            for (guint v = 0; v < VECTORS; v++)
                sums[r][v] += load(&weights[v * WIDTH]) * factors[r * left->row_step];
        }
        factors += left->column_step;
        weights += product->right_step;
    }
    UNROLLED
    for (guint r = 0; r < ROW_BLOCK; r++) {
        UNROLLED
        for (guint v = 0; v < VECTORS; v++)
            store(&out[r * product->out_step + v * WIDTH],
                  product->rectified ? rectify(sums[r][v]) : sums[r][v]);
    }
}

G_ALWAYS_INLINE static inline void multiply(Product product)
{
    for (guint row = 0; row < product.left.n_rows; row += ROW_BLOCK)
        for (guint unit = 0; unit < product.n_units; unit += VECTORS * WIDTH)
            multiply_block(&product, row, unit);
}

/* Sets `sum` to `weight` times the sum of the units of some territories. Those of territory `t`
 * start at `units[t * step]`. */
static inline void sum_over(const OcSet *set, guint n_words, const float *units, guint step,
                            float weight, float *sum)
{
    Floats sums[UNIT_VECTORS] = {0};

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (t, w, set->words[w]) {
            UNROLLED
            for (guint v = 0; v < UNIT_VECTORS; v++)
                sums[v] += load(&units[t * step + v * WIDTH]);
        }
    }
    UNROLLED
    for (guint v = 0; v < UNIT_VECTORS; v++)
        store(&sum[v * WIDTH], sums[v] * weight);
}
