/* Agglomerative clustering of neighbouring regions. The importer uses it to merge regions into
 * fewer territories, and to group territories into continents. */
#pragma once

#include "engine/import/shared-edges.h"

typedef struct {
    double size; /* The sums of the clusters' sizes are made about equal. */
    OcPoint centre;
    guint group; /* Regions of different groups are merged only when nothing else is left. */
} OcClusterItem;

/* Returns a new array with the cluster of each item. The `n_clusters` clusters are numbered from 0
 * in the order of their first items. `edges` is an array of OcSharedEdge between items. */
guint *oc_cluster(const OcClusterItem *items, guint n_items, const GArray *edges, guint n_clusters);
