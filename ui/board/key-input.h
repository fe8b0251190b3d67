/* The canvas's keyboard input. In a game the arrow keys go from place to place; on a map without a
 * position they go from cell to cell. canvas.h lists all the keys. */
#pragma once

#include "ui/board/pointer-input.h"

typedef struct OcKeyInput OcKeyInput;

/* Adds an event controller to `canvas`, and borrows its arguments. Freeing it removes that. */
OcKeyInput *oc_key_input_new(GtkWidget *canvas, OcCanvasModel *model, OcViewport *viewport,
                             OcBoardFocus *focus, OcOwnerDrag *drag, OcPointerInput *pointer);
void oc_key_input_free(OcKeyInput *self);
