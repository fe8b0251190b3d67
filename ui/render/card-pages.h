/* The cards of a classic map, on pages to be cut up: one for each territory, the jokers, and the
 * secret objectives under the map's own rules. */
#pragma once

#include "ui/render/page.h"
#include "ui/render/scene.h"

typedef struct OcCardPages OcCardPages;

/* It keeps a reference to the board, and borrows the scene, which must be of the board's map. */
OcCardPages *oc_card_pages_new(const OcBoard *board, const OcScene *scene, OcPaper paper);
void oc_card_pages_free(OcCardPages *pages);

guint oc_card_pages_count(const OcCardPages *pages);
void oc_card_pages_paint(const OcCardPages *pages, guint page, cairo_t *cr);
