/* Plain text at any size. Each thread keeps the texts that it has shaped, so that the numbers and
 * names of a board are shaped once. */
#pragma once

#include "ui/render/draw.h"

typedef enum {
    OC_FONT_BOLD,
    OC_FONT_PLAIN,
    OC_FONT_TITLE,
    OC_N_FONTS,
} OcFont;

/* The distance between lines, in sizes of the font. */
#define OC_LINE_HEIGHT 1.06

/* The width of one line at size 1. */
double oc_measure_text(OcFont font, const char *text);

/* One line in the current source, with the middle of its capitals at (x, y). */
void oc_paint_text(cairo_t *cr, OcFont font, const char *text, double x, double y, double size);

/* The same, smaller if it would be wider than `room`. */
void oc_paint_text_within(cairo_t *cr, OcFont font, const char *text, double x, double y,
                          double size, double room);

/* Adds the outline of that line to the path. */
void oc_draw_text(cairo_t *cr, OcFont font, const char *text, double x, double y, double size);
