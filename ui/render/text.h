/* Measures and paints plain text at any size. Each thread caches the texts that it has shaped, so
 * the numbers and names of a board are shaped only once. */
#pragma once

#include "ui/render/draw.h"

typedef enum {
    OC_FONT_BOLD,
    OC_FONT_PLAIN,
    OC_FONT_TITLE,
    OC_N_FONTS,
} OcFont;

/* The distance between lines, as a multiple of the font size. */
#define OC_LINE_HEIGHT 1.06

/* Returns the width of one line at font size 1. */
double oc_measure_text(OcFont font, const char *text);

/* Paints one line with the current source. The middle of its capitals is at (x, y). */
void oc_paint_text(cairo_t *cr, OcFont font, const char *text, double x, double y, double size);

/* Does the same, but makes the text smaller if it would be wider than `room`. */
void oc_paint_text_within(cairo_t *cr, OcFont font, const char *text, double x, double y,
                          double size, double room);

/* Adds the outlines of that line's letters to the path. */
void oc_draw_text(cairo_t *cr, OcFont font, const char *text, double x, double y, double size);

/* Paints centred, wrapped text in the middle of a box, smaller than `size` if it has to be. */
void oc_paint_paragraph(cairo_t *cr, OcFont font, const char *text, OcBox box, double size);

#define OC_MAX_TEXT_LINES 3

/* A longer name is cut short with an ellipsis. */
#define OC_MAX_NAME_CHARACTERS 36

/* A name that is broken into lines. It is plain data. */
typedef struct {
    char text[4 * OC_MAX_NAME_CHARACTERS + OC_MAX_TEXT_LINES]; /* A NUL ends each line. */
    guint8 starts[OC_MAX_TEXT_LINES]; /* Each line starts at this offset in `text`. */
    guint n_lines;
    double width; /* This is the width of the longest line, at font size 1. */
} OcTextBlock;

#define oc_text_block_line(block, i) ((block)->text + (block)->starts[i])

/* Breaks a name after spaces and hyphens into `n_lines` lines of about the same length. Returns
 * FALSE if it has too few places to break. */
gboolean oc_text_block_init(OcTextBlock *block, OcFont font, const char *name, guint n_lines);
