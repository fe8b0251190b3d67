/* Keeps the parts of a map that depend on its land consistent with an edit, so that no tool has to
 * look after them itself. */
#pragma once

#include "engine/map/map.h"

/* Returns a reference to `after`, or to a corrected copy of it. The copy has no one-way border
 * between territories that no longer border each other, and no entry of the starting position for a
 * hex or a ship that is gone. It is no longer a puzzle if the edit could have changed the best
 * chance of winning. */
OcMap *oc_update_dependents(const OcMap *before, const OcMap *after);
