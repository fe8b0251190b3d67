/* A description of what a click would do, which the board shows under the pointer. */
#pragma once

#include "engine/map/map.h"

typedef struct {
    OcMap *ghost;           /* the tiles, tokens and ships that the click would put down */
    GArray *cells;          /* OcCell: the other cells that it would change */
    gboolean removes;       /* It would remove what is on `cells`. */
    GArray *underconnected; /* OcCell: hexes that it would leave with fewer than two neighbours */
    char *refusal;          /* why it would do nothing, or NULL */
    char *notice;           /* a side effect to tell the user of afterwards, or NULL */
    gboolean has_arrow, has_band;
    OcPoint from, to; /* the ends of the arrow, or two corners of the rubber band */
} OcPreview;

/* Initialises an empty preview. */
void oc_preview_init(OcPreview *preview);
void oc_preview_clear(OcPreview *preview);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcPreview, oc_preview_clear)

/* Completes the preview of the edit from `before` to `after`. It sets `refusal` if the edit exceeds
 * a limit, and otherwise finds the hexes that it newly leaves with fewer than two neighbours. */
void oc_preview_check_edit(OcPreview *preview, const OcMap *before, const OcMap *after);
