/* A picture that a map designer traces. It is shown translucent over the sea and the land, so that
 * it stays visible where land has been painted. */
#pragma once

#include "ui/board/viewport.h"

/* A zeroed structure shows nothing. */
typedef struct {
    GdkTexture *texture;
    OcBox box; /* The box is in the plane of hex.h. */
    double opacity;
    /* This shows the texture, one unit to a pixel. It is made when first shown. */
    GskRenderNode *node;
} OcTracingLayer;

/* Takes a reference to the texture. NULL removes the picture and frees what the structure holds. */
void oc_tracing_layer_set(OcTracingLayer *tracing, GdkTexture *texture, OcBox box, double opacity);

void oc_tracing_layer_snapshot(OcTracingLayer *tracing, GtkSnapshot *snapshot, GtkWidget *widget,
                               OcViewport *viewport);
