/* The map generator makes duel maps out of the box's tiles (triangles, pairs and singles), with
 * exactly the hexes asked for, and plays them until one passes the check by play. The same recipe
 * gives the same map on every machine. */
#pragma once

#include "engine/analysis/balance.h"
#include "engine/analysis/task-progress.h"
#include "engine/mapgen/recipe.h"

/* Returns a named map, and gives its figures in `balance`. If the budget of games runs out first,
 * the map is the fairest that was found, and oc_balance_passes() tells whether it passes.
 * `progress` may be NULL. It fails with OC_ERROR_LIMIT for a size beyond the limits, or when
 * cancelled. */
OcMap *oc_generate_fair(const OcRecipe *recipe, OcBalance *balance, GCancellable *cancellable,
                        OcFractionFunc progress, gpointer user_data, GError **error);

/* Does the same in the background. `progress` is called in the caller's main context. */
void oc_generate_fair_async(const OcRecipe *recipe, GCancellable *cancellable,
                            OcFractionFunc progress, GAsyncReadyCallback callback,
                            gpointer user_data);
OcMap *oc_generate_fair_finish(GAsyncResult *result, OcBalance *balance, GError **error);

/* Returns the recipe's first valid map at once, without playing it. It is laid out evenly by
 * distance, but may well be unfair. The size must be within the limits. */
OcMap *oc_generate_unchecked(const OcRecipe *recipe);
