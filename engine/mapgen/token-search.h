/* Finds places for a duel map's tokens by play, where distances alone mislead: they know nothing
 * of ships, or of narrow ways. */
#pragma once

#include <gio/gio.h>

#include "engine/map/map.h"

/* Gives the three hexes on which the games come out most even and least often end at once. The
 * map's own tokens take part, and the same map gives the same answer. It plays some 30,000 games.
 * It fails if the map has faults, or when cancelled. */
gboolean oc_tokens_try_out(const OcMap *map, OcCell tokens[OC_TOKENS], GCancellable *cancellable,
                           GError **error);

/* The same in a thread. The callback's source object is NULL. */
void oc_tokens_try_out_async(const OcMap *map, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
gboolean oc_tokens_try_out_finish(GAsyncResult *result, OcCell tokens[OC_TOKENS], GError **error);
