/* The arrows of attacks and moves. An arrow is routed so that it covers no badge, tag, token, port
 * or continent label. It avoids names too; a name that it cannot avoid is hidden while it shows. */
#pragma once

#include "ui/render/label-layout.h"

typedef struct {
    guint n_legs; /* There are 2 if it leaves by one edge of the map and comes back by the other. */
    GArray *legs[2]; /* Each leg is a polyline that ends in an arrowhead. */
    double head;     /* This is the length of the arrowhead, from which all the widths follow. */
    OcSet hidden_names;
    OcBox box; /* The box holds the arrow and the names that it hides. */
} OcArrow;

/* Routes an arrow between two territories of a classic map. `ports` says whether ports are shown.
 */
OcArrow *oc_arrow_new_for_territories(const OcScene *scene, const OcLabelLayout *layout,
                                      gboolean ports, guint from, guint to);

/* Makes an arrow between two cells. Between neighbours it is short, and crosses their shared edge.
 * `detailed` is as in hex-layout.h. */
OcArrow *oc_arrow_new_for_cells(OcCell from, OcCell to, gboolean detailed);

void oc_arrow_free(OcArrow *arrow);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcArrow, oc_arrow_free)

/* Returns a new polyline: the edge of one leg that has grown to a fraction of its length. */
GArray *oc_arrow_trace(const OcArrow *arrow, guint leg, double grown);

void oc_arrow_paint(const OcArrow *arrow, cairo_t *cr, OcRgb colour, double grown);
