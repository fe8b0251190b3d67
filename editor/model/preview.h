/* A description of what a click would do, which the board shows under the pointer. */
#pragma once

#include "engine/map/map.h"

typedef struct {
    OcMap *ghost;           /* The click would put down these tiles, tokens and ships. */
    GArray *cells;          /* It would also change these OcCells. */
    gboolean removes;       /* It would remove what is on `cells`. */
    GArray *underconnected; /* It would leave these OcCells with fewer than two neighbours. */
    char *refusal;          /* This says why it would do nothing, or is NULL. */
    char *notice;           /* The user is told of this side effect afterwards. It may be NULL. */
    gboolean has_arrow, has_band;
    OcPoint from, to; /* These are the ends of the arrow, or two corners of the rubber band. */
} OcPreview;

/* Initialises an empty preview. */
void oc_preview_init(OcPreview *preview);
void oc_preview_clear(OcPreview *preview);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcPreview, oc_preview_clear)

/* Completes the preview of the edit from `before` to `after`. It sets `refusal` if the edit exceeds
 * a limit, and otherwise finds the hexes that it newly leaves with fewer than two neighbours. */
void oc_preview_check_edit(OcPreview *preview, const OcMap *before, const OcMap *after);
