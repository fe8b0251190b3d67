/* Repairs a freshly sampled hex grid, one cell at a time: it removes specks and puddles, gives
 * every territory room for its pieces, makes territories touch where the source's do, and widens
 * borders that are too short to see. */
#pragma once

#include "engine/import/hex-grid.h"

/* A cell and the six round it are the least room that a territory's pieces need. */
#define OC_LEAST_TERRITORY_CELLS 7

/* `contacts` is a plan from contacts.h. Each territory is grown to `least_size` cells if its
 * neighbours or the sea can spare them. The land never grows beyond the limit of a map. */
void oc_hex_repair(OcHexGrid *grid, const guint8 *contacts, guint least_size);
