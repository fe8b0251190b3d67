/* Keeps the still picture of a canvas on the screen: the sea, the land, the pieces and every layer
 * of marks except the pointer's.
 *
 * It never holds up input for long. After a zoom it stretches the last picture at once, paints the
 * sharp one in short slices while the main loop is idle, and then swaps the two. A change that is
 * too large to paint in one frame is finished in the same way. */
#pragma once

#include "ui/board/canvas-model.h"

typedef struct OcBoardRenderer OcBoardRenderer;

/* The renderer borrows its arguments, and must be freed before the model and the viewport. */
OcBoardRenderer *oc_board_renderer_new(GtkWidget *widget, OcCanvasModel *model,
                                       OcViewport *viewport);
void oc_board_renderer_free(OcBoardRenderer *self);

/* Appends the picture. While `panning`, it also paints a little of what is coming into view. */
void oc_board_renderer_snapshot(OcBoardRenderer *self, GtkSnapshot *snapshot, gboolean panning);

/* Drops all pixels, so that the next frame is painted from nothing. */
void oc_board_renderer_clear(OcBoardRenderer *self);

/* Returns whether a sharper or more complete picture is still to come. */
gboolean oc_board_renderer_is_busy(const OcBoardRenderer *self);
