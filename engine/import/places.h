/* Turns the features of a GeoJSON or TopoJSON file into a source map: it filters, projects and
 * merges the regions, and finds their names, groups and borders. */
#pragma once

#include "engine/import/features.h"
#include "engine/import/import.h"
#include "engine/import/source-map.h"

/* The source map has continents only if a property groups the regions, and has no bonuses or lanes
 * yet. The fields of `result` that describe real places are filled in. */
OcSourceMap *oc_places_to_source_map(const OcFeatureSet *set, const OcImportOptions *options,
                                     OcImportResult *result, GError **error);
