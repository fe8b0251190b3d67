/* The things in the box, one at a time, for the board, the panels and the illustrated rules. Each
 * is centred on (x, y), fits a square of side `size`, reads on light and dark backgrounds alike,
 * and leaves the context as it found it. A colour may be OC_COLOUR_NEUTRAL. */
#pragma once

#include "ui/render/palette.h"

/* A player's own shape, in their colour. */
void oc_paint_badge(cairo_t *cr, double x, double y, double size, OcColour colour);

/* One army, and ten. */
void oc_paint_tank(cairo_t *cr, double x, double y, double size, OcColour colour);
void oc_paint_flag(cairo_t *cr, double x, double y, double size, OcColour colour);

/* A hull from above. `heading` is in radians, clockwise from east. */
void oc_paint_ship(cairo_t *cr, double x, double y, double size, OcColour colour, double heading);

/* The duel's reinforcement token. */
void oc_paint_token(cairo_t *cr, double x, double y, double size);

/* An event token; NULL paints the back, which is the same for all. */
void oc_paint_event(cairo_t *cr, double x, double y, double size, const OcEvent *event);

/* A port with its letter. `links`, the letters that it leads to, may be NULL. */
void oc_paint_port(cairo_t *cr, double x, double y, double size, const char *letter,
                   const char *links, gboolean upgraded);

/* A die showing 1 to 6 pips, or none for 0. Turned by `angle`, its corners leave the square. */
void oc_paint_die(cairo_t *cr, double x, double y, double size, OcColour colour, guint face,
                  double angle);

/* The figure on a card, in one ink. The joker is a star. */
void oc_paint_suit(cairo_t *cr, double x, double y, double size, OcSuit suit, OcRgb ink);

/* A card tile printed in a colour. Its cells may lie anywhere. `hex_size`, from the centre of a
 * hex to a corner, sets the size here, so that tiles in a tray are to scale. */
void oc_paint_tile(cairo_t *cr, double x, double y, double hex_size, OcColour colour,
                   const OcCell *cells, guint n_cells);

/* Paints a number of armies on its holder's badge, `size` high. A long number widens the badge. */
void oc_paint_count(cairo_t *cr, double x, double y, double size, OcColour colour, guint32 armies);

/* Paints up to `most` (at most 5) tanks and flags for some armies, in a group `size` wide. */
void oc_paint_troops(cairo_t *cr, double x, double y, double size, OcColour colour, guint32 armies,
                     guint most);

/* Paints a few characters on a rounded tag that is `size` high and oc_tag_width() wide. */
void oc_paint_tag(cairo_t *cr, double x, double y, double size, const char *text, OcRgb paper,
                  OcRgb ink);
double oc_tag_width(double size, const char *text);
