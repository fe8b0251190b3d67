/* Finds the parts of a map's picture that an edit has changed, so that the rest need not be painted
 * again. */
#pragma once

#include "ui/render/painter.h"

typedef void (*OcChangeFunc)(OcBox box, gpointer user_data);

/* Calls a function with boxes that together cover every difference between two painters. Both must
 * show a map without a game, on the editor's grid, at the same scale. */
void oc_painter_foreach_change(const OcPainter *before, const OcPainter *after, OcChangeFunc func,
                               gpointer user_data);
