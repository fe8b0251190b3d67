/* The pieces that only the board itself uses. */
#pragma once

#include "ui/render/pieces.h"

/* A number of armies on the holder's badge, `size` high. It widens for long numbers. */
void oc_paint_count(cairo_t *cr, double x, double y, double size, OcColour colour, guint32 armies);

/* Up to `most` (at most 5) tanks and flags that stand for some armies, in a group `size` wide. */
void oc_paint_troops(cairo_t *cr, double x, double y, double size, OcColour colour, guint32 armies,
                     guint most);

/* A few characters on a rounded tag, `size` high. */
void oc_paint_tag(cairo_t *cr, double x, double y, double size, const char *text, OcRgb paper,
                  OcRgb ink);
double oc_tag_width(double size, const char *text);
