/* The limits of the map file format, which no edit may exceed. */
#pragma once

#include "engine/map/map.h"

/* Fails, naming the limit, if the map could not be opened again once saved. */
gboolean oc_limits_check(const OcMap *map, GError **error);
