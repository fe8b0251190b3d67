/* What the editor may not do: take a map beyond what a file can hold. */
#pragma once

#include "engine/map/map.h"

/* Fails, naming the limit, if the map could not be opened again once saved. */
gboolean oc_limits_check(const OcMap *map, GError **error);

/* Whether a text can be the id of a territory or a continent, or a port's letter. */
gboolean oc_is_identifier(const char *text);

/* Sets OC_ERROR_REFUSED with a translated reason. Returns FALSE. */
gboolean oc_refuse(GError **error, const char *reason);
