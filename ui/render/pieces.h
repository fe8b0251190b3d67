/* Paints the game's pieces one at a time, for the board, the panels and the illustrated rules. Each
 * piece is centred on (x, y), fits a square of side `size`, reads on light and dark backgrounds,
 * and leaves the context as it found it. A colour may be OC_COLOUR_NEUTRAL. */
#pragma once

#include "ui/render/draw.h"

/* Paints a player's own shape in their colour. */
void oc_paint_badge(cairo_t *cr, double x, double y, double size, OcColour colour);

/* A tank stands for one army, and a flag for ten. */
void oc_paint_tank(cairo_t *cr, double x, double y, double size, OcColour colour);
void oc_paint_flag(cairo_t *cr, double x, double y, double size, OcColour colour);

/* Paints a ship seen from above. `heading` is in radians, clockwise from east. */
void oc_paint_ship(cairo_t *cr, double x, double y, double size, OcColour colour, double heading);

/* Paints the duel's reinforcement token. */
void oc_paint_token(cairo_t *cr, double x, double y, double size);

/* Paints an event token, or for NULL the back that all of them share. */
void oc_paint_event(cairo_t *cr, double x, double y, double size, const OcEvent *event);

/* Paints a port's token with its letter. `links`, the letters that it leads to, may be NULL. */
void oc_paint_port(cairo_t *cr, double x, double y, double size, const char *letter,
                   const char *links, gboolean upgraded);

/* Paints a die with 1 to 6 pips, or none for 0. Turned by `angle` radians, it exceeds the square.
 */
void oc_paint_die(cairo_t *cr, double x, double y, double size, OcColour colour, guint face,
                  double angle);

/* Paints the figure of a card's suit in one colour. The joker is a star. */
void oc_paint_suit(cairo_t *cr, double x, double y, double size, OcSuit suit, OcRgb ink);

/* Paints a duel's tile, whose cells may lie anywhere. `hex_size` is the distance from the centre of
 * a hex to a corner, so that different tiles can be painted to the same scale. */
void oc_paint_tile(cairo_t *cr, double x, double y, double hex_size, OcColour colour,
                   const OcCell *cells, guint n_cells);

/* Paints a number of armies on its holder's badge. The badge is `size` high, and oc_count_aspect()
 * times as wide. */
void oc_paint_count(cairo_t *cr, double x, double y, double size, OcColour colour, guint32 armies);
double oc_count_aspect(OcColour colour, guint32 armies);

/* Paints up to `most` (at most 5) tanks and flags for some armies, in a group `size` wide. */
void oc_paint_troops(cairo_t *cr, double x, double y, double size, OcColour colour, guint32 armies,
                     guint most);

/* Paints a few characters on a rounded tag that fills a box. The text shrinks if the box is
 * narrower than oc_tag_width() for its height. */
void oc_paint_tag(cairo_t *cr, OcBox box, const char *text, OcRgb paper, OcRgb ink);
double oc_tag_width(double height, const char *text);
