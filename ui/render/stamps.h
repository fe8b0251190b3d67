/* A board shows the same few pieces hundreds of times, so on an image each is painted once and then
 * copied, to the nearest pixel. On any other surface they are painted as ever. */
#pragma once

#include "ui/render/pieces.h"

typedef struct OcStamps OcStamps;

OcStamps *oc_stamps_new(void);
void oc_stamps_free(OcStamps *stamps);

/* As oc_paint_count() and oc_paint_troops(), on a context that is scaled evenly and not turned. */
void oc_stamp_count(OcStamps *stamps, cairo_t *cr, OcPoint at, double size, OcColour colour,
                    guint32 armies);
void oc_stamp_troops(OcStamps *stamps, cairo_t *cr, OcPoint at, double size, OcColour colour,
                     guint32 armies, guint most);
