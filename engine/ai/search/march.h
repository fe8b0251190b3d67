/* A march is a chain of conquests that one stack makes towards a distant goal. It follows the
 * influence map, and so finds lines that are too long for the beam to find step by step. */
#pragma once

#include "engine/ai/search/search.h"

/* Returns the best plan that wins the game this turn. If there is none, or if it is worth less than
 * attacking nothing, it returns the root's own plan. The root must be the position evaluated last.
 */
OcPlan oc_march_to_victory(OcSearch *search, const OcLine *root);

/* Lists up to `room` territories that are worth a march, and returns how many. These are the last
 * few that a victory needs, and a way into each continent that a rival holds. It leaves the
 * search's routes measured for the line. */
guint oc_march_targets(OcSearch *search, const OcLine *line, OcTerritory *targets, guint room);

/* Returns the territory from which the march to `target` starts, or OC_NO_TERRITORY. This and the
 * next function need the routes measured for the line. */
OcTerritory oc_march_source(const OcSearch *search, const OcLine *line, OcTerritory target);

/* Extends the line to `target` with all of its best stack, and evaluates it. Returns FALSE if the
 * stack gives out on the way. */
gboolean oc_march(OcSearch *search, OcLine *line, OcTerritory target);
