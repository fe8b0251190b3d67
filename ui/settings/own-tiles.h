/* "Your tiles": how many tiles of each colour and shape the user owns. The counts are kept in the
 * settings, so "changed::" OC_SETTING_OWN_TILES on oc_settings_get() tells when they change. */
#pragma once

#include "engine/map/tile-counts.h"

#define OC_SETTING_OWN_TILES "own-tiles"

/* The most tiles of one colour and shape that can be entered. */
#define OC_MAX_OWN_TILES 99

/* Returns the stored counts. They are all 0 until the user enters some. */
OcTileCounts oc_own_tiles_load(void);

void oc_own_tiles_store(const OcTileCounts *counts);
