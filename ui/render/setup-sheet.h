/* The set-up sheet lists what it takes to lay a map out on a table. For a duel that is the totals
 * of tiles by shape and colour, each numbered tile as it lies, the ships and the tokens. For a
 * classic map it is the continents, the territories with their cards, and the ports. */
#pragma once

#include "ui/render/page.h"

typedef struct OcSetupSheet OcSetupSheet;

/* The sheet borrows the picture. `board` is that of a classic map without faults, or else NULL. */
OcSetupSheet *oc_setup_sheet_new(const OcPicture *picture, const OcBoard *board, OcPaper paper);
void oc_setup_sheet_free(OcSetupSheet *sheet);

guint oc_setup_sheet_count_pages(const OcSetupSheet *sheet);
void oc_setup_sheet_paint_page(const OcSetupSheet *sheet, guint page, cairo_t *cr);

/* Returns new marks that number a duel's tiles on the board as the sheet does. */
OcMarks *oc_setup_sheet_number_tiles(const OcMap *map);
