/* The beam search finds the best attacks for the rest of a turn. It extends the most valuable lines
 * one battle at a time. The plan that it returns may be to attack nothing. */
#pragma once

#include "engine/ai/search/search.h"

/* Returns the best plan that uses only the stacks on `a` and `b`, following a single line. `b` may
 * be OC_NO_TERRITORY. This is a quick way to compare options that change only those stacks. */
OcPlan oc_beam_search_locally(OcSearch *search, const OcLine *root, OcTerritory a, OcTerritory b);

/* Returns the best plan that uses any stacks, marches included. The root must be the position that
 * was evaluated last. */
OcPlan oc_beam_search(OcSearch *search, const OcLine *root);
