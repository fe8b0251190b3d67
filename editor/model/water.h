/* The water of a classic map: which cells are lakes, and which territories only just miss each
 * other. A lake is sea that land encloses. Every GArray of cells is an array of OcCell. */
#pragma once

#include "engine/map/map.h"

/* The most cells that a lake can have and still be taken for an accident of painting. */
#define OC_SMALL_LAKE_CELLS 12

/* Tells lakes from the open sea on one map. It remembers its answers, so many queries are cheap. */
typedef struct OcWater OcWater;

/* The map's land must not change while the object is in use. */
OcWater *oc_water_new(const OcMap *map);
void oc_water_free(OcWater *water);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcWater, oc_water_free)

/* Returns the map's oc_map_index_land(), which the object owns. */
const OcCellTable *oc_water_get_land(const OcWater *water);

/* Returns the cells of the lake that contains a cell, or NULL for land and for the open sea. The
 * object owns the array, and returns the same one for every cell of the lake. A lake that is too
 * large to fill within the limits of a map counts as open sea. */
const GArray *oc_water_lake_at(OcWater *water, OcCell cell);

/* Returns the cells of all lakes of at most OC_SMALL_LAKE_CELLS cells, and their number. */
GArray *oc_water_find_small_lakes(const OcMap *map, guint *n_lakes);

/* Gives each sea cell to the territory that surrounds most of it, working inwards from the shore.
 * Cells that are not connected to any shore stay sea. */
void oc_water_fill(OcMap *map, const GArray *cells);

/* Two territories that have no border, although only one cell of sea lies between them. */
typedef struct {
    guint a, b;
    GArray *cells; /* These sea cells touch both territories. */
} OcNearMiss;

/* Returns an array of OcNearMiss. Territories that touch behind a wall are not near misses. */
GArray *oc_water_find_near_misses(const OcMap *map);

/* Makes the two territories touch, by giving the sea cells between them to the smaller one. */
void oc_water_close_gap(OcMap *map, const OcNearMiss *miss);
