/* The objects that a canvas is made of, for canvas.c and its tests. Each uses only those above it.
 */
#pragma once

#include "ui/board/animator.h"
#include "ui/board/board-renderer.h"
#include "ui/board/canvas.h"
#include "ui/board/key-input.h"
#include "ui/board/tracing.h"

struct _OcCanvas {
    GtkWidget parent_instance;
    OcViewport *viewport;
    OcCanvasModel *model;
    OcTracingLayer tracing;
    OcBoardRenderer *renderer;
    OcAnimator *animator;
    OcBoardFocus *focus;
    OcOwnerDrag drag;
    OcPointerInput *pointer;
    OcKeyInput *keys;
};
