#include "engine/import/shared-edges.h"

#include <math.h>

/* These are shares of the width of an average polygon. Two edges coincide if they are closer than
 * the tolerance, and make a border if they do so over the least length. */
#define TIGHT_TOLERANCE 1e-4
#define TIGHT_LEAST_LENGTH 1e-2
#define LOOSE_TOLERANCE 2e-2
#define LOOSE_LEAST_LENGTH 8e-2

/* The loose tolerance is tried if less than this share of the outlines' length is shared. */
#define LEAST_SHARED_LENGTH 0.35

/* This bounds the time taken by a file with very many edges above one another. */
#define MAX_COMPARISONS 40000000

typedef struct {
    OcPoint from, to; /* `from` comes first by x, and then by y */
    guint polygon;
} Segment;

static int compare_points(OcPoint a, OcPoint b)
{
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int compare_segments(gconstpointer first, gconstpointer second)
{
    const Segment *a = first, *b = second;
    const int order = compare_points(a->from, b->from);

    return order != 0 ? order : compare_points(a->to, b->to);
}

static double length_of(const Segment *segment)
{
    return hypot(segment->to.x - segment->from.x, segment->to.y - segment->from.y);
}

double oc_ring_area(const GArray *ring)
{
    double twice_area = 0;

    for (guint i = 0; i < ring->len; i++) {
        const OcPoint a = g_array_index(ring, OcPoint, i);
        const OcPoint b = g_array_index(ring, OcPoint, (i + 1) % ring->len);

        twice_area += (a.x - b.x) * (a.y + b.y);
    }
    return fabs(twice_area) / 2;
}

/* Returns every edge of every ring, sorted, and sets the mean width of the polygons. */
static GArray *list_segments(const GPtrArray *polygons, double *mean_width)
{
    GArray *segments = g_array_new(FALSE, FALSE, sizeof(Segment));

    *mean_width = 0;
    for (guint p = 0; p < polygons->len; p++) {
        const GPtrArray *rings = polygons->pdata[p];

        for (guint r = 0; r < rings->len; r++) {
            const GArray *ring = rings->pdata[r];

            for (guint i = 0; i < ring->len; i++) {
                const OcPoint a = g_array_index(ring, OcPoint, i);
                const OcPoint b = g_array_index(ring, OcPoint, (i + 1) % ring->len);
                const int order = compare_points(a, b);

                if (order != 0)
                    g_array_append_val(segments,
                                       ((Segment){order < 0 ? a : b, order < 0 ? b : a, p}));
            }
        }
        *mean_width += sqrt(oc_ring_area(rings->pdata[0])) / polygons->len;
    }
    g_array_sort(segments, compare_segments);
    return segments;
}

/* Adds to the length recorded for a pair of polygons. The table's values are OcSharedEdge. */
static void add_length(GHashTable *pairs, guint a, guint b, double length)
{
    const OcSharedEdge key = {MIN(a, b), MAX(a, b), 0};
    OcSharedEdge *edge = g_hash_table_lookup(pairs, &key);

    if (edge == NULL)
        g_hash_table_add(pairs, edge = g_memdup2(&key, sizeof key));
    edge->length += length;
}

static guint hash_pair(gconstpointer pair)
{
    return ((const OcSharedEdge *)pair)->a * 40503U + ((const OcSharedEdge *)pair)->b;
}

static int compare_pairs(gconstpointer first, gconstpointer second)
{
    const OcSharedEdge *a = first, *b = second;

    return a->a != b->a ? (a->a > b->a) - (a->a < b->a) : (a->b > b->b) - (a->b < b->b);
}

static gboolean equal_pairs(gconstpointer a, gconstpointer b)
{
    return compare_pairs(a, b) == 0;
}

static GHashTable *pair_table_new(void)
{
    return g_hash_table_new_full(hash_pair, equal_pairs, g_free, NULL);
}

/* Appends the pairs whose length is above `least`, and returns the sum of those lengths. */
static double collect_pairs(GHashTable *pairs, double least, GArray *edges)
{
    const guint first = edges->len;
    GHashTableIter iter;
    gpointer pair;
    double total = 0;

    for (g_hash_table_iter_init(&iter, pairs); g_hash_table_iter_next(&iter, &pair, NULL);)
        if (((OcSharedEdge *)pair)->length > least)
            g_array_append_vals(edges, pair, 1);
    for (guint i = first; i < edges->len; i++)
        total += g_array_index(edges, OcSharedEdge, i).length;
    return total;
}

/* Adds the borders made by identical segments, and leaves only the other segments in the array. */
static double match_identical(GArray *segments, GArray *edges)
{
    g_autoptr(GHashTable) pairs = pair_table_new();
    Segment *all = (Segment *)segments->data;
    guint kept = 0;

    for (guint i = 0, end; i < segments->len; i = end) {
        for (end = i + 1; end < segments->len && compare_segments(&all[i], &all[end]) == 0; end++)
            if (all[end].polygon != all[i].polygon)
                add_length(pairs, all[i].polygon, all[end].polygon, length_of(&all[i]));
        if (end == i + 1)
            all[kept++] = all[i];
    }
    g_array_set_size(segments, kept);
    return collect_pairs(pairs, 0, edges);
}

/* Returns the length over which `other` runs beside `segment`, within a tolerance of it. */
static double overlap(const Segment *segment, const Segment *other, double tolerance)
{
    const double length = length_of(segment);
    const OcPoint unit = {(segment->to.x - segment->from.x) / length,
                          (segment->to.y - segment->from.y) / length};
    const OcPoint ends[] = {other->from, other->to};
    double along[2], across[2], clipped[2];

    for (guint i = 0; i < 2; i++) {
        const double dx = ends[i].x - segment->from.x, dy = ends[i].y - segment->from.y;

        along[i] = dx * unit.x + dy * unit.y;
        across[i] = dy * unit.x - dx * unit.y;
        clipped[i] = CLAMP(along[i], 0, length);
    }
    for (guint i = 0; i < 2; i++)
        if (clipped[0] == clipped[1] ||
            fabs(across[0] + (across[1] - across[0]) * (clipped[i] - along[0]) /
                                 (along[1] - along[0])) > tolerance)
            return 0;
    return fabs(clipped[1] - clipped[0]);
}

/* Adds the borders made by segments that lie along one another, by a sweep from west to east. */
static double match_overlapping(const GArray *segments, double tolerance, double least_length,
                                GArray *edges)
{
    g_autoptr(GHashTable) pairs = pair_table_new();
    const Segment *all = (const Segment *)segments->data;
    guint comparisons = 0;

    for (guint i = 0; i < segments->len && comparisons < MAX_COMPARISONS; i++) {
        const double low = MIN(all[i].from.y, all[i].to.y) - tolerance;
        const double high = MAX(all[i].from.y, all[i].to.y) + tolerance;

        for (guint j = i + 1; j < segments->len && all[j].from.x <= all[i].to.x + tolerance; j++) {
            double length;

            comparisons++;
            if (all[j].polygon == all[i].polygon || MAX(all[j].from.y, all[j].to.y) < low ||
                MIN(all[j].from.y, all[j].to.y) > high)
                continue;
            comparisons += 20; /* The arithmetic below costs about as much as 20 comparisons. */
            length = overlap(&all[i], &all[j], tolerance);
            if (length > 0)
                add_length(pairs, all[i].polygon, all[j].polygon, length);
        }
    }
    return collect_pairs(pairs, least_length, edges);
}

static double total_length(const GArray *segments)
{
    double total = 0;

    for (guint i = 0; i < segments->len; i++)
        total += length_of(&g_array_index(segments, Segment, i));
    return total;
}

GArray *oc_find_shared_edges(const GPtrArray *polygons, gboolean *approximate)
{
    double width = 0;
    g_autoptr(GArray) segments = list_segments(polygons, &width);
    g_autoptr(GArray) loose = g_array_new(FALSE, FALSE, sizeof(OcSharedEdge));
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(OcSharedEdge));
    const double outlines = total_length(segments);
    const double identical = match_identical(segments, edges);
    const double tight = identical + match_overlapping(segments, TIGHT_TOLERANCE * width,
                                                       TIGHT_LEAST_LENGTH * width, edges);

    /* Long coasts also leave little length shared, but then the loose tolerance adds little. */
    *approximate = 2 * tight < LEAST_SHARED_LENGTH * outlines &&
                   identical + match_overlapping(segments, LOOSE_TOLERANCE * width,
                                                 LOOSE_LEAST_LENGTH * width, loose) >
                       1.5 * tight;
    if (*approximate)
        g_array_append_vals(edges, loose->data, loose->len);
    g_array_sort(edges, compare_pairs);
    return edges;
}
