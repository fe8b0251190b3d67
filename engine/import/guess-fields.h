/* Guesses which property of a file's features holds their names, and which groups them. */
#pragma once

#include "engine/import/features.h"

/* `regions` is an array of the OcFeature in use. Each function returns a field's index, or -1 if
 * no field will do. */

int oc_guess_name_field(const OcFeatureSet *set, const GPtrArray *regions);

/* Looks for a field with at most `most_groups` values, each of which covers neighbouring regions.
 * `edges` is an array of OcSharedEdge between the regions. */
int oc_guess_group_field(const OcFeatureSet *set, const GPtrArray *regions, const GArray *edges,
                         guint most_groups);

/* Returns a new array with a number for each region's value of a field. The numbers count from 0
 * in the order of first use, and `n_values` is set to how many there are. */
guint *oc_number_values(const GPtrArray *regions, int field, guint *n_values);
