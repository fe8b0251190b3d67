/* Checks a document's map after every edit, and holds the results for the widgets that show them.
 *
 * Signals:
 *   "changed" ()  The results now describe another map. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/faults.h"
#include "editor/model/water.h"
#include "engine/formats/warnings.h"
#include "engine/map/board.h"

#define OC_TYPE_CHECKER (oc_checker_get_type())
G_DECLARE_FINAL_TYPE(OcChecker, oc_checker, OC, CHECKER, GObject)

OcChecker *oc_checker_new(OcDocument *document);

/* Returns the map that the results describe. */
const OcMap *oc_checker_get_map(OcChecker *self);

/* Returns an array of OcFaultGroup. */
GArray *oc_checker_get_faults(OcChecker *self);

/* Returns the compiled board, or NULL if the map has faults. */
const OcBoard *oc_checker_get_board(OcChecker *self);

/* These return arrays of OcMapWarning, of OcNearMiss, and of the OcCells of small lakes. Each is
 * computed when it is first asked for. */
const GArray *oc_checker_get_warnings(OcChecker *self);
const GArray *oc_checker_get_near_misses(OcChecker *self);
const GArray *oc_checker_get_small_lakes(OcChecker *self, guint *n_lakes);

/* Returns why no match can start on the map, as a translated sentence, or NULL if one can. A map
 * without faults may still be too small for two players. */
const char *oc_checker_get_obstacle(OcChecker *self);
