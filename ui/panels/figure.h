/* A widget that shows one of the game's pieces as a small picture. The style sheet gives its size,
 * so it grows with the text. Screen readers skip it, so its row must say in words what it shows. */
#pragma once

#include <gtk/gtk.h>

#include "engine/analysis/review.h"
#include "ui/render/palette.h"

#define OC_TYPE_FIGURE (oc_figure_get_type())
G_DECLARE_FINAL_TYPE(OcFigure, oc_figure, OC, FIGURE, GtkWidget)

void oc_figure_show_badge(OcFigure *self, OcColour colour);
void oc_figure_show_tank(OcFigure *self, OcColour colour);
void oc_figure_show_moment(OcFigure *self, OcColour colour, OcMomentKind kind);
void oc_figure_show_suit(OcFigure *self, OcSuit suit);

/* Shows the token of one of a deck's events or, for a NULL deck, the back of a token. */
void oc_figure_show_event(OcFigure *self, const OcDeck *deck, guint index);

void oc_figure_show_tile(OcFigure *self, OcColour colour, OcShape shape);
void oc_figure_show_die(OcFigure *self, OcColour colour, guint face);

/* Paints a review's turning point as the figure does: a die, or a question mark for a decision. */
void oc_paint_moment(cairo_t *cr, double x, double y, double size, OcColour colour,
                     OcMomentKind kind);
