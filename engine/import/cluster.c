/* The smallest cluster repeatedly joins the neighbour with which it shares the longest border for
 * their combined size, which keeps clusters compact and even. */
#include "engine/import/cluster.h"

#include <math.h>

typedef struct {
    guint item; /* any item of the neighbouring cluster */
    double length;
} Link;

typedef struct {
    OcClusterItem total;
    guint parent;      /* This is the cluster that it has joined, or itself. */
    gboolean is_stuck; /* The cluster has nothing to join within its group. */
    GArray *links;     /* Link */
} Cluster;

typedef struct {
    Cluster *clusters;
    guint n_items;
    double *shared; /* scratch space: the border length with each cluster */
    gboolean across_groups;
} Clustering;

static guint root_of(Clustering *clustering, guint item)
{
    Cluster *clusters = clustering->clusters;

    while (clusters[item].parent != item)
        item = clusters[item].parent = clusters[clusters[item].parent].parent;
    return item;
}

static gboolean may_join(const Clustering *clustering, guint a, guint b)
{
    return a != b && (clustering->across_groups ||
                      clustering->clusters[a].total.group == clustering->clusters[b].total.group);
}

/* Each of these three returns -1 if there is no such cluster. */

static int find_smallest(const Clustering *clustering)
{
    const Cluster *clusters = clustering->clusters;
    int smallest = -1;

    for (guint c = 0; c < clustering->n_items; c++)
        if (clusters[c].parent == c && (clustering->across_groups || !clusters[c].is_stuck) &&
            (smallest < 0 || clusters[c].total.size < clusters[smallest].total.size))
            smallest = (int)c;
    return smallest;
}

static int find_nearest(const Clustering *clustering, guint cluster)
{
    const OcPoint centre = clustering->clusters[cluster].total.centre;
    double least = INFINITY;
    int nearest = -1;

    for (guint c = 0; c < clustering->n_items; c++) {
        const Cluster *other = &clustering->clusters[c];
        const double dx = other->total.centre.x - centre.x, dy = other->total.centre.y - centre.y;

        if (other->parent == c && dx * dx + dy * dy < least && may_join(clustering, cluster, c)) {
            least = dx * dx + dy * dy;
            nearest = (int)c;
        }
    }
    return nearest;
}

/* An island, which has no neighbour at all, joins the nearest cluster. */
static int find_partner(Clustering *clustering, guint cluster)
{
    const Cluster *own = &clustering->clusters[cluster];
    gboolean is_island = TRUE;
    double best_score = -1;
    int best = -1;

    for (guint i = 0; i < own->links->len; i++) {
        const Link *link = &g_array_index(own->links, Link, i);
        const guint other = root_of(clustering, link->item);
        const double shared = clustering->shared[other] += link->length;
        const double score = shared / (own->total.size + clustering->clusters[other].total.size);

        is_island &= other == cluster;
        if (score > best_score && may_join(clustering, cluster, other)) {
            best_score = score;
            best = (int)other;
        }
    }
    for (guint i = 0; i < own->links->len; i++)
        clustering->shared[root_of(clustering, g_array_index(own->links, Link, i).item)] = 0;
    return is_island ? find_nearest(clustering, cluster) : best;
}

static void join(Cluster *small, Cluster *large)
{
    const double share = small->total.size / (small->total.size + large->total.size);

    large->total.centre.x += share * (small->total.centre.x - large->total.centre.x);
    large->total.centre.y += share * (small->total.centre.y - large->total.centre.y);
    large->total.size += small->total.size;
    g_array_append_vals(large->links, small->links->data, small->links->len);
    small->parent = large->parent;
}

static guint *number_clusters(Clustering *clustering)
{
    /* Each entry is a cluster's number plus one. */
    g_autofree guint *numbers = g_new0(guint, clustering->n_items);
    guint *result = g_new(guint, clustering->n_items);

    for (guint i = 0, count = 0; i < clustering->n_items; i++) {
        const guint root = root_of(clustering, i);

        if (numbers[root] == 0)
            numbers[root] = ++count;
        result[i] = numbers[root] - 1;
    }
    return result;
}

guint *oc_cluster(const OcClusterItem *items, guint n_items, const GArray *edges, guint n_clusters)
{
    g_autofree Cluster *clusters = g_new0(Cluster, n_items);
    g_autofree double *shared = g_new0(double, n_items);
    g_autoptr(GPtrArray) all_links = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Clustering clustering = {clusters, n_items, shared, FALSE};

    for (guint i = 0; i < n_items; i++) {
        clusters[i] = (Cluster){items[i], i, FALSE, g_array_new(FALSE, FALSE, sizeof(Link))};
        clusters[i].total.size = MAX(items[i].size, 1e-9);
        g_ptr_array_add(all_links, clusters[i].links);
    }
    for (guint i = 0; i < edges->len; i++) {
        const OcSharedEdge *edge = &g_array_index(edges, OcSharedEdge, i);

        g_array_append_val(all_links->pdata[edge->a], ((Link){edge->b, edge->length}));
        g_array_append_val(all_links->pdata[edge->b], ((Link){edge->a, edge->length}));
    }
    for (guint left = n_items; left > MAX(n_clusters, 1);) {
        const int smallest = find_smallest(&clustering);
        const int partner = smallest >= 0 ? find_partner(&clustering, (guint)smallest) : -1;

        if (smallest < 0) {
            clustering.across_groups = TRUE;
        } else if (partner < 0) {
            clusters[smallest].is_stuck = TRUE;
        } else {
            join(&clusters[smallest], &clusters[partner]);
            left--;
        }
    }
    return number_clusters(&clustering);
}
