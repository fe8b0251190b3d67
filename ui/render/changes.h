/* What an edit changes in the picture of a bare map, so that the rest need not be painted again. */
#pragma once

#include "ui/render/painter.h"

typedef void (*OcChangeFunc)(OcBox box, gpointer user_data);

/* Gives boxes that between them cover every difference between two painters, which are arranged
 * for the same scale and have the editor's grid. */
void oc_painter_foreach_change(const OcPainter *before, const OcPainter *after, OcChangeFunc func,
                               gpointer user_data);
